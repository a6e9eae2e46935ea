//! The slots in which frames of an animation start. Time is an argument, so tests need no clock.

use std::time::Duration;

use downstack_store::FrameCap;

/// A display that claims anything else is not believed.
const RATES: std::ops::RangeInclusive<u32> = 20..=2000;
/// For a display that does not say.
const USUAL_RATE: u32 = 60;

pub(super) struct Pacer {
    pub cap: FrameCap,
    display_rate: u32,
    next_slot: Duration,
}

impl Pacer {
    pub fn new(cap: FrameCap) -> Self {
        Self { cap, display_rate: USUAL_RATE, next_slot: Duration::ZERO }
    }

    pub fn set_display(&mut self, millihertz: Option<u32>) {
        // Rounded up: a cap just under the display's rate would miss a refresh now and then.
        let rate = millihertz.map(|millihertz| millihertz.div_ceil(1000));
        self.display_rate = rate.filter(|rate| RATES.contains(rate)).unwrap_or(USUAL_RATE);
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
