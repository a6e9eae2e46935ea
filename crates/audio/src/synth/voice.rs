//! One sounding note: two oscillators, through a filter, through an envelope.

use std::f32::consts::FRAC_PI_4;

use kira::Frame;

use super::envelope::ease;
use super::filter::LowPass;
use super::oscillator::{Oscillator, amplitude};
use super::{Note, Patch, blend};

/// A bend loses two thirds of its distance in this many seconds.
const BEND_TIME: f32 = 0.012;
/// In semitones. Any wider sounds out of tune rather than warm.
const WIDEST_DETUNE: f32 = 0.2;
/// In hertz. Keeps the brightest patch from turning shrill on high notes.
const HIGHEST_CUTOFF: f32 = 7000.0;
/// In hertz. Keeps the darkest patch's low notes audible on small speakers.
const LOWEST_CUTOFF: f32 = 220.0;

pub struct Voice {
    note: Note,
    /// Seconds since the note started; negative while it waits. An `f32` would drift over a long chord.
    age: f64,
    main: Oscillator,
    detuned: Oscillator,
    filter: LowPass,
    /// The gain in each ear.
    placement: Frame,
    /// Falls from 1 to 0 once the note is cut short.
    fade: f32,
    fade_per_second: f32,
}

impl Voice {
    /// `dt` is the seconds between frames.
    pub fn new(note: Note, dt: f32) -> Self {
        let highest_step = hertz(note.pitch as f32 + note.bend.max(0.0) + WIDEST_DETUNE) * dt;
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            note,
            age: -f64::from(note.delay),
            main: Oscillator::new(note.patch.wave, highest_step, 0.0),
            // A quarter cycle apart, the two start by neither doubling nor cancelling each other.
            detuned: Oscillator::new(note.patch.wave, highest_step, 0.25),
            filter: LowPass::default(),
            placement: Frame::new(left, right) * (note.gain / power(note).sqrt()),
            fade: 1.0,
            fade_per_second: 0.0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.fade <= 0.0 || self.age as f32 >= self.note.envelope.length()
    }

    /// Ends the note within `seconds`, or at once if it has yet to start.
    pub fn fade_out(&mut self, seconds: f32) {
        self.fade_per_second = 1.0 / seconds;
        if self.age <= 0.0 {
            self.fade = 0.0;
        }
    }

    /// Adds the next block of the note to `out`.
    pub fn add_to(&mut self, out: &mut [Frame], dt: f32) {
        let age = self.age as f32;
        self.age += f64::from(out.len() as f32 * dt);
        if self.age <= 0.0 {
            return;
        }

        let Note { pitch, bend, envelope, patch, .. } = self.note;
        let pitch = pitch as f32 + bend * (-age.max(0.0) / BEND_TIME).exp();
        let spread = patch.detune * WIDEST_DETUNE;
        // The louder oscillator strays less, which keeps the pair centred on the pitch.
        let main_step = hertz(pitch - 0.1 * spread) * dt;
        let detuned_step = hertz(pitch + 0.9 * spread) * dt;
        self.filter.tune(cutoff(patch, hertz(pitch), envelope.decay(age)) * dt, q(patch));

        for (index, frame) in out.iter_mut().enumerate() {
            self.fade = (self.fade - self.fade_per_second * dt).max(0.0);
            let level = envelope.level(age + index as f32 * dt) * ease(self.fade);
            let raw = self.main.advance(main_step) + detuned_gain(patch) * self.detuned.advance(detuned_step);
            *frame += self.placement * (self.filter.process(raw) * level);
        }
    }
}

/// The power that leaves the filter, where a plain sine has 1. Dividing it out makes patches equally loud.
fn power(note: Note) -> f32 {
    let (patch, frequency) = (note.patch, hertz(note.pitch as f32));
    let cutoff = cutoff(patch, frequency, 1.0);
    let (mut before, mut after) = (0.0, 0.0);
    for harmonic in 1..=16 {
        let power = amplitude(patch.wave, harmonic).powi(2);
        before += power;
        after += power * LowPass::power_gain(harmonic as f32 * frequency / cutoff, q(patch));
    }
    after / before * (1.0 + detuned_gain(patch).powi(2))
}

/// Follows the pitch, so every note has one colour, and closes as the note dies, as a string's would.
fn cutoff(patch: Patch, frequency: f32, decay: f32) -> f32 {
    let openness = patch.brightness * blend(0.45, 1.0, decay);
    (frequency * (1.0 + 3.5 * openness).exp2()).clamp(LOWEST_CUTOFF, HIGHEST_CUTOFF)
}

fn q(patch: Patch) -> f32 {
    blend(0.6, 3.0, patch.resonance)
}

/// Well under the main oscillator's, or their beating would sound like a tremolo.
fn detuned_gain(patch: Patch) -> f32 {
    (patch.detune * 1.5).min(0.3)
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}
