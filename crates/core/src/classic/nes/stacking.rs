//! Writing a piece and clearing rows, with the console's faults at the top of the well.

use super::ROWS;
use crate::classic::frame::Frame;
use crate::{Lock, Piece, RulesVersion};

const TOP_ROW: i8 = ROWS - 1;

pub(super) fn add_to_stack(frame: &mut Frame, piece: Piece) -> Lock {
    if frame.state.version == RulesVersion::V1 {
        return frame.add_to_stack(piece, ROWS);
    }
    frame.state.overflow.write(piece);
    frame.state.write(piece);

    // Four rows are tested, from two above the pivot down. The first lock also clears a start position's full rows.
    let highest = (piece.pivot.y + 2).min(TOP_ROW);
    let tested = if frame.state.pieces == 1 { u64::MAX } else { 0b1111 << highest >> 3 };
    let mut rows = frame.state.board.full_rows(ROWS) & tested;
    if rows >> TOP_ROW != 0 {
        // Clearing the top row lowers everything, itself included, so it is found full and counted again. The floor
        // row goes in place of the fourth that would have been tested.
        frame.state.overflow.shift(&frame.state.board);
        rows = rows & !(1 << (TOP_ROW - 3)) | 1;
    }
    frame.clear(piece, rows)
}
