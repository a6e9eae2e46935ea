//! What counts as a spin.

use downstack_core::{Spin, SpinRule};

use crate::play::{Plan, dealing};

const T_SLOT: &str = "
    XXXX......
    XXX...XXXX
    XXXX.XXXX.
    XXXX.XXXXX";

fn spin(plan: Plan, keys: &str) -> (Spin, u8) {
    let lock = plan.untimed().keys(keys).last_lock();
    (lock.spin, lock.lines)
}

#[test]
fn a_t_with_both_front_corners_filled_is_a_full_spin() {
    let lock = dealing("T").on(T_SLOT).level(3).keys("CW SD CW HD").last_lock();
    assert_eq!((lock.spin, lock.lines, lock.points), (Spin::Full, 1, 800 * 3));
}

#[test]
fn a_failed_move_does_not_spoil_a_spin() {
    assert_eq!(spin(dealing("T").on(T_SLOT), "CW SD CW L R D HD"), (Spin::Full, 1));
}

#[test]
fn falling_into_the_same_corners_is_no_spin() {
    assert_eq!(spin(dealing("T").on(T_SLOT), "CW HD"), (Spin::None, 0));
    assert_eq!(spin(dealing("T").on(T_SLOT), "CW SD CW CCW HD"), (Spin::Mini, 0));
}

#[test]
fn a_t_with_an_open_front_corner_is_a_mini_and_walls_count_as_corners() {
    assert_eq!(spin(dealing("T").on(".XXXXXXXXX"), "DL SD CW HD"), (Spin::Mini, 1));
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    let board = "
        XX........
        X.........
        X.XXXXXXXX
        X..XXXXXXX
        X..XXXXXXX";
    assert_eq!(spin(dealing("T").on(board), "SD DL CW HD"), (Spin::Full, 2));
}

#[test]
fn the_spin_rule_decides_what_an_immobile_piece_earns() {
    let board = "
        XXXX..XXXX
        XXX..XXXXX";
    for (rule, expected) in
        [(SpinRule::TOnly, Spin::None), (SpinRule::AllMini, Spin::Mini), (SpinRule::AllFull, Spin::Full)]
    {
        let plan = || dealing("S").rules(|rules| rules.spins = Some(rule));
        assert_eq!(spin(plan().on(board), "CW L SD CW HD"), (expected, 2));
        assert_eq!(spin(plan(), "CW L SD CW HD"), (Spin::None, 0));
    }
}
