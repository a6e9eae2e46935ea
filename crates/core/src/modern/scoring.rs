//! Points.

use crate::{Lock, Spin};

pub(super) const SOFT_DROP_POINTS_PER_ROW: u64 = 1;
pub(super) const HARD_DROP_POINTS_PER_ROW: u64 = 2;

/// What a lock is worth. Everything in `lock` but its points and attack must be filled in.
pub(super) fn points(lock: &Lock, level: u32) -> u64 {
    // A start position with full rows lets one lock clear more than four.
    let lines = usize::from(lock.lines.min(4));
    let back_to_back = lock.back_to_back > 0;
    let base = match lock.spin {
        Spin::None => [0, 100, 300, 500, 800][lines],
        Spin::Mini => [100, 200, 400, 800, 1600][lines],
        Spin::Full => [400, 800, 1200, 1600, 2600][lines],
    };
    let clear = if back_to_back { base * 3 / 2 } else { base };
    let combo = 50 * u64::from(lock.combo);
    let perfect_clear = match lines {
        _ if !lock.perfect_clear => 0,
        4 if back_to_back => 3200,
        _ => [0, 800, 1200, 1800, 2000][lines],
    };
    u64::from(level) * (clear + combo + perfect_clear)
}
