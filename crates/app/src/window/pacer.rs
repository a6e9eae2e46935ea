//! The slots in which frames of an animation start. Time is an argument, so tests need no clock.

use std::time::Duration;

use downstack_profile::FrameCap;

/// A display that claims anything else is not believed.
const RATES: std::ops::RangeInclusive<u32> = 20..=2000;
/// For a display that does not say.
const USUAL_RATE: u32 = 60;
/// No event tells of a new rate, or on Wayland of a move to another display, so it is asked for this often.
const DISPLAY_CHECKS_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Pacer {
    pub cap: FrameCap,
    display_rate: u32,
    next_display_check: Duration,
    next_slot: Duration,
}

impl Pacer {
    pub fn new(cap: FrameCap) -> Self {
        Self { cap, display_rate: USUAL_RATE, next_display_check: Duration::ZERO, next_slot: Duration::ZERO }
    }

    /// Call it as frames are shown, so that a still window asks nothing.
    pub fn follow_display(&mut self, now: Duration, ask_millihertz: impl FnOnce() -> Option<u32>) {
        if now >= self.next_display_check {
            self.next_display_check = now + DISPLAY_CHECKS_EVERY;
            self.set_display(ask_millihertz());
        }
    }

    pub fn set_display(&mut self, millihertz: Option<u32>) {
        let rate = millihertz.map(rounded_up).filter(|rate| RATES.contains(rate)).unwrap_or(USUAL_RATE);
        if std::mem::replace(&mut self.display_rate, rate) != rate {
            tracing::info!("the display refreshes at {rate} Hz");
        }
    }

    pub fn next_slot(&self) -> Duration {
        self.next_slot
    }

    /// From one slot to the next; zero with no cap.
    pub fn interval(&self) -> Duration {
        match self.cap {
            FrameCap::Uncapped => Duration::ZERO,
            FrameCap::Display => Duration::from_secs(1) / self.display_rate,
            FrameCap::Fixed(rate) => Duration::from_secs(1) / rate,
        }
    }

    /// A frame started at `now`, in its slot or, for a key, ahead of it.
    pub fn frame_started(&mut self, now: Duration) {
        let interval = self.interval();
        if now >= self.next_slot + interval {
            // After a rest or a stall, start afresh rather than rush to catch up.
            self.next_slot = now + interval;
        } else if now >= self.next_slot {
            // Counted from the slot and not from now, so that late wake-ups do not add up.
            self.next_slot += interval;
        }
    }
}

/// A cap just under the display's rate would miss a refresh now and then.
fn rounded_up(millihertz: u32) -> u32 {
    let hertz = millihertz.div_ceil(1000);
    // Windows drops the fraction, and reports 59.94 as 59 and 143.86 as 143.
    let is_usual = |rate: u32| rate.is_multiple_of(5) || rate.is_multiple_of(12);
    hertz + u32::from(millihertz.is_multiple_of(1000) && !is_usual(hertz) && is_usual(hertz + 1))
}
