//! Measuring a stack, with all its columns side by side in one vector.
//!
//! Everything here is inlined, so that it is compiled for the instructions that the search chose at run time.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u32x16};

const COLUMNS: usize = 10;
const LANE_NUMBERS: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// Rows of cover or of well beyond these make no further difference.
const DEEPEST_COVER: u32 = 5;
const DEEPEST_WELL: u32 = 6;

/// The lowest 32 rows of a board, a column to a lane. The six spare lanes are empty columns.
#[derive(Clone, Copy)]
pub(super) struct Stack<S: Simd> {
    /// Bit y is set where a cell is filled.
    pub columns: u32x16<S>,
    /// Bit y is set where a cell is filled or has a filled one above it.
    shade: u32x16<S>,
    pub heights: u32x16<S>,
}

/// The empty cells with a filled one somewhere above.
pub(super) struct Holes {
    pub cells: u32,
    /// Those that are open to one side.
    pub overhangs: u32,
    pub rows: u32,
    /// The cells on top of each column's highest hole.
    pub cover: u32,
}

/// The lowest column, and how many rows an I in it would clear, were it long enough.
pub(super) struct Well {
    pub column: usize,
    pub depth: u32,
}

/// The differences in height from each column to the next.
pub(super) struct Steps {
    pub total: u32,
    pub squares: u32,
}

impl<S: Simd> Stack<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, board: &[u64; COLUMNS]) -> Self {
        Self::of(u32x16::from_fn(simd, |x| board.get(x).map_or(0, |&column| column as u32)))
    }

    #[inline(always)]
    pub(super) fn of(columns: u32x16<S>) -> Self {
        let shade = shade(columns);
        Self { columns, shade, heights: shade.count_ones() }
    }

    #[inline(always)]
    pub(super) fn peak(&self) -> u32 {
        self.heights.reduce_max()
    }

    /// The peak of the columns in which pieces appear.
    #[inline(always)]
    pub(super) fn middle_peak(&self) -> u32 {
        self.heights[3].max(self.heights[4]).max(self.heights[5].max(self.heights[6]))
    }

    /// The holes that are open to the left, and those that are open to the right.
    #[inline(always)]
    pub(super) fn overhangs(&self) -> [u32x16<S>; 2] {
        let holes = self.shade ^ self.columns;
        let shade = self.with_walls(self.shade);
        [holes & !shade.shift_elements_right::<1>(!0), holes & !shade.shift_elements_left::<1>(!0)]
    }

    #[inline(always)]
    pub(super) fn holes(&self) -> Holes {
        let holes = self.shade ^ self.columns;
        let [left, right] = self.overhangs();
        let cover = (self.heights - shade(holes).count_ones()).min(DEEPEST_COVER);
        Holes {
            cells: holes.count_ones().reduce_sum(),
            overhangs: (left | right).count_ones().reduce_sum(),
            rows: (!full_rows(!holes)).count_ones(),
            cover: holes.simd_eq(0).select(holes, cover).reduce_sum(),
        }
    }

    /// How often a row changes between filled and empty, beyond the twice that any unfinished row does.
    #[inline(always)]
    pub(super) fn row_transitions(&self) -> u32 {
        let walled = self.with_walls(self.columns);
        let changes = walled ^ walled.shift_elements_right::<1>(!0);
        changes.count_ones().reduce_sum().saturating_sub(2 * u32::BITS)
    }

    #[inline(always)]
    pub(super) fn well(&self) -> Well {
        let lowest = self.with_walls(self.heights << 4 | self.lanes()).reduce_min();
        let (column, floor) = (lowest % 16, lowest / 16);
        let walled = self.with_walls(self.columns);
        let others = full_rows(self.lanes().simd_eq(column).select(self.splat(!0), walled));
        Well {
            column: column as usize,
            depth: (u64::from(others) >> floor).trailing_ones().min(DEEPEST_WELL),
        }
    }

    /// The steps of the surface as it would be without one column.
    #[inline(always)]
    pub(super) fn steps_around(&self, gap: usize) -> Steps {
        let before_gap = self.lanes().simd_lt(gap as u32);
        let closed = before_gap.select(self.heights, self.heights.shift_elements_left::<1>(0));
        let next = closed.shift_elements_left::<1>(0);
        let steps = self.first(COLUMNS - 2).select(closed.max(next) - closed.min(next), self.splat(0));
        Steps { total: steps.reduce_sum(), squares: (steps * steps).reduce_sum() }
    }

    /// Sets every bit of the spare lanes.
    #[inline(always)]
    pub(super) fn with_walls(&self, columns: u32x16<S>) -> u32x16<S> {
        self.first(COLUMNS).select(columns, self.splat(!0))
    }

    #[inline(always)]
    fn first(&self, lanes: usize) -> mask32x16<S> {
        self.lanes().simd_lt(lanes as u32)
    }

    #[inline(always)]
    fn lanes(&self) -> u32x16<S> {
        LANE_NUMBERS.simd_into(self.columns.simd)
    }

    #[inline(always)]
    fn splat(&self, value: u32) -> u32x16<S> {
        u32x16::splat(self.columns.simd, value)
    }
}

/// The bits that are set in every lane.
#[inline(always)]
pub(super) fn full_rows<S: Simd>(mut columns: u32x16<S>) -> u32 {
    columns &= columns.rotate_elements_left::<8>();
    columns &= columns.rotate_elements_left::<4>();
    columns &= columns.rotate_elements_left::<2>();
    columns[0] & columns[1]
}

/// Sets every bit below the highest of each lane.
#[inline(always)]
fn shade<S: Simd>(mut columns: u32x16<S>) -> u32x16<S> {
    for rows in [1, 2, 4, 8, 16] {
        columns |= columns >> rows;
    }
    columns
}
