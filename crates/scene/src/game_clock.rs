use std::time::Duration;

use downstack_core::Micros;

/// Converts between time since launch and game time, which starts at the first piece and stands still
/// during a pause. It never counts frames, so no stall or refresh rate can bend it.
pub(crate) struct GameClock {
    start: Duration,
    paused_at: Option<Duration>,
}

impl GameClock {
    pub fn starting_at(start: Duration) -> Self {
        Self { start, paused_at: None }
    }

    pub fn time_at(&self, now: Duration) -> Micros {
        Micros::from_micros(self.paused_at.unwrap_or(now).as_micros() as i64 - self.start.as_micros() as i64)
    }

    /// When game time will reach `time`, unless it is paused first.
    pub fn moment_of(&self, time: Micros) -> Duration {
        Duration::from_micros((self.start.as_micros() as u64).saturating_add_signed(time.as_micros()))
    }

    pub fn pause(&mut self, now: Duration) {
        self.paused_at.get_or_insert(now);
    }

    pub fn resume(&mut self, now: Duration) {
        if let Some(paused_at) = self.paused_at.take() {
            self.start += Duration::from_micros((now.as_micros() - paused_at.as_micros()) as u64);
        }
    }
}
