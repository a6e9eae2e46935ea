//! A board, and which of its rows are garbage.

use downstack_core::{BitBoard, Board, Cell, Placement};

/// How many rows of cheese the game keeps on the board.
const ROWS_AT_A_TIME: u32 = 9;
/// More rows left than this are counted as this many, so that an estimate keeps its fractions.
const MOST_ROWS: u32 = 1_000;
/// Holes below this many have no bearing on the next few pieces.
pub(super) const HOLES_REGARDED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Pile {
    pub board: BitBoard,
    /// Bit y is set for each row of garbage.
    pub garbage: u64,
    /// The columns of the holes in the highest of those rows, from the top down.
    holes: [u8; HOLES_REGARDED],
    /// The rows of garbage on the board and still to come.
    pub rows_left: u32,
}

impl Pile {
    pub(super) fn new(board: &Board, rows_left: u32) -> Self {
        let mut counts = [0; Board::HEIGHT as usize];
        for (position, cell) in board.cells() {
            counts[position.y as usize] += i8::from(cell == Cell::Garbage);
        }
        let garbage: u64 = (0..counts.len()).map(|y| u64::from(counts[y] == Board::WIDTH - 1) << y).sum();
        let rows_left = rows_left.clamp(garbage.count_ones(), MOST_ROWS);
        let mut pile = Self { board: board.into(), garbage, holes: [0; HOLES_REGARDED], rows_left };
        pile.find_holes();
        pile
    }

    /// Returns whether any row was cleared.
    #[inline(always)]
    pub(super) fn lock(&mut self, placement: Placement) -> bool {
        let cleared = self.board.lock(placement);
        let dug = (cleared & self.garbage).count_ones();
        let mut rows = cleared;
        while let Some(row) = rows.checked_ilog2() {
            let below = (1 << row) - 1;
            self.garbage = self.garbage & below | self.garbage >> 1 & !below;
            rows &= below;
        }
        if dug > 0 {
            self.rows_left -= dug;
            self.find_holes();
        }
        cleared != 0
    }

    #[inline(always)]
    pub(super) fn holes(&self) -> &[u8] {
        &self.holes[..HOLES_REGARDED.min(self.garbage.count_ones() as usize)]
    }

    /// The row above the highest garbage.
    #[inline(always)]
    pub(super) fn floor(&self) -> u32 {
        u64::BITS - self.garbage.leading_zeros()
    }

    /// How many rows will enter to replace those that have been dug.
    #[inline(always)]
    pub(super) fn rows_due(&self) -> u32 {
        self.rows_left.min(ROWS_AT_A_TIME).saturating_sub(self.garbage.count_ones())
    }

    /// The same pile with no more than `rows` of its garbage in sight.
    pub(super) fn seen_to(mut self, rows: u32) -> Self {
        let hidden = self.garbage.count_ones().saturating_sub(rows);
        self.board = BitBoard::from_columns(self.board.columns().map(|column| column >> hidden));
        self.garbage >>= hidden;
        self
    }

    #[inline(always)]
    fn find_holes(&mut self) {
        let (columns, mut rows) = (self.board.columns(), self.garbage);
        for hole in &mut self.holes {
            let Some(row) = rows.checked_ilog2() else { return };
            rows ^= 1 << row;
            *hole = columns.iter().position(|column| column >> row & 1 == 0).unwrap_or(0) as u8;
        }
    }
}
