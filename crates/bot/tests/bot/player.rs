//! Playing in real time, from another thread.

use std::sync::mpsc;
use std::time::Duration;

use downstack_bot::{Adviser, Builtin, Level, Mind, Player, Situation};
use downstack_core::{Event, Game, Micros, Setup, Spin};

use crate::positions::{locks, setup, started};

/// Plays as a scene does, but with a clock that waits for the bot.
fn play(setup: &Setup, level: Level, until: Micros) -> (Game, Vec<Event>) {
    let (mut game, mut events) = (Game::new(setup), Vec::new());
    let mut player = Player::builtin(level, 1, || {});
    while let Some(next) =
        game.next_change().into_iter().chain(player.next_due()).min().filter(|&at| at <= until)
    {
        game.advance_to(next, &mut events);
        for _ in ["question", "answer"] {
            while let Some(command) = player.next_command(&game).unwrap() {
                game.apply(game.now(), command, &mut events);
            }
            player.wait();
        }
    }
    (game, events)
}

#[test]
fn each_level_keeps_its_pace_and_is_quicker_than_the_last() {
    let levels: Vec<_> = (0..=11).filter_map(Level::new).collect();
    assert_eq!(levels.len(), 10);
    assert!(levels.is_sorted_by(|slower, faster| slower.piece_time() > faster.piece_time()));
    for level in levels {
        let (game, _) = play(&setup("", ""), level, Micros::from_micros(level.piece_time().as_micros() * 8));
        assert_eq!(game.pieces(), 8, "{level:?}");
    }
}

#[test]
fn gravity_does_not_spoil_its_spins() {
    let mut falling = setup("", "");
    falling.level = 7;
    let (game, events) = play(&falling, Level::new(8).unwrap(), Micros::from_secs(40));
    assert_eq!(game.pieces(), 100);
    assert!(locks(&events).iter().filter(|lock| lock.spin == Spin::Full).count() >= 5);
}

#[test]
fn a_level_with_no_time_still_moves() {
    let situation = Situation::of(&started(&setup("", ""))).unwrap();
    assert!(Builtin::new(Level::TOP, 0).choose(&situation, Duration::ZERO).unwrap().is_some());
}

#[test]
fn an_adviser_wakes_its_caller_and_answers_only_the_latest_question() {
    let (woken, wakes) = mpsc::channel();
    let mut adviser = Adviser::new(move || _ = woken.send(()));
    for queue in ["IIIIII", "OOOOOO"] {
        adviser.ask(Situation::of(&started(&setup("", queue))).unwrap());
    }
    wakes.recv().unwrap();
    adviser.wait();
    assert_eq!(adviser.answer().flatten().map(|choice| choice.placement.kind().letter()), Some('O'));
    assert_eq!(adviser.answer(), None);
}
