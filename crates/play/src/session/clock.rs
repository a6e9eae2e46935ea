use std::time::Duration;

use downstack_core::Micros;

/// Converts between time since launch and game time, which starts at the first piece and stands still
/// during a pause. It never counts frames, so no stall or refresh rate can bend it.
pub(super) struct GameClock {
    reading: Micros,
    /// When it had that reading; `None` while it stands still.
    since: Option<Duration>,
}

impl GameClock {
    pub fn stopped_at(reading: Micros) -> Self {
        Self { reading, since: None }
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn time_at(&self, now: Duration) -> Micros {
        self.since.map_or(self.reading, |since| {
            self.reading + Micros::from_duration(now) - Micros::from_duration(since)
        })
    }

    /// When game time will reach `time`, if the clock runs.
    pub fn moment_of(&self, time: Micros) -> Option<Duration> {
        let moment = Micros::from_duration(self.since?) + time - self.reading;
        Some(moment.to_duration())
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.time_at(now));
    }

    pub fn start(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }
}
