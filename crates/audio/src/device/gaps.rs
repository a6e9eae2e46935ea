//! Finds underruns by the clock, for Windows, where cpal reports them only when recording.
//!
//! Sound falls behind the clock whenever the audio thread is late. It catches up if the buffer held out, and
//! otherwise never does, so an underrun shows as a rise in the least lag.

use std::time::Duration;

/// Several of the longest buffers, so that each window has a moment when the buffer is full.
const WINDOW: Duration = Duration::from_millis(500);
/// Half of the 10 ms that Windows mixes at a time, and far more than two clocks drift apart in a window.
const SHORTEST_GAP_SECONDS: f64 = 0.005;

#[derive(Default)]
pub struct GapFinder {
    played_seconds: f64,
    window_start: Duration,
    least_lag: Option<f64>,
    least_lag_before: Option<f64>,
}

impl GapFinder {
    /// Notes that `seconds` of sound were pulled at `now`, and returns whether that shows a gap.
    pub fn pulled(&mut self, now: Duration, seconds: f64) -> bool {
        self.played_seconds += seconds;
        let lag = now.as_secs_f64() - self.played_seconds;
        let least = self.least_lag.map_or(lag, |least| least.min(lag));
        if now.saturating_sub(self.window_start) < WINDOW {
            self.least_lag = Some(least);
            return false;
        }
        self.window_start = now;
        self.least_lag = None;
        self.least_lag_before.replace(least).is_some_and(|before| least - before > SHORTEST_GAP_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gaps found in a minute on a device with a slow clock and a buffer of 30 ms, refilled every 10 ms but for
    /// `missed` refills every five seconds.
    fn gaps(missed: u32) -> usize {
        let (mut finder, mut buffered, mut gaps) = (GapFinder::default(), 0_u32, 0);
        for period in 0..6000 {
            buffered = buffered.saturating_sub(10);
            if !(250..250 + missed).contains(&(period % 500)) {
                let now = Duration::from_micros(u64::from(period * 10_005 + period % 7 * 400));
                // kira pulls a callback's sound in small blocks.
                gaps += (buffered..30).filter(|_| finder.pulled(now, 0.001)).count();
                buffered = 30;
            }
        }
        gaps
    }

    #[test]
    fn lateness_is_a_gap_only_if_the_buffer_ran_out() {
        assert_eq!([0, 2, 3, 20].map(gaps), [0, 0, 12, 12]);
    }
}
