use downstack_core::{
    Command, EventKind, Game, Match, MatchRecorder, Micros, PieceKind, Playback, Recorder, RuleSet, Setup,
    Side, Step,
};
use downstack_kit::Destination;
use downstack_profile::Key;

use crate::driver::Driver;

const SIDES: [Step; 3] = [Step::FarLeft, Step::FarRight, Step::Down];

fn watching(playback: &Playback, millis: u64) -> Driver {
    let mut game = Driver::empty();
    game.stage.begin(game.now, Some(Destination::of(playback.clone())));
    game.wait(0);
    game.wait(millis);
    game
}

#[track_caller]
fn assert_same_position(room: &mut Driver, game: &Game) -> Vec<PieceKind> {
    assert_eq!(room.scene(), "practice");
    let page = room.copied();
    let (held, queue) = page.quiz().unwrap();
    assert_eq!((page.board(), held), (game.board(), game.held()));
    assert!(queue.starts_with(&game.known_pieces().collect::<Vec<_>>()));
    queue
}

/// A piece every two seconds, for eight pieces.
fn solo(rule_set: RuleSet) -> Playback {
    let setup = Setup::endless(rule_set.default_rules(), 1);
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    for (second, side) in (1..=8).zip(SIDES.into_iter().cycle()) {
        for step in [Step::Hold, side, Step::HardDrop] {
            recorder.apply(&mut game, Micros::from_secs(2 * second), Command::Step(step), &mut Vec::new());
        }
    }
    Playback::new(recorder.finish(&game, "Marathon", "").unwrap()).unwrap()
}

#[test]
fn one_key_takes_over_under_every_rule_set_and_leaving_returns_to_that_moment() {
    for rule_set in RuleSet::ALL {
        let mut playback = solo(rule_set);
        let mut game = watching(&playback, 7900);
        let seen = game.blocks();
        game.tap(Key::KeyV);
        game.wait(60_000);
        playback.seek(Micros::from_millis(7900));
        let queue = assert_same_position(&mut game, playback.game());
        // The stack, the ghost and the piece come first, and must not have moved on the board.
        let in_well =
            playback.game().board().cells().count() + 4 + 4 * playback.game().ghost().iter().count();
        let cells = |blocks: &[downstack_canvas::Block]| -> Vec<_> {
            blocks[..in_well]
                .iter()
                .map(|block| ((block.corner - blocks[0].corner) / block.side, block.colour))
                .collect()
        };
        assert_eq!(cells(&game.blocks()), cells(&seen), "{rule_set:?}");
        if rule_set != RuleSet::Modern {
            let locked = playback.history().iter().filter_map(|event| match event.kind {
                EventKind::Locked(lock) => Some(lock.piece.kind()),
                _ => None,
            });
            assert_eq!(queue, locked.skip(3).collect::<Vec<_>>());
        }

        game.taps(&[Key::ArrowLeft, Key::Space]);
        game.wait(60_000);
        assert_ne!(game.figure("PIECES"), "3");
        game.tap(Key::KeyR);
        assert_same_position(&mut game, playback.game());
        game.tool("Back to the replay");
        assert_eq!((game.scene(), game.blocks()), ("replay", seen));
    }
}

#[test]
fn a_moment_between_two_pieces_is_taken_over_with_the_next_in_play() {
    let mut playback = solo(RuleSet::Arcade);
    let mut game = watching(&playback, 4100);
    playback.seek(Micros::from_millis(4100));
    assert_eq!(playback.game().active(), None);
    game.tap(Key::KeyV);
    assert_same_position(&mut game, playback.game());
    assert!(game.column() >= 3);
}

#[test]
fn either_side_of_a_match_is_taken_over() {
    let setup = Setup::default();
    let (mut versus, mut recorder) = (Match::new([&setup; 2]), MatchRecorder::new([&setup; 2]));
    for second in 1..=6 {
        for (side, shift) in Side::BOTH.into_iter().zip(SIDES) {
            for step in [shift, Step::HardDrop].map(Command::Step) {
                recorder.apply(&mut versus, side, Micros::from_secs(second), step, &mut Default::default());
            }
        }
    }
    let mut playback = Playback::new(recorder.finish(&versus, "Versus", "").unwrap()).unwrap();
    let mut game = watching(&playback, 3500);
    playback.seek(Micros::from_millis(3500));
    for (key, side) in [(Key::KeyV, Side::First), (Key::KeyB, Side::Second)] {
        game.tap(key);
        assert_same_position(&mut game, playback.versus().unwrap().game(side));
        game.tap(Key::Space);
        assert_eq!(game.figure("PIECES"), "4");
        game.tool("Back to the replay");
    }
}
