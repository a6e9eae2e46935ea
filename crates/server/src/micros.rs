//! Between the system's lengths of time and the game's.

use std::time::Duration;

use downstack_core::Micros;

pub fn to_micros(duration: Duration) -> Micros {
    Micros::from_micros(duration.as_micros().try_into().unwrap_or(i64::MAX))
}

/// Zero for a negative time.
pub fn to_duration(time: Micros) -> Duration {
    Duration::from_micros(time.as_micros().try_into().unwrap_or(0))
}
