//! What moves and positions are worth: features of the stack, each times its [weight](Weights).

mod slots;
mod stack;
mod weights;

use downstack_core::{Clear, PieceKind, Spin, Streaks};
use fearless_simd::Simd;

use stack::Stack;
pub use weights::Weights;

/// Heights above which each further row costs more.
const TALL: u32 = 9;
const PERILOUS: u32 = 14;
/// A longer chain than this is worth no more.
const LONG_CHAIN: u32 = 8;

/// One move.
pub(crate) struct Placed {
    pub kind: PieceKind,
    pub clear: Clear,
    pub attack: u32,
    /// The [`Worth::danger`] of the position that it left.
    pub danger: f32,
}

/// What counts in a position besides its stack.
#[derive(Clone, Copy)]
pub(crate) struct Prospects {
    pub held: Option<PieceKind>,
    /// Whether a T is in hold or coming soon.
    pub has_t: bool,
    pub streaks: Streaks,
    /// Rows that will lift the stack.
    pub garbage: u32,
}

pub(crate) struct Worth {
    pub total: f32,
    /// The part of the total that is the cost of being near the top.
    pub danger: f32,
}

#[inline(always)]
pub(crate) fn placing(Placed { kind, clear, attack, danger }: Placed, weights: &Weights) -> f32 {
    let lines = usize::from(clear.lines.min(4));
    let for_clear = match clear.spin {
        _ if lines == 0 => 0.0,
        Spin::Full => weights.spin_clears[lines.min(3) - 1],
        Spin::Mini => weights.mini_clear,
        _ => weights.clears[lines - 1],
    };
    let wastes_t = kind == PieceKind::T && (lines == 0 || clear.spin != Spin::Full);
    // Garbage can come at any moment, so a plan pays for its peril on the way as well as at its end.
    for_clear + weights.attack * attack as f32 + weights.exposure * danger + when(wastes_t, weights.wasted_t)
}

#[inline(always)]
pub(crate) fn position<S: Simd>(
    simd: S,
    columns: &[u64; 10],
    prospects: Prospects,
    weights: &Weights,
) -> Worth {
    let mut stack = Stack::new(simd, columns);
    let peak = stack.peak() + prospects.garbage;
    let middle = stack.middle_peak() + prospects.garbage;
    let danger = weights.tall * peak.saturating_sub(TALL) as f32
        + weights.perilous * middle.saturating_sub(PERILOUS).pow(2) as f32;

    // A slot is judged as if its T were already in it, so that its overhang does not count as a hole.
    let mut for_slot = 0.0;
    if let Some((lines, filled)) = slots::best(&stack) {
        for_slot = weights.slots[lines] + when(prospects.has_t && lines > 1, weights.slot_with_t);
        if lines > 1 {
            stack = filled;
        }
    }

    let Streaks { combo, back_to_back } = prospects.streaks;
    let in_hand = when(prospects.held == Some(PieceKind::T), weights.held_t)
        + when(prospects.held == Some(PieceKind::I), weights.held_i)
        + when(back_to_back > 0, weights.back_to_back)
        + weights.chain * back_to_back.min(LONG_CHAIN) as f32
        + weights.combo * combo.min(LONG_CHAIN) as f32;

    Worth {
        total: danger + weights.height * peak as f32 + for_slot + in_hand + shape(&stack, weights),
        danger,
    }
}

#[inline(always)]
fn shape<S: Simd>(stack: &Stack<S>, weights: &Weights) -> f32 {
    let (holes, well) = (stack.holes(), stack.well());
    let steps = stack.steps_around(well.column);
    weights.holes * holes.cells as f32
        + weights.overhangs * holes.overhangs as f32
        + weights.rows_with_holes * holes.rows as f32
        + weights.cover * holes.cover as f32
        + weights.row_transitions * stack.row_transitions() as f32
        + weights.steps * steps.total as f32
        + weights.cliffs * steps.squares as f32
        + weights.well_depth * well.depth as f32
        + when(well.depth > 0, weights.well_column[well.column.min(9 - well.column)])
}

fn when(condition: bool, weight: f32) -> f32 {
    if condition { weight } else { 0.0 }
}
