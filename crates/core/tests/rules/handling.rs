//! Auto-shift and the drop guard.

use downstack_core::Button::{Clockwise, HardDrop, Hold, Left, Right};
use downstack_core::EventKind::Shifted;
use downstack_core::SoftDrop;

use crate::play::{Plan, dealing, ms, us};

fn with(das: i64, arr: i64) -> Plan {
    dealing("TTT").handling(|handling| (handling.das, handling.arr) = (ms(das), ms(arr)))
}

#[test]
fn by_default_a_held_direction_repeats_after_167_ms_and_then_every_33() {
    let mut play = dealing("T").start();
    play.press(ms(0), Right).until(ms(900));
    assert_eq!(play.times_of(Shifted), [0, 167, 200, 233].map(ms));
}

#[test]
fn shifts_come_at_the_same_times_at_any_frame_rate() {
    for frames_a_second in [30, 60, 144, 240] {
        let mut play = with(95, 10).start();
        play.press(ms(0), Left);
        for frame in (0..).map(|n| us(n * 1_000_000 / frames_a_second)).take_while(|&frame| frame < ms(110)) {
            play.until(frame);
        }
        play.release(ms(110), Left).until(ms(500));
        assert_eq!(play.times_of(Shifted), [0, 95, 105].map(ms));
    }
}

#[test]
fn a_tap_moves_one_column_however_long_the_frame_around_it() {
    let mut play = with(100, 0).start();
    play.press(ms(10), Right).release(ms(50), Right).until(ms(300));
    assert_eq!(play.left(), 4);
}

#[test]
fn a_press_as_the_countdown_ends_must_still_charge() {
    let mut play = with(333, 0).countdown();
    play.press(ms(0), Left).until(ms(900));
    assert_eq!(play.times_of(Shifted), [0, 333, 333].map(ms));
    assert_eq!(play.left(), 0);
}

#[test]
fn a_press_in_the_countdown_charges_but_loses_its_own_shift() {
    let shifts =
        |pressed_at| with(100, 10).countdown().press(ms(pressed_at), Left).until(ms(500)).times_of(Shifted);
    assert_eq!(shifts(-30), [70, 80, 90].map(ms));
    assert_eq!(shifts(-900), [0, 10, 20].map(ms));
}

#[test]
fn a_tap_away_from_the_wall_returns_to_it_when_released() {
    let mut play = with(100, 0).start();
    assert_eq!(play.press(ms(0), Right).press(ms(200), Left).until(ms(229)).left(), 6);
    assert_eq!(play.release(ms(230), Left).left(), 7);
}

#[test]
fn an_overridden_direction_resumes_its_charge_unless_das_is_cancelled() {
    for (cancel_das, resumes_at) in [(false, 130), (true, 170)] {
        let mut play = with(100, 200).handling(|handling| handling.cancel_das = cancel_das).start();
        play.press(ms(0), Right).press(ms(40), Left).release(ms(70), Left).until(ms(200));
        assert_eq!(play.times_of(Shifted), [0, 40, resumes_at].map(ms));
    }
}

#[test]
fn releasing_the_overridden_direction_leaves_the_other_alone() {
    let mut play = with(100, 200).start();
    play.press(ms(0), Right).press(ms(40), Left).release(ms(70), Right).release(ms(150), Left).until(ms(900));
    assert_eq!(play.times_of(Shifted), [0, 40, 140].map(ms));
}

#[test]
fn the_cut_delay_follows_turns_holds_and_every_spawn_but_the_first() {
    for button in [Clockwise, Hold, HardDrop] {
        let mut play = with(100, 20).handling(|handling| handling.dcd = ms(50)).countdown();
        play.press(ms(-500), Right).tap(ms(10), button).until(ms(85));
        assert_eq!(play.times_of(Shifted), [0, 60, 80].map(ms), "{button:?}");
    }
}

#[test]
fn a_direction_held_against_a_wall_wakes_nobody() {
    for arr in [0, 1] {
        let mut play = with(100, arr).start();
        play.press(ms(0), Left).until(ms(200));
        assert_eq!(play.game.next_change(), Some(ms(1000)));
    }
}

#[test]
fn an_instant_slide_falls_into_the_first_gap() {
    let plan = || dealing("O").on("X..XXXXXXX").level(20).handling(|handling| handling.arr = ms(0));
    assert_eq!(plan().start().press(ms(0), Left).until(ms(200)).cells()[0], (1, 0));
    assert_eq!(plan().keys("DL").cells()[0], (1, 0));
}

#[test]
fn a_blocked_shift_tucks_as_soon_as_it_can() {
    let mut play = dealing("O")
        .on("XXXX...... .......... ..........")
        .handling(|handling| (handling.arr, handling.soft_drop) = (ms(0), SoftDrop::Instant))
        .keys(&"D ".repeat(18));
    play.press(ms(0), Left).until(ms(1000));
    assert_eq!(play.times_of(Shifted), [ms(1000); 4]);
}

#[test]
fn a_bouncing_hard_drop_key_drops_one_piece() {
    let mut play = dealing("").start();
    play.press(ms(0), HardDrop).release(ms(4), HardDrop).press(ms(9), HardDrop).release(ms(60), HardDrop);
    play.press(ms(80), HardDrop);
    assert_eq!(play.lock_times(), [0, 80].map(ms));
}

#[test]
fn key_repeat_drops_one_piece() {
    let mut play = dealing("").start();
    for at in (0..2000).step_by(30) {
        play.press(ms(at), HardDrop);
    }
    assert_eq!(play.lock_times(), [ms(0)]);
}

#[test]
fn the_drop_guard_ends_on_the_microsecond() {
    let mut play = dealing("").start();
    play.tap(ms(0), HardDrop).tap(us(49_999), HardDrop).tap(ms(50), HardDrop);
    assert_eq!(play.lock_times(), [0, 50].map(ms));
}

#[test]
fn a_late_stamp_is_raised_to_the_present() {
    let mut play = with(100, 200).start();
    play.until(ms(300)).press(ms(10), Left).until(ms(450));
    assert_eq!(play.times_of(Shifted), [300, 400].map(ms));
}
