//! Recorded matches.

use downstack_core::{
    AttackRule, Button, Command, EventKind, Game, Gravity, Match, MatchRecorder, Micros, ModernRules,
    Outcome, PieceKind, Playback, Randomizer, Replay, Rules, Setup, Side, Step,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::stacker::{badness, placements};

/// Both sides act on these beats, so that many of their commands share an instant.
const BEAT: Micros = Micros::from_millis(250);

pub struct Duel {
    pub replay: Replay,
    /// The match as it stood just before each beat, and at the end.
    moments: Vec<Match>,
    rows_entered: u32,
}

/// Two stackers play until `length` has passed. The second then gives up, just after a hard drop.
pub fn duel(seed: u64, length: Micros) -> Duel {
    let mut rules = ModernRules::default();
    rules.attack = AttackRule::League;
    let mut setup = Setup::sprint(u32::MAX);
    (setup.rules, setup.seed) = (Rules::Modern(rules), seed);

    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut versus, mut recorder) = (Match::new([&setup; 2]), MatchRecorder::new([&setup; 2]));
    let (mut events, mut moments) = (Default::default(), Vec::new());
    let mut beat = BEAT;
    while beat <= length && versus.outcome().is_none() {
        versus.advance_to(beat - Micros::from_micros(1), &mut events);
        moments.push(versus.clone());
        let first = Side::BOTH[random.random_range(0..2)];
        for side in [first, first.other()].into_iter().filter(|_| random.random_bool(0.25) || beat == length)
        {
            for step in best_steps(versus.game(side)) {
                recorder.apply(&mut versus, side, beat, Command::Step(step), &mut events);
            }
        }
        beat += BEAT;
    }
    versus.forfeit(Side::Second);
    moments.push(versus.clone());

    let entered = |kind| if let EventKind::GarbageEntered(rows) = kind { u32::from(rows) } else { 0 };
    let rows_entered = events.iter().flatten().map(|event| entered(event.kind)).sum();
    Duel { replay: recorder.finish(&versus, "Versus", "").unwrap(), moments, rows_entered }
}

fn best_steps(game: &Game) -> Vec<Step> {
    let step = |button| match button {
        Button::Left => Step::Left,
        Button::Right => Step::Right,
        Button::Clockwise => Step::Clockwise,
        _ => Step::Anticlockwise,
    };
    let ways = [None, Some(Step::Hold)].into_iter().flat_map(|hold| {
        placements().map(move |taps| {
            hold.into_iter().chain(taps.into_iter().map(step)).chain([Step::HardDrop]).collect::<Vec<_>>()
        })
    });
    let outcome = |steps: &Vec<Step>| {
        let mut game = game.clone();
        steps.iter().for_each(|&step| game.apply(game.now(), Command::Step(step), &mut Vec::new()));
        badness(&game)
    };
    ways.min_by_key(outcome).unwrap()
}

#[test]
fn six_minutes_of_versus_are_the_same_at_any_speed_and_after_any_seek() {
    let length = Micros::from_secs(360);
    let Duel { replay, moments, rows_entered } = duel(3, length);
    assert!(replay.duration() >= length && rows_entered > 10, "{:?}, {rows_entered}", replay.duration());

    let bytes = replay.to_bytes();
    let mut playback = Playback::new(Replay::from_bytes(&bytes).unwrap()).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(15);
    let (fast, slow) = (moments.iter().step_by(10), moments.iter());
    let seeks = (0..20).map(|_| &moments[random.random_range(0..moments.len())]);
    for moment in fast.chain(slow).chain(seeks).chain(moments.last()) {
        playback.seek(moment.now());
        assert_eq!(playback.versus(), Some(moment));
    }
    assert_eq!(playback.versus().unwrap().outcome(), Some(Outcome::Forfeited(Side::Second)));
    assert_eq!(playback.replay().to_bytes(), bytes);
}

#[test]
fn each_side_has_its_own_history() {
    let mut playback = Playback::new(duel(4, Micros::from_secs(30)).replay).unwrap();
    playback.seek(playback.replay().duration());
    for side in Side::BOTH {
        let locks =
            playback.history_of(side).iter().filter(|event| matches!(event.kind, EventKind::Locked(_)));
        assert_eq!(locks.count() as u32, playback.versus().unwrap().game(side).pieces());
    }
}

#[test]
fn a_score_match_goes_on_until_the_last_player_has_passed_the_other_or_topped_out() {
    let mut ahead = Setup::endless(downstack_core::RuleSet::Nes.default_rules(), 0);
    ahead.start.board = downstack_core::Board::from_rows(&["XXX....XXX"]).unwrap();
    ahead.start.queue = vec![downstack_core::PieceKind::I];
    let behind = ahead.clone();
    ahead.start.score = 10;
    for (second_move, winner) in [(Step::Down, Side::Second), (Step::FarLeft, Side::First)] {
        let (mut versus, mut recorder) =
            (Match::for_score([&ahead, &behind]), MatchRecorder::new([&ahead, &behind]));
        let (mut events, mut at) = (Default::default(), Micros::ZERO);
        for (side, first_move) in [(Side::First, Step::FarLeft), (Side::Second, second_move)] {
            assert_eq!(versus.outcome(), None);
            // Quick enough for the first side to be out before the second's piece has fallen far.
            for step in [first_move].into_iter().chain([Step::HardDrop; 80]) {
                recorder.apply(&mut versus, side, at, Command::Step(step), &mut events);
                at += Micros::from_millis(if versus.game(side).ending().is_none() { 350 } else { 0 });
            }
        }
        assert_eq!(versus.outcome(), Some(Outcome::Won(winner)));
        let bytes = recorder.finish(&versus, "", "").unwrap().to_bytes();
        let mut playback = Playback::new(Replay::from_bytes(&bytes).unwrap()).unwrap();
        playback.seek(Game::LATEST);
        assert_eq!(playback.versus(), Some(&versus));
    }
}

#[test]
fn attacks_that_pile_up_cost_a_playback_no_more_than_their_number() {
    let bytes_for = |clears: i64| {
        let mut rules = ModernRules::default();
        (rules.randomizer, rules.gravity) = (Randomizer::Nothing, Gravity::Off);
        let mut setup = Setup::sprint(u32::MAX);
        (setup.rules, setup.start.queue) =
            (Rules::Modern(rules), vec![PieceKind::O; 5 * clears as usize + 1]);
        let (mut versus, mut recorder) = (Match::new([&setup; 2]), MatchRecorder::new([&setup; 2]));
        for clear in 0..clears {
            for shifts in (0..10).step_by(2) {
                for step in [&[Step::FarLeft][..], &vec![Step::Right; shifts], &[Step::HardDrop]].concat() {
                    let (at, mut events) = (Micros::from_millis(clear), Default::default());
                    recorder.apply(&mut versus, Side::First, at, Command::Step(step), &mut events);
                }
            }
        }
        assert!(versus.game(Side::Second).queued_garbage() >= clears as u64);
        let replay = recorder.finish(&versus, "", "").unwrap();
        allocation_counter::measure(|| drop(Playback::new(replay).unwrap())).bytes_max
    };
    let [few, many] = [1000, 4000].map(bytes_for);
    assert!(many < 5 * few, "{few} and {many}");
}
