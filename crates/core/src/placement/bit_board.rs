//! A board with nothing but its filled cells, for searches.

use super::Placement;
use crate::Board;

pub(super) const COLUMNS: usize = Board::WIDTH as usize;
pub(super) const ALL_ROWS: u64 = (1 << Board::HEIGHT) - 1;

/// Which cells of a board are filled: one word for each column, cheap to copy and to hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitBoard([u64; COLUMNS]);

impl BitBoard {
    /// Bit y of entry x fills the cell at x, y. Bits from [`Board::HEIGHT`] up are dropped.
    #[inline]
    pub fn from_columns(columns: [u64; COLUMNS]) -> Self {
        Self(columns.map(|column| column & ALL_ROWS))
    }

    /// Bit y of entry x is set if the cell at x, y is filled.
    #[inline]
    pub fn columns(&self) -> [u64; COLUMNS] {
        self.0
    }

    /// A bit for each row that has anything in it.
    #[inline(always)]
    pub(super) fn filled_rows(&self) -> u64 {
        self.0.iter().fold(0, |rows, column| rows | column)
    }

    /// Fills a placement's cells and removes full rows. Returns a bit for each, numbered as before the clear.
    #[inline(always)] // So that `survey` compiles it for the processor's vector instructions.
    pub fn lock(&mut self, placement: Placement) -> u64 {
        // Whole boards at a time: a write to one column would stall the wide reads that follow it.
        for (column, cells) in self.0.iter_mut().zip(placement.shape().columns_at(placement.corner.x)) {
            *column |= cells << placement.corner.y;
        }
        let full = self.0.iter().fold(ALL_ROWS, |full, column| full & column);
        // From the top down, so that removing a row leaves the numbers of the others alone.
        let mut left = full;
        while let Some(row) = left.checked_ilog2() {
            let below = (1 << row) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            left &= below;
        }
        full
    }
}

impl From<&Board> for BitBoard {
    fn from(board: &Board) -> Self {
        let mut columns = [0; COLUMNS];
        for (cell, _) in board.cells() {
            columns[cell.x as usize] |= 1 << cell.y;
        }
        Self(columns)
    }
}
