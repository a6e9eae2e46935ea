//! Garbage that rises on a timer.

use super::ModernRules;
use crate::Micros;
use crate::random::Random;

/// Rows that rise one at a time from time zero on, lifting the stack and the piece. They cannot be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RisingGarbage {
    /// The wait for the first row, from [`FASTEST`](Self::FASTEST) to [`ModernRules::MAX_DELAY`].
    pub interval: Micros,
    /// How much shorter each wait is than the last. Default zero.
    pub speed_up: Micros,
    /// The shortest wait. Default [`FASTEST`](Self::FASTEST).
    pub shortest: Micros,
    /// The chance, in percent, that a row's hole is not under the last one's. Default 100.
    pub messiness: u8,
}

impl RisingGarbage {
    /// No wait is shorter than this.
    pub const FASTEST: Micros = Micros::from_millis(100);

    /// A row every `interval`.
    pub fn every(interval: Micros) -> Self {
        Self { interval, speed_up: Micros::ZERO, shortest: Self::FASTEST, messiness: 100 }
    }

    fn clamped(self) -> Self {
        let interval = self.interval.clamp(Self::FASTEST, ModernRules::MAX_DELAY);
        Self {
            interval,
            speed_up: self.speed_up.clamp(Micros::ZERO, interval),
            shortest: self.shortest.clamp(Self::FASTEST, interval),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RiseTimer {
    /// Its interval is the present one.
    rule: RisingGarbage,
    pub(super) due: Micros,
    random: Random,
    last_hole: Option<i8>,
}

impl RiseTimer {
    pub(super) fn new(rule: RisingGarbage, seed: u64) -> Self {
        let rule = rule.clamped();
        Self { rule, due: rule.interval, random: Random::for_rising_garbage(seed), last_hole: None }
    }

    /// Begins the wait for the next row, and returns the column of this one's hole.
    pub(super) fn take_row(&mut self) -> i8 {
        self.rule.interval = (self.rule.interval - self.rule.speed_up).max(self.rule.shortest);
        self.due += self.rule.interval;
        let hole = match self.last_hole {
            Some(last) if self.random.below(100) >= self.rule.messiness.into() => last,
            last => self.random.other_column(last),
        };
        *self.last_hole.insert(hole)
    }
}
