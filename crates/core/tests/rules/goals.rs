//! How games end, and that they stay ended.

use downstack_core::Button::{HardDrop, Left, Right};
use downstack_core::{Ending, EventKind, Game, Goal, Micros, Setup};

use crate::play::{Plan, dealing, ms, rows, us};

#[test]
fn a_sprint_stops_its_clock_at_the_lock_that_meets_the_goal() {
    let mut play = dealing("OOO").on(&rows("XXXX..XXXX", 6)).goal(Goal::Lines(3)).start();
    play.tap(ms(100), HardDrop).tap(us(234_567), HardDrop).until(ms(9000));
    assert_eq!(
        (play.game.ending(), play.game.lines(), play.game.now()),
        (Some(Ending::Complete), 4, us(234_567))
    );
    assert_eq!(play.events.last().unwrap().kind, EventKind::Ended(Ending::Complete));
}

#[test]
fn ultra_ends_after_two_minutes_and_discards_the_active_piece() {
    let mut play = Plan(Setup::ultra()).start();
    let stack = play.until(us(119_999_999)).game.board().clone();
    assert_eq!((play.game.ending(), play.game.next_change()), (None, Some(ms(120_000))));
    play.tap(ms(120_000), HardDrop).until(ms(200_000));
    assert_eq!((play.game.ending(), play.game.now()), (Some(Ending::Complete), ms(120_000)));
    assert_eq!((play.game.board(), play.game.active()), (&stack, None));
}

#[test]
fn a_lock_due_as_time_runs_out_is_too_late() {
    let mut play = dealing("I").on("XXX....XXX").goal(Goal::Time(ms(500))).keys("SD");
    assert_eq!(play.until(ms(500)).game.lines(), 0);
}

#[test]
fn a_finished_game_accepts_releases_and_nothing_else() {
    let mut play = dealing("").goal(Goal::Time(ms(10))).start();
    play.press(ms(0), Left).release(ms(20), Left);
    assert!(!play.game.is_down(Left));

    let finished = play.game.clone();
    play.events.clear();
    play.press(ms(30), Right).keys("HD HOLD").receive(ms(40), 4).until(us(i64::MAX));
    assert_eq!((play.game.next_change(), play.game, play.events), (None, finished, vec![]));
}

#[test]
fn an_idle_game_reaches_the_end_of_time_in_a_few_steps() {
    let mut falling = dealing("").start();
    assert!(falling.until(us(i64::MAX)).game.ending().is_some());
    assert!(falling.game.now() < Micros::from_secs(600));

    let mut floating = dealing("").untimed().countdown();
    floating.press(us(i64::MIN), Left).until(us(i64::MAX)).tap(us(i64::MAX), HardDrop);
    assert_eq!((floating.game.now(), floating.game.pieces()), (Game::LATEST, 1));
}
