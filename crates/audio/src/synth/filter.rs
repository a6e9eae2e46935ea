//! A resonant low-pass filter.

use std::f32::consts::PI;

/// A state-variable filter with trapezoidal integrators, which stays stable however its cutoff is swept.
#[derive(Clone, Copy, Default)]
pub struct LowPass {
    integrator_gain: f32,
    feedback_scale: f32,
    band_state: f32,
    low_state: f32,
}

impl LowPass {
    /// `cutoff` is in cycles per sample, and `q` is the gain at the cutoff.
    pub fn tune(&mut self, cutoff: f32, q: f32) {
        // The tangent runs away to infinity at half the sample rate.
        self.integrator_gain = (PI * cutoff.min(0.45)).tan();
        self.feedback_scale = 1.0 / (1.0 + self.integrator_gain * (self.integrator_gain + 1.0 / q));
    }

    /// What becomes of the power of a tone at `ratio` times the cutoff.
    pub fn power_gain(ratio: f32, q: f32) -> f32 {
        1.0 / ((1.0 - ratio * ratio).powi(2) + (ratio / q).powi(2))
    }

    pub fn process(&mut self, input: f32) -> f32 {
        let band = self.feedback_scale * (self.band_state + self.integrator_gain * (input - self.low_state));
        let low = self.low_state + self.integrator_gain * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        low
    }
}
