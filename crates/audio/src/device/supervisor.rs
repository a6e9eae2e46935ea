//! Opens the device while sound is on, and opens it again when it goes quiet or needs a longer buffer.
//!
//! kira moves to another device by itself, but gives up for good if there is none at that moment, and its
//! thread panics if the new one fails to open. Either way nothing pulls sound any more, so that is the
//! symptom watched for here, along with a device that takes sound and fails to play it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use super::buffer::Buffer;
use super::{Device, Health, Link};

/// Time is counted in ticks rather than read from a clock, so waking from sleep does not look like a stall.
const TICK: Duration = Duration::from_millis(250);
/// Long enough for kira to change device, or for wireless headphones to wake.
const STALL_TICKS: u32 = 8;
/// A device must play this long to count as back, so one that keeps failing is reported only once.
const RECOVERY_TICKS: u32 = 4;
/// Retries slow down to this.
const LONGEST_RETRY_TICKS: u32 = 20;
/// kira holds a closed device for up to half a second, and some cannot be opened twice.
const REOPEN_TICKS: u32 = 2;

const NO_DEVICE: &str = "No sound device was found; sound will start when there is one.";
const LOST_DEVICE: &str = "The sound device was lost; sound will return when it does.";

pub struct Supervisor<D> {
    link: Link,
    device: D,
    state: State,
    buffer: Buffer,
    was_pulled: Arc<AtomicBool>,
    /// Since sound last played steadily.
    failures: u32,
    /// Whether sound was already off at the last tick, and so has had time to fade.
    has_faded: bool,
}

#[derive(Clone, Copy)]
enum State {
    Closed { ticks_to_retry: u32 },
    Open { steady_ticks: u32, silent_ticks: u32 },
}

impl<D: Device> Supervisor<D> {
    pub fn new(link: Link, device: D) -> Self {
        let state = State::Closed { ticks_to_retry: 0 };
        Self {
            link,
            device,
            state,
            buffer: Buffer::default(),
            was_pulled: Arc::default(),
            failures: 0,
            has_faded: false,
        }
    }

    /// Returns once sound is off and the device is closed.
    pub fn run(mut self) {
        while self.tick().is_continue() {
            thread::sleep(TICK);
        }
    }

    pub fn tick(&mut self) -> ControlFlow<()> {
        if !self.link.is_on() {
            return self.wind_down();
        }
        self.has_faded = false;
        match self.state {
            State::Closed { ticks_to_retry: 0 } => self.open(),
            State::Closed { ticks_to_retry } => {
                self.state = State::Closed { ticks_to_retry: ticks_to_retry - 1 }
            }
            State::Open { steady_ticks, silent_ticks } => self.watch(steady_ticks, silent_ticks),
        }
        ControlFlow::Continue(())
    }

    fn open(&mut self) {
        // Different music each time.
        let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        self.was_pulled = Arc::default();
        match self.device.open(self.link.connect(seed, self.was_pulled.clone()), self.buffer.restart()) {
            Ok(()) => self.state = State::Open { steady_ticks: 0, silent_ticks: 0 },
            Err(cause) => self.fail(NO_DEVICE, &cause),
        }
    }

    fn watch(&mut self, steady_ticks: u32, silent_ticks: u32) {
        let health = self.device.health();
        if silent_ticks == STALL_TICKS || health == Health::Failing {
            self.device.close();
            self.fail(LOST_DEVICE, "the device stopped playing");
        } else if self.buffer.grows_after(health == Health::Underran) {
            self.device.close();
            self.state = State::Closed { ticks_to_retry: REOPEN_TICKS };
        } else if !self.was_pulled.swap(false, Ordering::Relaxed) {
            self.state = State::Open { steady_ticks: 0, silent_ticks: silent_ticks + 1 };
        } else if steady_ticks < RECOVERY_TICKS {
            self.state = State::Open { steady_ticks: steady_ticks + 1, silent_ticks: 0 };
        } else {
            self.failures = 0;
            self.link.set_problem(None);
        }
    }

    fn fail(&mut self, problem: &'static str, cause: &str) {
        if self.failures == 0 {
            tracing::info!("no sound: {cause}");
            self.link.set_problem(Some(problem));
        }
        self.failures = self.failures.saturating_add(1);
        self.state =
            State::Closed { ticks_to_retry: self.failures.saturating_mul(2).min(LONGEST_RETRY_TICKS) };
    }

    fn wind_down(&mut self) -> ControlFlow<()> {
        if matches!(self.state, State::Open { .. }) {
            if !std::mem::replace(&mut self.has_faded, true) {
                return ControlFlow::Continue(());
            }
            self.device.close();
        }
        self.state = State::Closed { ticks_to_retry: 0 };
        self.failures = 0;
        self.link.set_problem(None);
        if self.link.resign_if_off() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
