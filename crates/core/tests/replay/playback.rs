//! Seeking and stepping.

use downstack_core::{
    Button, Command, EventKind, Game, Goal, InitialAction, Micros, ModernRules, PieceKind, Playback,
    Randomizer, Recorder, Rules, Setup, Step,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::mashing::mash;
use crate::stacker::Stacker;
use crate::take::Take;

fn takes() -> impl Iterator<Item = Take> {
    let marathon = Stacker::FAST.play(&Setup::marathon(Goal::Lines(50), 1), Micros::from_secs(300));
    (0..60).map(mash).chain([marathon])
}

fn played_straight(take: &Take, setup: &Setup, time: Micros) -> Game {
    let mut game = Game::new(setup);
    for (index, &(at, command)) in take.commands.iter().enumerate() {
        for &(_, at, rows) in take.packets.iter().filter(|&&(before, at, _)| before == index && at <= time) {
            game.receive_garbage(at, rows, &mut Vec::new());
        }
        if at > time {
            break;
        }
        game.apply(at, command, &mut Vec::new());
    }
    game.advance_to(time, &mut Vec::new());
    game
}

#[test]
fn seeking_either_way_equals_straight_play() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for take in takes() {
        let mut playback = Playback::new(take.replay()).unwrap();
        for _ in 0..20 {
            let time = Micros::from_micros(random.random_range(0..=playback.replay().duration().as_micros()));
            let command = playback.next_command_after(time).unwrap_or(time);
            for time in [time, command, time] {
                playback.seek(time);
                assert_eq!(playback.game(), &played_straight(&take, playback.replay().setup(), time));
            }
        }
    }
}

#[test]
fn seeks_are_clamped_and_start_at_zero() {
    for take in takes() {
        let mut playback = Playback::new(take.replay()).unwrap();
        let start = played_straight(&take, playback.replay().setup(), Micros::ZERO);
        assert_eq!(playback.game(), &start);
        playback.seek(Micros::from_micros(i64::MAX));
        assert_eq!(playback.game(), &take.game);
        playback.seek(Micros::from_micros(i64::MIN));
        assert_eq!(playback.game(), &start);
    }
}

#[test]
fn the_history_is_the_games_locks_levels_and_ending() {
    for mut take in takes() {
        take.events.retain(|event| {
            matches!(event.kind, EventKind::Locked(_) | EventKind::LevelUp(_) | EventKind::Ended(_))
        });
        assert_eq!(Playback::new(take.replay()).unwrap().history(), take.events);
    }
}

#[test]
fn stepping_visits_each_instant_with_a_command() {
    let ms = Micros::from_millis;
    let mut take = Take::new(&Setup::default());
    for (at, button) in
        [(-500, Button::Left), (100, Button::Right), (100, Button::Hold), (300, Button::SoftDrop)]
    {
        take.apply(ms(at), Command::Press(button));
    }
    let playback = Playback::new(take.replay()).unwrap();

    let times = [0, 100, 200, 300].map(ms);
    let (next, previous) = ([Some(100), Some(300), Some(300), None], [None, Some(0), Some(100), Some(100)]);
    assert_eq!(times.map(|time| playback.next_command_after(time)), next.map(|at| at.map(ms)));
    assert_eq!(times.map(|time| playback.previous_command_before(time)), previous.map(|at| at.map(ms)));
    assert!(playback.game().is_down(Button::Left));
}

#[test]
fn a_game_given_up_in_the_countdown_never_starts() {
    let mut take = Take::new(&Setup::default());
    take.apply(Micros::from_millis(-500), Command::Press(Button::Left));
    let mut playback = Playback::new(take.replay()).unwrap();
    playback.seek(Micros::from_secs(1));
    assert_eq!((playback.replay().duration(), playback.game()), (Micros::ZERO, &take.game));
}

#[test]
fn a_piece_that_was_held_is_shown_with_no_more_previews_than_the_game_had() {
    let mut rules = ModernRules::default();
    rules.randomizer = Randomizer::Nothing;
    let mut setup = Setup::sprint(1);
    (setup.rules, setup.start.queue) = (Rules::Modern(rules), vec![PieceKind::T, PieceKind::I, PieceKind::O]);
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    // A key that is down holds the piece as it appears.
    setup.handling.ihs = InitialAction::Hold;
    let (mut early_game, mut early_recorder) = (Game::new(&setup), Recorder::new(&setup));
    early_recorder.apply(
        &mut early_game,
        Micros::from_secs(-1),
        Command::Press(Button::Hold),
        &mut Vec::new(),
    );
    recorder.apply(&mut game, Micros::ZERO, Command::Step(Step::Hold), &mut Vec::new());
    for (mut game, mut recorder) in [(game, recorder), (early_game, early_recorder)] {
        recorder.apply(&mut game, Micros::from_secs(1), Command::Step(Step::HardDrop), &mut Vec::new());
        let first = recorder.finish(&game, "", "").unwrap().played_pieces(0).next().unwrap();
        assert!(first.is_held);
        assert_eq!(first.game.known_pieces().collect::<Vec<_>>(), setup.start.queue);
    }
}
