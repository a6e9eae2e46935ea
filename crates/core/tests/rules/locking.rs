//! Lock delay, and the delays that follow a lock.

use downstack_core::Button::{Anticlockwise, Clockwise, HardDrop, Left, Right};
use downstack_core::{EventKind, LockReset, Micros};

use crate::play::{Play, dealing, ms};

/// Taps Left and Right in turn, `count` times, every 200 ms from now.
fn wiggle(play: &mut Play, count: usize) -> &mut Play {
    for button in [Left, Right].into_iter().cycle().take(count) {
        play.tap(play.game.now() + ms(200), button);
    }
    play
}

fn first_lock(play: &mut Play) -> Micros {
    play.until(ms(60_000)).lock_times()[0]
}

#[test]
fn a_piece_locks_half_a_second_after_it_lands() {
    assert_eq!(first_lock(&mut dealing("T").start()), ms(19_500));
}

#[test]
fn fifteen_moves_each_restart_the_delay() {
    assert_eq!(first_lock(wiggle(&mut dealing("T").keys("SD"), 15)), ms(15 * 200 + 500));
}

#[test]
fn a_sixteenth_move_locks_at_once() {
    assert_eq!(first_lock(wiggle(&mut dealing("T").keys("SD"), 40)), ms(16 * 200));
}

#[test]
fn moves_before_the_first_landing_are_free() {
    let mut play = dealing("T").keys(&format!("{} SD", "L R ".repeat(20)));
    assert_eq!(first_lock(wiggle(&mut play, 15)), ms(15 * 200 + 500));
}

#[test]
fn a_new_lowest_row_refills_the_moves() {
    let mut play = dealing("O").on("XXXXX.....").keys("SD");
    wiggle(&mut play, 14).keys("R R SD");
    assert_eq!(first_lock(wiggle(&mut play, 15)), ms(29 * 200 + 500));
}

#[test]
fn falling_back_after_a_floor_kick_refills_nothing() {
    let mut play = dealing("T").keys("SD");
    // The first turn kicks the piece up, the second leaves it in the air, and both count as moves.
    wiggle(&mut play, 14).keys("CW CCW");
    assert_eq!(play.bottom(), 1);
    assert_eq!(first_lock(&mut play), ms(14 * 200 + 1000));
}

#[test]
fn failed_moves_do_not_restart_the_delay() {
    assert_eq!(first_lock(dealing("T").keys("DL SD").tap(ms(400), Left)), ms(500));
}

#[test]
fn step_reset_ignores_moves_and_infinite_reset_never_runs_out() {
    for (reset, expected) in [(LockReset::Step, 500), (LockReset::Infinite, 100 * 200 + 500)] {
        let mut play = dealing("T").rules(|rules| rules.lock_reset = reset).keys("SD");
        assert_eq!(first_lock(wiggle(&mut play, 100)), ms(expected));
    }
}

#[test]
fn the_delay_pauses_in_the_air() {
    let mut play = dealing("O").on("....X.....").rules(|rules| rules.lock_reset = LockReset::Step).keys("SD");
    assert_eq!(first_lock(play.tap(ms(300), Right).tap(ms(900), Left)), ms(1100));
}

#[test]
fn kicks_raise_a_piece_only_thirty_two_times() {
    let mut play = dealing("T").rules(|rules| rules.lock_reset = LockReset::Step).keys("SD");
    // Each round kicks up off the floor and to the left, turns back, and returns to where it began.
    for _ in 0..32 {
        play.tap(ms(0), Clockwise).tap(ms(0), Anticlockwise).keys("R SD");
    }
    play.tap(ms(0), Clockwise);
    assert_eq!(play.times_of(EventKind::Turned).len(), 64);
}

#[test]
fn an_automatic_shift_at_the_last_instant_beats_the_lock() {
    let mut play =
        dealing("T").handling(|handling| (handling.das, handling.arr) = (ms(500), ms(0))).keys("SD");
    assert_eq!(first_lock(play.press(ms(0), Left)), ms(1000));
}

#[test]
fn a_hard_drop_in_the_microsecond_of_a_lock_spares_the_next_piece() {
    let mut play = dealing("TI").keys("SD");
    play.tap(ms(500), HardDrop).assert_board("....T..... ...TTT....");
    assert_eq!(play.bottom(), 19);
}

#[test]
fn without_the_drop_guard_that_hard_drop_takes_the_next_piece() {
    let mut play = dealing("TI").handling(|handling| handling.drop_guard = ms(0)).keys("SD");
    play.tap(ms(500), HardDrop).assert_board("...IIII... ....T..... ...TTT....");
}

#[test]
fn a_clear_lowers_the_rows_above_it_whole() {
    let play = dealing("I")
        .on("JJ........
             XXXXXXXXX.
             .LLLLLLLL.
             XXXXXXXXX.")
        .keys("CW DR HD");
    play.assert_board(
        "JJ.......I
         .LLLLLLLLI",
    );
    assert_eq!((play.last_lock().lines, play.last_lock().rows), (2, 0b101));
}

#[test]
fn rows_clear_at_the_lock_and_the_two_delays_add_up() {
    let mut play = dealing("IO")
        .on("XXX....XXX")
        .rules(|rules| (rules.entry_delay, rules.clear_delay) = (ms(100), ms(400)))
        .keys("HD");
    assert_eq!((play.game.lines(), play.game.board().stack_height(), play.game.active()), (1, 0, None));
    play.tap(ms(1000), HardDrop).until(ms(2000));
    assert_eq!(play.times_of(EventKind::Spawned), [0, 500, 1100].map(ms));
}

#[test]
fn the_full_rows_are_on_show_during_the_clear_delay_only() {
    let plan = || dealing("I").on("XXX....XXX");
    assert_eq!(plan().keys("HD").game.clearing(), None);

    let mut play =
        plan().rules(|rules| (rules.clear_delay, rules.entry_delay) = (ms(200), ms(100))).keys("HD");
    let clearing = play.until(ms(199)).game.clearing().unwrap();
    assert_eq!((clearing.board.to_rows(), clearing.until), (vec!["XXXIIIIXXX".to_owned()], ms(200)));
    assert_eq!(play.until(ms(200)).game.clearing(), None);
}
