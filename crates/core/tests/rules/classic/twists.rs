//! The spins, kicks and tucks that players of the originals rely on.

use downstack_core::Button::{Clockwise, Left, Right};
use downstack_core::RuleSet::{self, Arcade, GameBoy, Nes};

use crate::play::{dealing, rows};

/// Checks that `keys` and then a drop clear `lines` rows, and that the last key was needed for that.
#[track_caller]
fn twist(rule_set: RuleSet, piece: &str, board: &str, keys: &str, lines: u32) {
    let cleared = |keys| dealing(piece).under(rule_set).on(board).stepped(keys).keys("HD").game.lines();
    assert_eq!(cleared(keys), lines);
    assert!(cleared(keys.rsplit_once(' ').unwrap().0) < lines);
}

/// Whether the last of `keys` moved the piece.
fn turns(rule_set: RuleSet, piece: &str, board: &str, keys: &str) -> bool {
    let (approach, turn) = keys.rsplit_once(' ').unwrap();
    let mut play = dealing(piece).under(rule_set).on(board).stepped(approach);
    play.piece() != play.keys(turn).piece()
}

#[test]
fn t_spin_doubles() {
    let board = "XXXX...... XXX...XXXX XXXX.XXXXX";
    twist(Nes, "T", board, "CCW L SD CW", 2);
    twist(GameBoy, "T", board, "CCW SD CW", 2);
    twist(Arcade, "T", board, "CCW SD CW", 2);
}

#[test]
fn j_l_and_i_spins() {
    for (rule_set, to_column_4) in [(Nes, "L"), (GameBoy, ""), (Arcade, "")] {
        twist(rule_set, "J", "XXXX...... XXX...XXXX XXXX..XXXX", &format!("CCW {to_column_4} SD CW"), 1);
        twist(rule_set, "L", ".....XXXXX XXX...XXXX XXX..XXXXX", &format!("CW {to_column_4} SD CCW"), 1);
    }
    twist(Nes, "I", "XXXXX.XXX. XXX....XXX .XXXX.XXXX", "CW SD CW", 1);
    twist(GameBoy, "I", "XXXX.XXXX. XXX....XXX .XXX.XXXXX", "CW SD CW", 1);
}

#[test]
fn s_and_z_spin_from_the_right_on_the_nes_and_from_the_left_on_the_game_boy() {
    let (s_slot, z_slot) = (".....XXXXX XXX...XXXX XXX..XXXXX", "XXXX...... XXX...XXXX XXXX..XXXX");
    twist(Nes, "Z", z_slot, "CW L SD CW", 1);
    twist(GameBoy, "S", s_slot, "CW SD CW", 1);
    assert!(!turns(GameBoy, "Z", z_slot, "CW R SD CW"));
    assert!(!turns(Nes, "S", s_slot, "CW L L SD CW"));
}

#[test]
fn a_charged_direction_tucks_a_piece_under_an_overhang_at_full_speed() {
    for (rule_set, level) in [(Nes, 29), (GameBoy, 20)] {
        let board = rows("XXXX......", 10) + &rows("XXX.......", 2) + &rows("XXXX......", 2);
        let mut console = dealing("O").under(rule_set).level(level).on(&board).console();
        console.steps("D D D D D").hold(Left).run_to_lock();
        console.assert_board(&(rows("XXXX......", 10) + &rows("XXXOO.....", 2) + &rows("XXXX......", 2)));
    }
}

#[test]
fn only_the_arcade_kicks_off_a_wall_and_never_with_an_i() {
    for rule_set in [Nes, GameBoy, Arcade] {
        assert_eq!(turns(rule_set, "T", "", "CCW DL CW"), rule_set == Arcade);
        assert_eq!(turns(rule_set, "T", "", "CW DR CW"), rule_set == Arcade);
        assert!(!turns(rule_set, "I", "", "CW DR CW"));
        assert!(!turns(rule_set, "I", "", "SD CW"));
    }
}

#[test]
fn a_block_in_the_centre_column_forbids_a_kick_unless_another_is_hit_first() {
    let (overhead, empty) = ("....X..... ", "..........");
    for piece in ["T", "J", "L"] {
        assert!(!turns(Arcade, piece, &(overhead.to_owned() + &rows(empty, 2)), "DL SD R R R CW"));
    }
    assert!(!turns(Arcade, "L", "....X..... ..........", "CW CW DR SD DL CCW"));
    let play =
        dealing("L").under(Arcade).on("...X...... ....X..... ..........").stepped("CW CW DR SD DL CCW");
    assert_eq!(play.cells(), [(4, 2), (5, 0), (5, 1), (5, 2)]);
}

#[test]
fn a_turn_and_a_shift_in_one_frame_cross_a_gap_at_20_g() {
    let board = rows("XXXXX..XXX", 2) + &rows("XXXXX.XXXX", 2);
    let column_after = |frames_between| {
        let mut console = dealing("I").under(Arcade).level(500).on(&board).console();
        console.hit(Clockwise).run(frames_between).hit(Right).run(1).left()
    };
    assert_eq!([column_after(0), column_after(1)], [6, 5]);
}
