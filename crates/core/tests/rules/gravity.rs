//! Falling and dropping.

use downstack_core::{Button, EventKind, Gravity, SoftDrop};

use crate::play::{dealing, ms, us};

#[test]
fn each_level_falls_at_the_speed_of_the_formula() {
    for level in 1..=18 {
        let n = f64::from(level - 1);
        let row_time = ((0.8 - 0.007 * n).powf(n) * 1e6).round() as i64;
        let mut play = dealing("I").level(level).start();
        assert_eq!(play.until(us(10 * row_time - 1)).bottom(), 10, "level {level}");
        assert_eq!(play.until(us(10 * row_time)).bottom(), 9, "level {level}");
    }
}

#[test]
fn from_level_nineteen_a_piece_is_on_the_ground_at_once() {
    assert_eq!([18, 19, 20].map(|level| dealing("I").level(level).start().bottom()), [19, 0, 0]);
}

#[test]
fn soft_drop_keeps_the_fraction_of_a_row_already_fallen() {
    let mut play = dealing("I").start();
    assert_eq!(play.press(ms(600), Button::SoftDrop).game.next_change(), Some(ms(620)));
    assert_eq!(play.release(ms(630), Button::SoftDrop).game.next_change(), Some(ms(1430)));
}

#[test]
fn soft_drop_scores_a_point_a_row_never_locks_and_carries_over() {
    let mut play = dealing("II").handling(|handling| handling.soft_drop = SoftDrop::Instant).start();
    play.press(ms(0), Button::SoftDrop).until(ms(499));
    assert_eq!((play.game.score(), play.game.pieces()), (19, 0));
    play.until(ms(500));
    assert_eq!((play.game.score(), play.bottom()), (19 + 18, 1));
}

#[test]
fn without_gravity_only_soft_drop_makes_a_piece_fall() {
    let mut play = dealing("I").level(20).rules(|rules| rules.gravity = Gravity::Off).start();
    assert_eq!(play.game.next_change(), None);
    assert_eq!(play.press(ms(9000), Button::SoftDrop).until(ms(9100)).bottom(), 17);
}

#[test]
fn the_wait_for_a_row_starts_afresh_on_leaving_a_ledge() {
    let mut play = dealing("O").on("....X.....").keys("SD");
    assert_eq!(play.tap(ms(400), Button::Right).game.next_change(), Some(ms(1400)));
}

#[test]
fn a_hard_drop_lands_on_the_ghost_for_two_points_a_row() {
    let mut play = dealing("I").on("...X......").start();
    let piece = play.game.ghost().unwrap();
    play.tap(ms(5), Button::HardDrop).assert_board("...IIII... ...X......");
    assert_eq!(play.times_of(EventKind::HardDropped { piece, rows: 18 }), [ms(5)]);
    assert_eq!(play.game.score(), 36);
}

#[test]
fn a_hard_drop_in_the_microsecond_of_a_gravity_step_comes_after_it() {
    let mut play = dealing("II").start();
    play.tap(ms(1000), Button::HardDrop).assert_board("...IIII...");
    assert_eq!((play.game.score(), play.game.pieces(), play.bottom()), (2 * 18, 1, 19));
}
