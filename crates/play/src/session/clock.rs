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
        self.since.map_or(self.reading, |since| self.reading + micros(now) - micros(since))
    }

    /// When game time will reach `time`, if the clock runs.
    pub fn moment_of(&self, time: Micros) -> Option<Duration> {
        let moment = micros(self.since?) + time - self.reading;
        Some(Duration::from_micros(moment.as_micros().max(0) as u64))
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.time_at(now));
    }

    pub fn start(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }
}

pub(super) fn micros(time: Duration) -> Micros {
    Micros::from_micros(time.as_micros() as i64)
}
