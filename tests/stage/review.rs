//! The coach: reviews, drills, and what Records shows of them.

use downstack_core::Goal;
use downstack_profile::{Choice, Key, Pad};

use crate::driver::{COUNTDOWN_MS, Driver, mode};
use crate::layout::assert_tidy_at_every_size;

const BESIDE_THE_PILE: [Key; 3] = [Key::ArrowLeft, Key::ArrowLeft, Key::Space];

/// A sprint whose every piece is dropped where it appears.
fn careless() -> Driver {
    let mut game = Driver::playing();
    game.top_out();
    game.wait(1000);
    game
}

fn heading(game: &Driver) -> String {
    let mut texts = game.texts().into_iter();
    texts.find(|text| text.starts_with("PIECE ") && text.contains('·')).expect("a heading").into()
}

fn saved(game: &mut Driver, key: &str) -> String {
    game.stage.host().cx.saved(key).unwrap_or_default()
}

/// Each card as its piece, from 0, and how often in a row it has been got right.
fn deck(game: &mut Driver) -> Vec<(u32, u32)> {
    let card = |text: &str| {
        let fields: Vec<_> = text.split(',').collect();
        (fields[1].parse().unwrap(), fields[2].parse().unwrap())
    };
    saved(game, "coach/deck").split(';').skip(1).map(card).filter(|&(_, streak)| streak < 2).collect()
}

