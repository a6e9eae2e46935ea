//! The queue, hold, initial actions, and running out of room.

use downstack_core::Button::{Anticlockwise, Clockwise, HalfTurn, HardDrop, Hold};
use downstack_core::{AttackRule, Ending, EventKind, InitialAction, Micros, PieceKind};

use crate::play::{dealing, ms, rows};

#[test]
fn seed_zero_deals_its_known_two_bags() {
    let play = dealing("").keys(&"DL HD DR HD HD ".repeat(5));
    let dealt: String = play.locks(|lock| lock.piece.kind().letter()).into_iter().take(14).collect();
    assert_eq!(dealt, "TOSIJZLSLOIJTZ");
}

#[test]
fn the_countdown_shows_the_first_five_pieces_and_ends_at_zero() {
    let mut play = dealing("").countdown();
    play.until(ms(-1000));
    assert_eq!((play.game.now(), play.game.active(), play.previews()), (ms(-1000), None, "TOSIJ".into()));
    assert_eq!(play.game.next_change(), Some(Micros::ZERO));
    play.until(Micros::ZERO);
    assert_eq!((play.piece().kind(), play.previews()), (PieceKind::T, "OSIJZ".into()));
}

#[test]
fn a_given_queue_comes_first_and_leaves_the_bag_whole() {
    assert_eq!(dealing("ZZ").countdown().previews(), "ZZTOS");
}

#[test]
fn a_piece_drops_one_row_into_view_if_there_is_room() {
    assert_eq!(dealing("I").start().cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(
        dealing("I").on(&rows("....X.....", 20)).start().cells(),
        [(3, 20), (4, 20), (5, 20), (6, 20)]
    );
}

#[test]
fn hold_works_once_for_each_lock() {
    let mut play = dealing("TIO").keys("HOLD HOLD");
    assert_eq!((play.game.held(), play.piece().kind()), (Some(PieceKind::T), PieceKind::I));
    assert!(!play.game.can_hold());
    play.keys("HD");
    assert!(play.game.can_hold());
    play.keys("CW DL HOLD");
    assert_eq!((play.game.held(), play.piece()), (Some(PieceKind::O), dealing("T").start().piece()));
}

#[test]
fn rules_without_hold_ignore_it() {
    let mut play = dealing("TI").rules(|rules| rules.hold = false).countdown();
    play.tap(ms(-5), Hold).tap(ms(5), Hold);
    assert_eq!((play.game.held(), play.piece().kind(), play.game.can_hold()), (None, PieceKind::T, false));
}

#[test]
fn hold_skips_the_entry_delay_so_a_turn_just_after_it_counts_once() {
    let mut play = dealing("IT").rules(|rules| rules.entry_delay = ms(333)).start();
    play.press(ms(0), Hold).press(ms(20), Clockwise).until(ms(400));
    assert_eq!(play.piece(), dealing("T").keys("CW").piece());
}

#[test]
fn hold_and_turn_kept_down_through_a_delay_swap_and_then_turn_once() {
    for setting in [InitialAction::Tap, InitialAction::Hold] {
        let mut play = dealing("OIT")
            .rules(|rules| rules.entry_delay = ms(333))
            .handling(|handling| (handling.irs, handling.ihs) = (setting, setting))
            .keys("HD");
        play.press(ms(0), Hold).press(ms(20), Clockwise).until(ms(400));
        assert_eq!((play.game.held(), play.piece()), (Some(PieceKind::I), dealing("T").keys("CW").piece()));
        assert_eq!(play.times_of(EventKind::Turned), [ms(333)]);
        assert!(!play.game.can_hold());
    }
}

#[test]
fn an_early_tap_counts_only_when_initial_actions_are_taps() {
    for (setting, counts) in
        [(InitialAction::Tap, true), (InitialAction::Hold, false), (InitialAction::Off, false)]
    {
        let mut play =
            dealing("TJ").handling(|handling| (handling.irs, handling.ihs) = (setting, setting)).countdown();
        play.tap(ms(-500), Clockwise).tap(ms(-400), Hold).until(ms(0));
        assert_eq!(play.piece(), dealing("TJ").keys(if counts { "HOLD CW" } else { "" }).piece());
    }
}

#[test]
fn initial_turns_add_up_and_are_used_by_one_piece() {
    let mut play = dealing("TT").countdown();
    play.tap(ms(-3), HalfTurn).tap(ms(-2), Anticlockwise).tap(ms(-1), HalfTurn).until(ms(0));
    assert_eq!(play.piece(), dealing("T").keys("CCW").piece());
    assert_eq!(play.keys("HD").piece(), dealing("T").start().piece());
}

#[test]
fn a_turn_button_that_is_down_turns_the_piece_from_hold_only_if_set_to() {
    for (setting, expected) in [(InitialAction::Hold, "CW"), (InitialAction::Tap, "")] {
        let mut play = dealing("IT").handling(|handling| handling.irs = setting).start();
        play.press(ms(1), Clockwise).tap(ms(2), Hold);
        assert_eq!(play.piece(), dealing("T").keys(expected).piece());
    }
}

#[test]
fn hard_drop_is_never_stored() {
    let mut play = dealing("T").countdown();
    play.press(ms(-1), HardDrop).until(ms(100));
    assert_eq!(play.game.pieces(), 0);
}

#[test]
fn a_piece_with_no_room_blocks_out_unless_an_initial_turn_saves_it() {
    let plan = || dealing("T").on(&rows("...X......", 21));
    let blocked = plan().start();
    assert_eq!((blocked.game.ending(), blocked.game.active()), (Some(Ending::BlockOut), None));

    let mut saved = plan().countdown();
    saved.tap(ms(-1), Clockwise).until(ms(0));
    assert_eq!(saved.cells(), [(4, 18), (4, 19), (4, 20), (5, 19)]);
}

#[test]
fn locking_wholly_out_of_sight_ends_the_game_except_in_league() {
    let ending = |height, attack| {
        let plan = dealing("OO").on(&rows("XXXXX.....", height)).rules(|rules| rules.attack = attack);
        plan.keys("DL HD").game.ending()
    };
    assert_eq!(ending(20, AttackRule::Standard), Some(Ending::LockOut));
    assert_eq!(ending(19, AttackRule::Standard), None);
    assert_eq!(ending(20, AttackRule::League), None);
}

#[test]
fn clearing_a_row_out_of_sight_is_no_lock_out() {
    let play = dealing("IO").on(&format!("XXX....XXX {}", rows("...X......", 20))).keys("HD");
    assert_eq!((play.game.lines(), play.game.ending()), (1, None));
}

#[test]
fn league_lifts_a_blocked_piece_only_just_after_a_clear() {
    let play = |floor: &str, attack| {
        let board = format!("{} {floor}", rows("...X......", 23));
        dealing("OT").on(&board).rules(|rules| rules.attack = attack).keys("HD")
    };
    assert_eq!(play("XXXX..XXXX", AttackRule::League).bottom(), 23);
    assert_eq!(play("XXXX..XXX.", AttackRule::League).game.ending(), Some(Ending::BlockOut));
    assert_eq!(play("XXXX..XXXX", AttackRule::Standard).game.ending(), Some(Ending::BlockOut));
}
