//! When each frame runs.

use crate::Micros;

/// The speed of a machine, in frames per 10,000 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FrameRate(pub(super) u32);

impl FrameRate {
    /// Computed from the frame's number rather than added up, so that rounding never drifts.
    pub(super) fn time_of(self, frame: u64) -> Micros {
        const MICROS_IN_10_000_SECONDS: u128 = 10_000 * 1_000_000;
        Micros::from_micros((u128::from(frame) * MICROS_IN_10_000_SECONDS / u128::from(self.0)) as i64)
    }
}
