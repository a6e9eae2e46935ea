//! Recognising the shapes that a T can be spun into.
//!
//! A search sees a spin only if a T is among the previews. Knowing the shapes lets it build one before that.

use super::stack::{Stack, below};

/// A slot's roof is at most this far above its mouth, and must be inside a column's bits.
const HIGHEST_MOUTH: u32 = 28;

/// How many rows the best slot clears, and the stack after that.
#[inline]
pub(super) fn best(stack: &Stack) -> Option<(usize, Stack)> {
    let mut best: Option<(usize, Stack)> = None;
    for x in 1..9 {
        for (open, roofed) in [(x - 1, x + 1), (x + 1, x - 1)] {
            // Both shapes need a hole beside the middle column, and most columns have none.
            if stack.columns[roofed] == below(stack.heights[roofed]) {
                continue;
            }
            let slot = flat(stack, open, x, roofed).or_else(|| upright(stack, open, x, roofed));
            if let Some((lines, filled)) = slot.map(clear)
                && best.is_none_or(|(most, _)| lines > most)
            {
                best = Some((lines, filled));
            }
        }
    }
    best
}

/// The columns with a T that points down, for a double:
///
/// ```text
/// ..#
/// TTT
/// #T#
/// ```
#[inline]
fn flat(stack: &Stack, open: usize, x: usize, roofed: usize) -> Option<[u32; 10]> {
    let y = stack.heights[open];
    let fits =
        stack.heights[x] < y && y <= HIGHEST_MOUTH && stack.columns[roofed] >> (y - 1) & 0b111 == 0b101;
    fits.then(|| with_cells(stack, [(open, y), (x, y), (roofed, y), (x, y - 1)]))
}

/// The columns with a T that is kicked down under a ledge, for a triple:
///
/// ```text
/// ..#
/// ...
/// ?#T
/// #TT
/// ##T
/// ```
#[inline]
fn upright(stack: &Stack, open: usize, x: usize, roofed: usize) -> Option<[u32; 10]> {
    let ledge = stack.heights[x];
    let floor = ledge.checked_sub(3).filter(|_| ledge <= HIGHEST_MOUTH && stack.heights[open] <= ledge)?;
    let fits = stack.columns[x] >> floor == 0b101 && stack.columns[roofed] >> floor & 0b11111 == 0b10000;
    fits.then(|| {
        with_cells(stack, [(roofed, floor), (roofed, floor + 1), (roofed, floor + 2), (x, floor + 1)])
    })
}

fn with_cells(stack: &Stack, cells: [(usize, u32); 4]) -> [u32; 10] {
    let mut columns = stack.columns;
    for (x, y) in cells {
        columns[x] |= 1 << y;
    }
    columns
}

fn clear(mut columns: [u32; 10]) -> (usize, Stack) {
    let mut lines = 0;
    while let full @ 1.. = columns.iter().fold(!0, |full, column| full & column) {
        let kept = below(full.trailing_zeros());
        columns = columns.map(|column| column & kept | column >> 1 & !kept);
        lines += 1;
    }
    // A board that was painted may have had full rows already.
    (lines.min(3), Stack::of(columns))
}
