//! Points for a clear.

use crate::Lock;

const PERFECT_CLEAR_FACTOR: u64 = 4;

/// The combo: a multiplier that clears of two rows or more build up, for as long as every lock clears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scorer {
    combo_bonus: u64,
}

impl Scorer {
    /// `level` is the one from before the clear.
    pub(super) fn score(&mut self, lock: &Lock, level: u32, soft_frames: u32) -> u64 {
        let lines = u64::from(lock.lines);
        self.combo_bonus = if lines == 0 { 0 } else { self.combo_bonus + 2 * (lines - 1) };
        let base = (u64::from(level) + lines).div_ceil(4) + u64::from(soft_frames);
        let bravo = if lock.perfect_clear { PERFECT_CLEAR_FACTOR } else { 1 };
        (base * lines * bravo).saturating_mul(1 + self.combo_bonus)
    }
}
