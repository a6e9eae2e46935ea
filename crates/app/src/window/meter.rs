//! Timing the frames of a window, for `bench --window`. Time is an argument, so tests need no clock.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::spread::Spread;

/// Shaders are compiled and glyphs drawn for the first time in this, so it is not measured.
const WARM_UP: Duration = Duration::from_secs(1);
/// A long run is reported in parts, which shows drift and keeps the meter's own memory flat.
const PERIOD: Duration = Duration::from_secs(60);
const ON_TIME: Duration = Duration::from_millis(1);

pub(crate) struct Meter {
    length: Duration,
    report: Box<dyn FnMut(&Reading)>,
    /// When measuring begins, once there has been a frame.
    began: Option<Duration>,
    /// The time since then that earlier readings have covered.
    reported: Duration,
    last_start: Duration,
    on_time: u32,
    frame_times: Vec<Duration>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Reading {
    /// The end of the period, from the start of the run.
    seconds: u64,
    frames_per_second: f64,
    /// From the start of the update until the frame was handed to the display.
    frame_ms: Spread,
    /// The share of the cap's slots in which a frame started within 1 ms. A slot with no frame counts as late.
    percent_on_time: Option<f64>,
}

impl Meter {
    pub fn new(length: Duration, report: impl FnMut(&Reading) + 'static) -> Self {
        Self {
            length,
            report: Box::new(report),
            began: None,
            reported: Duration::ZERO,
            last_start: Duration::ZERO,
            on_time: 0,
            frame_times: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.reported >= self.length
    }

    /// A frame started at `now`. The next `slot` was due then, or is still ahead; slots are `interval` apart.
    pub fn frame_started(&mut self, now: Duration, slot: Duration, interval: Duration) {
        self.last_start = now;
        let Some(since) = now.checked_sub(*self.began.get_or_insert(now + WARM_UP)) else { return };
        let period = since - self.reported;
        if !self.is_done() && (period >= PERIOD || since >= self.length) {
            let tenths = |number: f64| (number * 10.0).round() / 10.0;
            let slots = Some(period.div_duration_f64(interval).ceil()).filter(|_| !interval.is_zero());
            (self.report)(&Reading {
                seconds: since.as_secs(),
                frames_per_second: tenths(self.frame_times.len() as f64 / period.as_secs_f64()),
                frame_ms: Spread::of(self.frame_times.drain(..), Duration::from_millis(1)),
                percent_on_time: slots.map(|slots| tenths(100.0 * f64::from(self.on_time) / slots)),
            });
            self.reported = since;
            self.on_time = 0;
        }
        self.on_time += u32::from((slot..=slot + ON_TIME).contains(&now));
    }

    /// The latest frame reached the display `at` this time.
    pub fn presented(&mut self, at: Duration) {
        if self.began.is_some_and(|began| self.last_start >= began) {
            self.frame_times.push(at.saturating_sub(self.last_start));
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { seconds, frames_per_second, frame_ms: Spread { median, p99 }, percent_on_time } = self;
        write!(out, "{seconds} s: {frames_per_second} frames a second, each {median:.2} ms (p99 {p99:.2})")?;
        percent_on_time.iter().try_for_each(|percent| write!(out, ", {percent} % within 1 ms of their slot"))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn late_and_missing_frames_count_against_the_slots_of_each_minute() {
        let ms = Duration::from_millis;
        let (sender, readings) = mpsc::channel();
        let mut meter = Meter::new(ms(90_000), move |reading| sender.send(reading.to_string()).unwrap());
        // Of every ten slots, one has no frame and one has a frame that is 2 ms late.
        for slot in (0..=9_100).filter(|slot| slot % 10 != 5) {
            assert!(!meter.is_done());
            let now = ms(10 * slot + if slot % 10 == 7 { 2 } else { 0 });
            meter.frame_started(now, ms(10 * slot), ms(10));
            meter.presented(now + ms(3));
        }
        assert!(meter.is_done());
        let rest = "s: 90 frames a second, each 3.00 ms (p99 3.00), 80 % within 1 ms of their slot";
        assert_eq!(readings.try_iter().collect::<Vec<_>>(), [format!("60 {rest}"), format!("90 {rest}")]);
    }
}
