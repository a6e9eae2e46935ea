//! The modern rules' ways of choosing pieces.

use std::collections::BTreeSet;

use downstack_core::{Pattern, PatternError, Randomizer};

use crate::play::dealing;

fn deal(randomizer: Randomizer, count: usize) -> Vec<char> {
    let mut play =
        dealing("").rules(|rules| (rules.randomizer, rules.tops_out) = (randomizer, false)).stepped("");
    let mut next = || {
        let letter = play.piece().kind().letter();
        play.keys("HD");
        letter
    };
    (0..count).map(|_| next()).collect()
}

fn sorted(letters: &[char]) -> String {
    let mut letters = letters.to_vec();
    letters.sort_unstable();
    letters.into_iter().collect()
}

fn repeats(letters: &[char]) -> usize {
    letters.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

#[test]
fn a_double_bag_is_two_of_each_and_not_two_bags() {
    let pieces = deal(Randomizer::DoubleBag, 280);
    assert!(pieces.chunks(14).all(|bag| sorted(bag) == "IIJJLLOOSSTTZZ"));
    assert!(pieces.chunks(7).any(|half| sorted(half) != "IJLOSTZ"));
}

#[test]
fn history_makes_repeats_rare_and_no_memory_leaves_them_at_one_in_seven() {
    let [memoryless, history] = [Randomizer::Memoryless, Randomizer::History].map(|kind| deal(kind, 7000));
    assert!((900..1100).contains(&repeats(&memoryless)), "{}", repeats(&memoryless));
    // Five draws among the last four, and then the last one again: (4/7)⁵ ÷ 7, or some 60 in all.
    assert!((30..90).contains(&repeats(&history)), "{}", repeats(&history));
    for pieces in [memoryless, history] {
        for letter in "IJLOSTZ".chars() {
            assert!((900..1100).contains(&pieces.iter().filter(|&&dealt| dealt == letter).count()));
        }
    }
}

#[test]
fn a_pattern_is_dealt_over_and_over() {
    let pattern = |text: &str| Randomizer::Pattern(text.parse().unwrap());
    assert_eq!(deal(pattern("TIO"), 7).into_iter().collect::<String>(), "TIOTIOT");

    let pieces = deal(pattern("T, [^T]p4, [sz]!"), 700);
    for run in pieces.chunks(7) {
        let middle: BTreeSet<_> = run[1..5].iter().collect();
        assert!(run[0] == 'T' && middle.len() == 4 && !middle.contains(&'T') && sorted(&run[5..]) == "SZ");
    }
    assert_eq!(pieces.chunks(7).map(|run| run[1]).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn a_faulty_pattern_says_what_is_wrong() {
    use PatternError::*;
    let too_long = "T".repeat(1001);
    for (text, error) in [
        ("", Length),
        (&too_long, Length),
        ("TX", Unknown('X')),
        ("[Té]", Unknown('é')),
        ("[TS", Unclosed),
        ("[]", Count),
        ("[^IJLOSTZ]", Count),
        ("*p8", Count),
        ("*p0", Count),
        ("*p", Count),
    ] {
        assert_eq!(text.parse::<Pattern>(), Err(error), "{text}");
    }
}

#[test]
fn with_no_randomizer_the_held_piece_comes_last_and_then_the_game_is_failed() {
    let mut play = dealing("TIO").rules(|rules| rules.randomizer = Randomizer::Nothing).keys("HOLD");
    assert_eq!(play.previews(), "O");
    play.keys("DL HD DR HD");
    assert_eq!(
        (play.piece().kind().letter(), play.game.can_hold(), play.previews()),
        ('T', false, "".into())
    );
    play.keys("HOLD HD");
    let out = downstack_core::Ending::Failed(downstack_core::Failure::OutOfPieces);
    assert_eq!((play.game.pieces(), play.game.ending()), (3, Some(out)));
}

#[test]
fn a_game_that_starts_with_the_pieces_to_come_keeps_to_whole_bags() {
    let first = dealing("").keys("DL HD DR HD HD");
    let mut pieces: Vec<_> = first.locks(|lock| lock.piece.kind());
    pieces.extend([first.piece().kind()].into_iter().chain(first.game.pieces_to_come()));
    assert_eq!(pieces.len(), 14);
    assert!(pieces.chunks(7).all(|bag| downstack_core::PieceKind::ALL.iter().all(|kind| bag.contains(kind))));
}