#[test]
fn one_key_reviews_a_result_and_others_step_by_piece_and_by_mistake() {
    let mut game = careless();
    game.tap(Key::KeyC);
    assert_eq!(game.scene(), "review");
    let first = heading(&game);
    assert!(first.ends_with("SLIP") || first.ends_with("BLUNDER"), "{first}");
    assert!(game.says("Better:") && game.says("Making holes"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);

    game.tap(Key::ArrowLeft);
    assert!(!heading(&game).ends_with("SLIP") && !heading(&game).ends_with("BLUNDER"));
    game.tap(Key::Tab);
    assert_eq!(heading(&game), first);

    game.tap(Key::Enter);
    assert!(game.figure("BETTER LINE").starts_with("1 of"));
    game.wait(900);
    assert!(game.figure("BETTER LINE").starts_with("2 of"));
    assert_tidy_at_every_size(&mut game);
    game.tap(Key::Escape);
    assert_eq!(game.scene(), "game-over");
}

#[test]
fn a_replay_a_record_and_a_match_lead_to_a_review_by_pad_too() {
    let mut game = careless();
    game.tap(Key::KeyV);
    game.pad_taps(&[Pad::RightTrigger]);
    let of_replay = heading(&game);
    game.open("records");
    game.tap(Key::KeyC);
    assert_eq!(heading(&game), of_replay);

    let mut game = Driver::empty();
    game.now = crate::poses::pose(&mut game.stage, "versus-results", Default::default()).unwrap();
    game.wait(1000);
    game.tap(Key::KeyC);
    let first = (heading(&game), game.figure("ACCURACY").to_owned());
    game.tap(Key::KeyB);
    assert_ne!((heading(&game), game.figure("ACCURACY").to_owned()), first);
}

#[test]
fn a_retry_says_whether_it_is_better_and_only_the_first_counts_for_the_deck() {
    let mut game = careless();
    game.taps(&[Key::KeyC, Key::KeyV]);
    assert!(game.says("Find a better move"));
    game.taps(&[Key::Space]);
    assert!(game.says("THE SAME MOVE") && game.says("come back"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);
    let missed = deck(&mut game);

    game.taps(&[Key::KeyR]);
    game.taps(&BESIDE_THE_PILE);
    assert!(game.says("BETTER ·"), "{:?}", game.texts());
    assert_eq!(deck(&mut game), missed);
    game.taps(&[Key::Enter]);
    assert_eq!(game.scene(), "review");
}

#[test]
fn a_missed_card_comes_back_soon_and_one_that_is_got_right_twice_leaves() {
    let mut game = careless();
    game.open("drills");
    assert!(game.says("nothing to drill"));
    game.taps(&[Key::Escape, Key::KeyC]);
    let cards = deck(&mut game);
    assert_eq!(cards.len(), 5);
    game.open("drills");
    game.taps(&[Key::Space]);
    assert_eq!(deck(&mut game), [cards[1], cards[2], cards[3], cards[0], cards[4]]);

    // The third piece is an S, which was dropped on the O.
    let name = saved(&mut game, "coach/deck").rsplit(',').next().unwrap().to_owned();
    game.stage.host().cx.save("coach/deck", format!("1;0,3,0,gone.replay;0,2,0,{name}"));
    // A replay that cannot be read today may be back tomorrow, so its card stays.
    for left in [vec![(3, 0), (2, 1)], vec![(3, 0)]] {
        game.taps(&[Key::Enter]);
        game.taps(&BESIDE_THE_PILE);
        assert_eq!(deck(&mut game), left, "{:?}", game.texts());
    }
    game.taps(&[Key::Enter]);
    assert!(game.says("nothing to drill") && game.says("gone.replay is not in the replays folder"));
    game.taps(&[Key::Escape, Key::Escape, Key::KeyC]);
    assert_eq!((game.scene().to_owned(), deck(&mut game)), ("review".into(), vec![(3, 0)]));
}

#[test]
fn cards_that_cannot_be_read_do_not_hasten_the_return_of_a_missed_one() {
    let mut game = careless();
    game.taps(&[Key::KeyC]);
    let (cards, gone) = (deck(&mut game), (99, 0));
    let with_gone = saved(&mut game, "coach/deck").replacen(';', ";0,99,0,gone.replay;", 1);
    game.stage.host().cx.save("coach/deck", with_gone);
    game.open("drills");
    game.taps(&[Key::Space]);
    assert_eq!(deck(&mut game), [gone, cards[1], cards[2], cards[3], cards[0], cards[4]]);
}

#[test]
fn every_run_is_reviewed_between_games_and_restarted_ones_count_in_records() {
    let mut short = Choice { seed: None, ..mode("sprint") };
    short.setup.goal = Goal::Lines(4);
    let (mut game, key) = (Driver::empty(), format!("coach/{}", short.table()));
    game.stage.host().go_live();
    game.stage.host().rehearse();
    game = game.begin(Some(short.clone()));
    game.wait(COUNTDOWN_MS);
    game.taps(&[Key::Space; 5]);
    game.taps(&[Key::KeyR]);
    game.wait(COUNTDOWN_MS);
    assert!(saved(&mut game, &key).starts_with("1;1"));

    game.play_through(short, 0);
    game.open("records");
    game.click("Coach");
    assert!(game.says("2 ATTEMPTS, 1 RESTARTED") && game.says("ACCURACY, NOW"), "{:?}", game.texts());
    assert!(game.says("HABITS OF THE LAST 2 RUNS") && game.says("Making holes"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);
}

#[test]
fn a_stored_journal_is_read_and_a_damaged_one_harms_nothing() {
    let mut game = careless();
    let key = format!("coach/{}", mode("sprint").table());
    let stored = include_str!("../formats/coach-journal-v1.txt").trim();
    game.stage.host().cx.save(&key, stored);
    game.open("records");
    game.click("Coach");
    assert!(game.says("8 ATTEMPTS, 7 RESTARTED") && game.says("NOW 81%") && game.says("Extra keys with J"));

    let extremes = "1;4294967295;1,1,255,hole:4294967295:9223372036854775807,hole:9:9223372036854775807;;,";
    for text in (0..stored.len()).step_by(7).map(|end| &stored[..end]).chain([extremes]) {
        game.stage.host().cx.save(&key, text);
        game.stage.host().cx.save("coach/deck", text);
        game.open("drills");
        game.taps(&[Key::Escape]);
        assert!(game.says("ATTEMPT"), "{text}");
    }
}
