//! A set of cells in the lowest rows of a board.

use std::ops::{BitAnd, BitOr, Sub};

use downstack_core::{BitBoard, Board, Position};

pub(super) const ROWS: usize = 12;
pub(super) const COLUMNS: usize = Board::WIDTH as usize;
const WHOLE_COLUMN: u64 = (1 << ROWS) - 1;

/// A bit for each cell, column after column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(u128);

impl Cells {
    /// `None` outside the rows that it can hold.
    pub fn at(Position { x, y }: Position) -> Option<Self> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < COLUMNS && y < ROWS).then(|| Self(1 << (x * ROWS + y)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        let bits = (0..COLUMNS * ROWS).filter(move |bit| self.0 >> bit & 1 == 1);
        bits.map(|bit| Position { x: (bit / ROWS) as i8, y: (bit % ROWS) as i8 })
    }

    pub fn mirrored(self) -> Self {
        let mut columns = self.columns();
        columns.reverse();
        Self::from_columns(columns)
    }

    /// A bit for each.
    pub fn full_rows(self) -> u64 {
        self.columns().into_iter().fold(WHOLE_COLUMN, |full, column| full & column)
    }

    /// With `rows` taken out, and what was above them lowered.
    pub fn without_rows(self, mut rows: u64) -> Self {
        let mut columns = self.columns();
        while let Some(row) = rows.checked_ilog2() {
            let below = (1 << row) - 1;
            columns = columns.map(|column| column & below | column >> 1 & !below);
            rows &= below;
        }
        Self::from_columns(columns)
    }

    /// Where `cells` of a board would be if `rows` had not been cleared from it.
    pub fn before_clearing(cells: [Position; 4], rows: u64) -> Option<Self> {
        cells.into_iter().try_fold(Self::default(), |all, Position { x, mut y }| {
            let mut left = rows;
            while left != 0 && left.trailing_zeros() as i8 <= y {
                (y, left) = (y + 1, left & (left - 1));
            }
            Some(all | Self::at(Position { x, y })?)
        })
    }

    /// False if the cells on one side of a gap between columns are no multiple of four. A gap between rows tells
    /// nothing, since it may clear.
    pub fn may_divide_into_pieces(self) -> bool {
        let (columns, mut count) = (self.columns(), 0);
        columns.windows(2).all(|pair| {
            count += pair[0].count_ones();
            pair[0] & pair[1] != 0 || count.is_multiple_of(4)
        })
    }

    /// As a game has them, with no full rows.
    pub fn cleared(self) -> Self {
        self.without_rows(self.full_rows())
    }

    pub fn to_board(self) -> BitBoard {
        BitBoard::from_columns(self.columns())
    }

    fn columns(self) -> [u64; COLUMNS] {
        std::array::from_fn(|x| (self.0 >> (x * ROWS)) as u64 & WHOLE_COLUMN)
    }

    fn from_columns(columns: [u64; COLUMNS]) -> Self {
        Self(columns.into_iter().rev().fold(0, |bits, column| bits << ROWS | u128::from(column)))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
