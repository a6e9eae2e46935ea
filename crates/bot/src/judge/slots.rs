//! Recognising the shapes that a T can be spun into.
//!
//! A search sees a spin only if a T is among the previews. Knowing the shapes lets it build one before that.

use fearless_simd::prelude::*;

use super::stack::{Stack, full_rows};

/// A slot's roof is just above its mouth, and must be inside a column's bits.
const HIGHEST_MOUTH: u32 = 28;

/// Three columns side by side, either way round.
#[derive(Clone, Copy)]
struct Site {
    open: usize,
    middle: usize,
    roofed: usize,
}

type Cells = [(usize, u32); 4];

/// How many rows the best slot clears, and the stack after that.
#[inline(always)]
pub(super) fn best<S: Simd>(stack: &Stack<S>) -> Option<(usize, Stack<S>)> {
    let mut best: Option<(usize, Stack<S>)> = None;
    let [to_left, to_right] = stack.overhangs();
    // Both shapes have an overhang that faces their middle, and most stacks have none.
    for (overhangs, has_room, way) in [(to_left, 0b11_1111_1100, -1), (to_right, 0b00_1111_1111, 1)] {
        let mut roofs = !overhangs.simd_eq(0).to_bitmask() & has_room;
        while roofs != 0 {
            let roofed = roofs.trailing_zeros() as usize;
            roofs &= roofs - 1;
            let site = Site {
                open: roofed.wrapping_add_signed(2 * way),
                middle: roofed.wrapping_add_signed(way),
                roofed,
            };
            let (columns, heights) = (stack.columns.as_slice(), stack.heights.as_slice());
            let Some(cells) = site.flat(columns, heights).or(site.upright(columns, heights)) else {
                continue;
            };
            let (lines, filled) = lock(stack, cells);
            if best.is_none_or(|(most, _)| lines > most) {
                best = Some((lines, filled));
            }
        }
    }
    best
}

impl Site {
    /// A T that points down, for a double:
    ///
    /// ```text
    /// ..#
    /// TTT
    /// #T#
    /// ```
    #[inline(always)]
    fn flat(self, columns: &[u32], heights: &[u32]) -> Option<Cells> {
        let Self { open, middle, roofed } = self;
        let y = heights[open];
        let fits = heights[middle] < y && y <= HIGHEST_MOUTH && columns[roofed] >> (y - 1) & 0b111 == 0b101;
        fits.then(|| [(open, y), (middle, y), (roofed, y), (middle, y - 1)])
    }

    /// A T that is kicked down under a ledge, for a triple:
    ///
    /// ```text
    /// ..#
    /// ...
    /// ?#T
    /// #TT
    /// ##T
    /// ```
    #[inline(always)]
    fn upright(self, columns: &[u32], heights: &[u32]) -> Option<Cells> {
        let Self { open, middle, roofed } = self;
        let ledge = heights[middle];
        let y = ledge.checked_sub(3).filter(|_| ledge <= HIGHEST_MOUTH && heights[open] <= ledge)?;
        let fits = columns[middle] >> y == 0b101 && columns[roofed] >> y & 0b11111 == 0b10000;
        fits.then(|| [(roofed, y), (roofed, y + 1), (roofed, y + 2), (middle, y + 1)])
    }
}

#[inline(always)]
fn lock<S: Simd>(stack: &Stack<S>, cells: Cells) -> (usize, Stack<S>) {
    let mut columns = stack.columns;
    for (x, y) in cells {
        columns[x] |= 1 << y;
    }
    let mut full = full_rows(stack.with_walls(columns));
    // A board that was painted may have had full rows already.
    let lines = full.count_ones().min(3) as usize;
    while let Some(row) = full.checked_ilog2() {
        let below = (1 << row) - 1;
        columns = columns & below | columns >> 1 & !below;
        full &= below;
    }
    (lines, Stack::of(columns))
}
