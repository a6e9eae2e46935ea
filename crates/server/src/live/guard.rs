//! Decides whether the server is too late to take another game.
//!
//! It shuts at one level of lag and opens at a lower one, so a server at its limit does not flap.

use std::time::{Duration, Instant};

/// How long lag must stay under half its limit before games are let in again.
const CALM: Duration = Duration::from_secs(5);

pub struct Guard {
    max_lag: Duration,
    average_lag: Duration,
    lagging_until: Option<Instant>,
}

impl Guard {
    pub fn new(max_lag: Duration) -> Self {
        Self { max_lag, average_lag: Duration::ZERO, lagging_until: None }
    }

    pub fn observe_lag(&mut self, lag: Duration, now: Instant) {
        // The cap keeps one hiccup, however long, from counting as overload.
        self.average_lag = (self.average_lag * 7 + lag.min(self.max_lag * 4)) / 8;
        let threshold = if self.lagging_until.is_some() { self.max_lag / 2 } else { self.max_lag };
        if self.average_lag > threshold {
            self.lagging_until = Some(now + CALM);
        }
        self.lagging_until.take_if(|until| *until <= now);
    }

    pub fn admits(&self) -> bool {
        self.lagging_until.is_none()
    }
}
