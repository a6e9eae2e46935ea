//! Points, and the two streaks that raise them.

use crate::{Lock, Spin};

pub(super) const SOFT_DROP_POINTS_PER_ROW: u64 = 1;
pub(super) const HARD_DROP_POINTS_PER_ROW: u64 = 2;

/// What a lock is worth. Everything in `lock` but its points and attack must be filled in.
pub(super) fn points(lock: &Lock, level: u32) -> u64 {
    let lines = usize::from(lock.lines);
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

/// A run of like events, counted as players do: the first starts it, and the second makes it 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Streak(Option<u32>);

impl Streak {
    pub(super) fn is_running(self) -> bool {
        self.0.is_some()
    }

    /// Starts or lengthens the streak, and returns its new count.
    pub(super) fn extend(&mut self) -> u32 {
        *self.0.insert(self.0.map_or(0, |count| count.saturating_add(1)))
    }

    /// Ends the streak, and returns the count that it had reached.
    pub(super) fn end(&mut self) -> u32 {
        self.0.take().unwrap_or(0)
    }
}
