//! A soft hall, made of eight delay lines that feed one another.

use std::f32::consts::TAU;

use kira::Frame;

/// In seconds. No two are in a simple ratio, so their echoes never line up into a ring.
const DELAYS: [f32; 8] = [0.0431, 0.0533, 0.0617, 0.0739, 0.0857, 0.0971, 0.1093, 0.1277];
/// Seconds for the tail to fall by 60 dB.
const DECAY_TIME: f32 = 2.6;
/// In hertz. Treble above this dies sooner, as it does in a room.
const DAMPING: f32 = 3500.0;
/// The lines are made long enough for this rate, so a change of device needs no allocation.
const HIGHEST_RATE: f32 = 192_000.0;

pub struct Reverb {
    lines: [Line; DELAYS.len()],
    damping: f32,
}

struct Line {
    samples: Vec<f32>,
    length: usize,
    position: usize,
    feedback: f32,
    damped: f32,
}

impl Reverb {
    /// Silent until `set_dt` is called.
    pub fn new() -> Self {
        let lines = DELAYS.map(|delay| Line {
            samples: vec![0.0; (delay * HIGHEST_RATE) as usize],
            length: 1,
            position: 0,
            feedback: 0.001_f32.powf(delay / DECAY_TIME),
            damped: 0.0,
        });
        Self { lines, damping: 0.0 }
    }

    /// Sets the seconds between frames.
    pub fn set_dt(&mut self, dt: f32) {
        self.damping = 1.0 - (-TAU * DAMPING * dt).exp();
        for (line, delay) in self.lines.iter_mut().zip(DELAYS) {
            line.length = ((delay / dt) as usize).clamp(1, line.samples.len());
        }
    }

    /// Returns the echoes alone. Even lines serve the left ear and odd lines the right.
    pub fn process(&mut self, input: Frame) -> Frame {
        let mut ears = [0.0; 2];
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.damped += self.damping * (line.samples[line.position] * line.feedback - line.damped);
            // A tail left to decay into subnormal numbers is many times slower to compute.
            if line.damped.abs() < 1e-12 {
                line.damped = 0.0;
            }
            ears[index % 2] += line.damped;
        }
        // A Householder reflection: it scatters each line into all the others and keeps their energy.
        let scattered = (ears[0] + ears[1]) * 2.0 / DELAYS.len() as f32;
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.samples[line.position] = line.damped - scattered + [input.left, input.right][index % 2];
            line.position = if line.position + 1 < line.length { line.position + 1 } else { 0 };
        }
        Frame::new(ears[0], ears[1]) * 0.25
    }
}
