//! The arena's time, which stands still while the server does. A stall is not the players' doing.

use std::time::{Duration, Instant};

/// The clock is read at every beat, so a gap this long means that the process was not running.
const SHORTEST_STALL: Duration = Duration::from_millis(250);

pub struct Clock {
    last_read: Instant,
    stalled_for: Duration,
}

impl Clock {
    pub fn new(real: Instant) -> Self {
        Self { last_read: real, stalled_for: Duration::ZERO }
    }

    /// The arena's time at the `real` one, and the length of any stall that has just ended.
    pub fn read(&mut self, real: Instant) -> (Instant, Duration) {
        let gap = real - std::mem::replace(&mut self.last_read, real);
        let stall = if gap < SHORTEST_STALL { Duration::ZERO } else { gap };
        self.stalled_for += stall;
        (real - self.stalled_for, stall)
    }

    /// When the arena's `time` comes, if nothing stalls before.
    pub fn real(&self, time: Instant) -> Instant {
        time + self.stalled_for
    }
}
