//! Summing up a set of timings.

use std::time::Duration;

use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Spread {
    pub median: f64,
    pub p99: f64,
}

impl Spread {
    /// In multiples of `unit`, to three decimals. Zero if there are no times.
    pub fn of(times: impl Iterator<Item = Duration>, unit: Duration) -> Self {
        let mut times: Vec<_> = times.collect();
        times.sort();
        let at = |percent: usize| {
            let time = times.get(times.len() * percent / 100).copied().unwrap_or_default();
            (time.div_duration_f64(unit) * 1e3).round() / 1e3
        };
        Self { median: at(50), p99: at(99) }
    }
}
