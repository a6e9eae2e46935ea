//! The NES's memory past its well, where cells that lock above the well end up.
//!
//! The well is the first 200 bytes of a page of 256, from the top row down. An index above the well wraps round to
//! the end of that page, so a cell that is written there is never drawn, and still blocks a piece.

use crate::classic::nes::ROWS as WELL_ROWS;
use crate::{Board, Piece, Position};

const ROW: u32 = Board::WIDTH as u32;
const BYTES: u32 = 56;

/// Bit n is set where byte 200 + n of the page is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overflow(u64);

impl Overflow {
    pub(crate) fn blocks(self, piece: Piece) -> bool {
        self.0 != 0 && self.0 & bits_of(piece) != 0
    }

    pub(crate) fn write(&mut self, piece: Piece) {
        self.0 |= bits_of(piece);
    }

    /// Clearing the top row moves the whole page on by a row. The floor row of `board` thus leaves the well.
    pub(crate) fn shift(&mut self, board: &Board) {
        let floor = (0..Board::WIDTH).filter(|&x| !board.is_free(Position { x, y: 0 }));
        self.0 = (self.0 << ROW | floor.map(|x| 1 << x).sum::<u64>()) & ((1 << BYTES) - 1);
    }
}

fn bits_of(piece: Piece) -> u64 {
    let bit = |Position { x, y }| (BYTES + x as u32).checked_sub(ROW * (y - WELL_ROWS + 1) as u32);
    piece.cells().into_iter().filter(|cell| cell.y >= WELL_ROWS).filter_map(bit).map(|bit| 1 << bit).sum()
}
