//! What the estimator is told about a position.
//!
//! A piece is four cells and a row of garbage needs only one, so nearly all the cost of cheese is in the other rows
//! that must be cleared. Most features therefore count the rows that stand between each hole and the air.
//!
//! Everything here is inlined, so that it is compiled for the instructions that the search chose at run time.

use downstack_core::PieceKind;

use super::pile::{HOLES_REGARDED, Pile};

/// The ground beside a hole matters only for this many from the top.
const HOLES_NEAR: usize = 4;
const OF_HOLES: usize = 3 * HOLES_REGARDED + 4 * HOLES_NEAR;
const OF_SHAPE: usize = 17;
const OF_RACE: usize = 5;
const OF_HOLD: usize = 5;
pub(super) const COUNT: usize = OF_HOLES + OF_SHAPE + OF_RACE + OF_HOLD;

/// The rows above the garbage that are measured.
const ROWS: u32 = 24;
const WALL: u32 = (1 << ROWS) - 1;
/// Heights from the bottom of the well above which there is little room to move.
const TALL: u32 = 14;

/// The stack above the garbage, a column to an entry.
struct Stack {
    columns: [u32; 10],
    /// With a wall at each end.
    heights: [u32; 12],
}

/// Each is scaled to be seldom far above 1.
#[inline(always)]
pub(super) fn measure(pile: &Pile, held: Option<PieceKind>) -> [f32; COUNT] {
    let (board, floor) = (pile.board.columns(), pile.floor());
    let mut stack = Stack { columns: [0; 10], heights: [ROWS; 12] };
    let mut rows = 0;
    for (x, column) in board.into_iter().enumerate() {
        stack.columns[x] = (column >> floor) as u32 & WALL;
        stack.heights[x + 1] = u32::BITS - stack.columns[x].leading_zeros();
        rows |= stack.columns[x];
    }
    let peak = u32::BITS - rows.leading_zeros();

    let mut features = [0.0; COUNT];
    let (of_holes, rest) = features.split_at_mut(OF_HOLES);
    let (of_shape, rest) = rest.split_at_mut(OF_SHAPE);
    let (of_race, of_hold) = rest.split_at_mut(OF_RACE);
    stack.measure_holes(pile.holes(), of_holes);
    of_shape.copy_from_slice(&stack.shape(peak));
    of_race.copy_from_slice(&[
        scaled(pile.holes().len() as u32, 6),
        scaled(pile.rows_left.min(10), 10),
        scaled(pile.rows_left.min(4), 4),
        scaled(pile.rows_left.min(2), 2),
        scaled((floor + peak + pile.rows_due()).saturating_sub(TALL), 3),
    ]);
    if let Some(held) = held {
        // Mirror images are worth the same.
        of_hold[match held {
            PieceKind::I => 0,
            PieceKind::T => 1,
            PieceKind::O => 2,
            PieceKind::J | PieceKind::L => 3,
            PieceKind::S | PieceKind::Z => 4,
        }] = 1.0;
    }
    features
}

impl Stack {
    #[inline(always)]
    fn measure_holes(&self, holes: &[u8], features: &mut [f32]) {
        let (cover, ground) = features.split_at_mut(3 * HOLES_REGARDED);
        // The rows that cover a hole so far, and those with the rows that cover their own gaps.
        let (mut covering, mut needed) = (0, 0);
        for (&hole, features) in holes.iter().zip(cover.as_chunks_mut().0) {
            let column = self.columns[usize::from(hole)];
            let mut added = 0;
            if column & !needed != 0 {
                added = self.with_cover(self.with_cover(column)) & !needed;
            }
            let gaps = if added == 0 { 0 } else { self.sum(|column| (added & !column).count_ones()) };
            *features = [
                scaled((column & !covering).count_ones(), 2),
                scaled(added.count_ones(), 2),
                scaled(gaps, 10),
            ];
            covering |= column;
            needed |= added;
        }
        for (&hole, features) in holes.iter().zip(ground.as_chunks_mut().0) {
            let x = usize::from(hole);
            let [left, own, right] = [self.heights[x], self.heights[x + 1], self.heights[x + 2]];
            *features = [
                scaled(left.min(right).min(4), 2),
                scaled(left.max(right).min(4), 2),
                scaled(own.min(1), 1),
                f32::from(x == 0 || x == 9),
            ];
        }
    }

    /// `rows`, and those that are above a gap in one of them.
    #[inline(always)]
    fn with_cover(&self, rows: u32) -> u32 {
        let mut all = rows;
        for column in self.columns {
            let gaps = rows & !column;
            all |= column & (gaps | gaps.wrapping_neg());
        }
        all
    }

    #[inline(always)]
    fn shape(&self, peak: u32) -> [f32; OF_SHAPE] {
        let (mut buried, mut open, mut rows_with_buried, mut cover) = (0, 0, 0, 0);
        let (mut wells, mut deep_wells, mut slots, mut lowest) = (0, 0, 0, ROWS);
        for (x, column) in self.columns.into_iter().enumerate() {
            let (height, beside) = (self.heights[x + 1], self.heights[x].min(self.heights[x + 2]));
            let gaps = !column & ((1 << height) - 1);
            if gaps != 0 {
                buried += gaps.count_ones();
                open += (gaps >> beside).count_ones();
                rows_with_buried |= gaps;
                cover += (column >> gaps.trailing_zeros()).count_ones();
            }
            let depth = beside.saturating_sub(height);
            slots += u32::from(depth >= 1);
            wells += u32::from(depth >= 2);
            deep_wells += depth.saturating_sub(2);
            lowest = lowest.min(height);
        }

        let (all, mut steps, mut level, mut cliffs) = ((1 << peak) - 1, 0, 0, 0);
        let mut changes = (all & !self.columns[0]).count_ones() + (all & !self.columns[9]).count_ones();
        for x in 0..9 {
            let step = self.heights[x + 1].abs_diff(self.heights[x + 2]);
            steps += step;
            level += u32::from(step == 0);
            cliffs += step.saturating_sub(2);
            changes += (self.columns[x] ^ self.columns[x + 1]).count_ones();
        }
        [
            scaled(self.sum(u32::count_ones), 15),
            scaled(self.sum(|column| column & 1), 5),
            scaled(self.sum(|column| column >> 1 & 1), 5),
            scaled(self.sum(|column| column >> 2 & 1), 5),
            scaled(peak, 3),
            scaled(lowest, 2),
            scaled(buried, 3),
            scaled(open, 2),
            scaled(rows_with_buried.count_ones(), 2),
            scaled(cover, 4),
            scaled(slots, 2),
            scaled(wells, 1),
            scaled(deep_wells, 2),
            scaled(steps, 8),
            scaled(level, 4),
            scaled(cliffs, 3),
            scaled(changes.saturating_sub(2 * peak), 6),
        ]
    }

    #[inline(always)]
    fn sum(&self, measure: impl Fn(u32) -> u32) -> u32 {
        let mut total = 0;
        for column in self.columns {
            total += measure(column);
        }
        total
    }
}

#[inline(always)]
fn scaled(count: u32, unit: u8) -> f32 {
    count as i32 as f32 * (1.0 / f32::from(unit))
}
