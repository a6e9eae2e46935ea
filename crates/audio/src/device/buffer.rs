//! The size of the device's buffer: short, so that keys feel quick, until the computer proves too busy for that.

use std::collections::VecDeque;

/// 5 ms at 48 kHz. The system's default is often four times that.
const SHORTEST: u32 = 256;
const LONGEST: u32 = 4096;
/// Underruns in this many of the supervisor's ticks within half a minute double the buffer. A single hiccup does not.
const BAD_TICKS: usize = 3;
const WINDOW_TICKS: u64 = 120;
/// Underruns are usual while a device, and the game with it, are starting.
const SETTLING_TICKS: u64 = 8;

pub struct Buffer {
    frames: u32,
    /// Since the device was opened.
    ticks: u64,
    bad_ticks: VecDeque<u64>,
}

impl Default for Buffer {
    fn default() -> Self {
        Self { frames: SHORTEST, ticks: 0, bad_ticks: VecDeque::new() }
    }
}

impl Buffer {
    /// Starts counting afresh, and returns the size to open the device with.
    pub fn restart(&mut self) -> u32 {
        *self = Self { frames: self.frames, ..Self::default() };
        self.frames
    }

    /// Notes one tick of play, and returns whether the buffer has grown.
    pub fn grows_after(&mut self, has_underrun: bool) -> bool {
        self.ticks += 1;
        if !has_underrun || self.ticks <= SETTLING_TICKS || self.frames == LONGEST {
            return false;
        }
        self.bad_ticks.retain(|&tick| self.ticks - tick < WINDOW_TICKS);
        self.bad_ticks.push_back(self.ticks);
        if self.bad_ticks.len() < BAD_TICKS {
            return false;
        }
        self.frames *= 2;
        tracing::info!("sound keeps underrunning; its buffer is now {} frames", self.frames);
        true
    }
}
