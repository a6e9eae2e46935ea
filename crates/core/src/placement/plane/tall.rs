//! The whole board, in a word for each column.

use super::{COLUMNS, FURTHEST, Plane};

/// Bit y of entry x is the position x, y.
#[derive(Clone, Copy)]
pub(in crate::placement) struct Tall(pub(in crate::placement) [u64; COLUMNS]);

impl Tall {
    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for x in 0..COLUMNS {
            self.0[x] = operation(self.0[x], other.0[x]);
        }
        self
    }
}

impl Plane for Tall {
    const IS_ONE_VECTOR: bool = false;

    #[inline(always)]
    fn everywhere(self) -> Self {
        Self([u64::MAX; COLUMNS])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn slid(self, columns: i8) -> Self {
        const MARGIN: usize = FURTHEST as usize;
        let mut padded = [0; MARGIN + COLUMNS + MARGIN];
        padded[MARGIN..][..COLUMNS].copy_from_slice(&self.0);
        let mut slid = [0; COLUMNS];
        slid.copy_from_slice(&padded[(FURTHEST - columns) as usize..][..COLUMNS]);
        Self(slid)
    }

    #[inline(always)]
    fn raised(self, rows: u32) -> Self {
        Self(self.0.map(|column| column << rows))
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        Self(self.0.map(|column| column >> rows))
    }

    #[inline(always)]
    fn with_shadow(self) -> Self {
        Self(self.0.map(|column| u64::MAX.unbounded_shr(column.leading_zeros())))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for (x, mut column) in (0..).zip(self.0) {
            while column != 0 {
                visit(x, column.trailing_zeros() as i8);
                column &= column - 1;
            }
        }
    }
}
