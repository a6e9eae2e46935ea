//! Keeps any pile-up of notes from clipping.

use kira::Frame;

const CEILING: f32 = 0.85;
/// Frames by which the sound is delayed so that the gain can fall smoothly before a peak: 1.3 ms at 48 kHz.
const LOOKAHEAD: usize = 64;
/// Per frame. So slow that a peak is remembered to within 1 % while it crosses the lookahead.
const PEAK_DECAY: f32 = 1.0 - 1.0 / 8192.0;

pub struct Limiter {
    frames: [Frame; LOOKAHEAD],
    gains: [f32; LOOKAHEAD],
    gain_sum: f64,
    position: usize,
    peak: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            frames: [Frame::ZERO; LOOKAHEAD],
            gains: [1.0; LOOKAHEAD],
            gain_sum: LOOKAHEAD as f64,
            position: 0,
            peak: CEILING,
        }
    }

    pub fn process(&mut self, input: Frame) -> Frame {
        self.peak = (self.peak * PEAK_DECAY).max(input.left.abs()).max(input.right.abs()).max(CEILING);
        let gain = CEILING / self.peak;
        self.gain_sum += f64::from(gain) - f64::from(self.gains[self.position]);
        self.gains[self.position] = gain;
        self.frames[self.position] = input;
        self.position = (self.position + 1) % LOOKAHEAD;
        // Every gain in this mean was chosen after seeing the frame that now leaves.
        self.frames[self.position] * (self.gain_sum / LOOKAHEAD as f64) as f32
    }
}
