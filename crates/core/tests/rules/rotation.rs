//! Shapes and kicks. The reference cases that `downstack sim` is tested with cover many more.

use downstack_core::{EventKind, Kicks, PieceKind};

use crate::play::{board, dealing, ms};

#[test]
fn every_piece_turns_through_its_four_shapes() {
    let pictures = [
        ("I", ["IIII", "I I I I", "IIII", "I I I I"]),
        ("J", ["J JJJ", "JJ J J", "JJJ ..J", ".J .J JJ"]),
        ("L", ["..L LLL", "L L LL", "LLL L", "LL .L .L"]),
        ("O", ["OO OO"; 4]),
        ("S", [".SS SS", "S SS .S", ".SS SS", "S SS .S"]),
        ("T", [".T TTT", "T TT T", "TTT .T", ".T TT .T"]),
        ("Z", ["ZZ .ZZ", ".Z ZZ Z", "ZZ .ZZ", ".Z ZZ Z"]),
    ];
    for (kind, shapes) in pictures {
        for (turn, shape) in ["", "CW", "180", "CCW"].into_iter().zip(shapes) {
            let expected: String = shape.split(' ').map(|row| format!("{row:.<10} ")).collect();
            dealing(kind).keys(&format!("{turn} DL HD")).assert_board(&expected);
        }
    }
}

#[test]
fn previews_have_the_shape_that_pieces_spawn_in() {
    for kind in PieceKind::ALL {
        let play = dealing(&kind.letter().to_string()).start();
        let mut cells = play.game.rules().spawn_shape(kind).map(|offset| (4 + offset.x, 19 + offset.y));
        cells.sort_unstable();
        assert_eq!(play.cells(), cells);
    }
}

#[test]
fn a_piece_kicks_off_the_wall() {
    dealing("T").keys("CW DL CCW HD").assert_board(
        ".T........
         TTT.......",
    );
}

#[test]
fn a_turn_with_no_room_leaves_the_piece_and_its_timers_alone() {
    let mut play = dealing("I").on(&"XXXXX.XXXX ".repeat(8)).keys("CW SD");
    play.until(ms(100)).events.clear();
    let before = (play.piece(), play.game.next_change());
    play.keys("CW CCW");
    assert_eq!(((play.piece(), play.game.next_change()), play.events), (before, vec![]));
}

#[test]
fn the_two_tables_try_the_kicks_of_i_in_a_different_order() {
    // The block is in the way of a turn in place, and both a kick left and a kick right would fit.
    let column = |kicks| {
        let plan = dealing("I").on(&".....X.... ".repeat(8)).rules(|rules| rules.kicks = kicks);
        plan.keys("SD CW").left()
    };
    assert_eq!([column(Kicks::Srs), column(Kicks::SrsPlus)], [3, 6]);
}

#[test]
fn a_half_turn_kicks_off_the_floor_but_not_for_i_in_plain_srs() {
    let turns = |queue, kicks| {
        dealing(queue).rules(|rules| rules.kicks = kicks).keys("SD 180").times_of(EventKind::Turned).len()
    };
    assert_eq!([turns("T", Kicks::Srs), turns("I", Kicks::SrsPlus), turns("I", Kicks::Srs)], [1, 1, 0]);
}

#[test]
fn half_turns_can_be_switched_off() {
    let play = dealing("T").rules(|rules| rules.half_turns = false).keys("180 HD");
    assert_eq!(*play.game.board(), board("....T..... ...TTT...."));
}
