//! Measuring a stack, a whole column at a time.

const COLUMNS: usize = 10;
/// Rows of cover or of well beyond these make no further difference.
const DEEPEST_COVER: u32 = 5;
const DEEPEST_WELL: u32 = 6;

/// The lowest 32 rows of a board, which are all that survive a spawn but at the very edges.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    /// Bit y of entry x is set where a cell is filled.
    pub columns: [u32; COLUMNS],
    pub heights: [u32; COLUMNS],
}

pub(super) struct Holes {
    /// Empty cells with a filled one somewhere above.
    pub cells: u32,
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

impl Stack {
    #[inline]
    pub(super) fn new(columns: [u64; COLUMNS]) -> Self {
        Self::of(columns.map(|column| column as u32))
    }

    #[inline]
    pub(super) fn of(columns: [u32; COLUMNS]) -> Self {
        Self { columns, heights: columns.map(height) }
    }

    #[inline]
    pub(super) fn peak(&self) -> u32 {
        height(self.columns.iter().fold(0, |all, column| all | column))
    }

    /// The peak of the columns in which pieces appear.
    #[inline]
    pub(super) fn middle_peak(&self) -> u32 {
        height(self.columns[3..7].iter().fold(0, |all, column| all | column))
    }

    #[inline]
    pub(super) fn holes(&self) -> Holes {
        let (mut cells, mut rows, mut cover) = (0, 0, 0);
        for (&column, &top) in self.columns.iter().zip(&self.heights) {
            let holes = !column & below(top);
            if holes != 0 {
                cells += holes.count_ones();
                rows |= holes;
                cover += (top - height(holes)).min(DEEPEST_COVER);
            }
        }
        Holes { cells, rows: rows.count_ones(), cover }
    }

    /// How often a row changes between filled and empty, beyond the twice that any unfinished row does.
    #[inline]
    pub(super) fn row_transitions(&self) -> u32 {
        let within: u32 = self.columns.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
        let at_walls = self.columns[0].count_zeros() + self.columns[COLUMNS - 1].count_zeros();
        (within + at_walls).saturating_sub(2 * u32::BITS)
    }

    #[inline]
    pub(super) fn well(&self) -> Well {
        let lowest = (0..COLUMNS).map(|x| self.heights[x] << 4 | x as u32).fold(u32::MAX, u32::min);
        let (column, floor) = (lowest as usize & 15, lowest >> 4);
        let others = (0..COLUMNS).fold(!0, |full, x| if x == column { full } else { full & self.columns[x] });
        Well { column, depth: (u64::from(others) >> floor).trailing_ones().min(DEEPEST_WELL) }
    }

    /// The steps of the surface as it would be without one column.
    #[inline]
    pub(super) fn steps_around(&self, gap: usize) -> Steps {
        let mut heights = self.heights;
        heights[gap] = heights[if gap == 0 { 1 } else { gap - 1 }];
        let steps = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
        Steps { total: steps.clone().sum(), squares: steps.map(|step| step * step).sum() }
    }
}

#[inline]
fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// The bits of all rows below `row`.
#[inline]
pub(super) fn below(row: u32) -> u32 {
    ((1_u64 << row) - 1) as u32
}
