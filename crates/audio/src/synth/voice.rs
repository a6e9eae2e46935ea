//! One sounding note: two oscillators, through a filter, through an envelope.

use std::f32::consts::FRAC_PI_4;

use kira::Frame;

use super::envelope::ease;
use super::filter::LowPass;
use super::oscillator::Oscillator;
use super::{Note, blend};

/// A bend loses two thirds of its distance in this many seconds.
const BEND_TIME: f32 = 0.012;
/// In semitones. Any wider sounds out of tune rather than warm.
const WIDEST_DETUNE: f32 = 0.2;
/// In hertz. Keeps the brightest patch from turning shrill on high notes.
const HIGHEST_CUTOFF: f32 = 7000.0;

pub struct Voice {
    note: Note,
    /// Seconds since the note started; negative while it waits. An `f32` would drift over a long chord.
    age: f64,
    main: Oscillator,
    detuned: Oscillator,
    filter: LowPass,
    /// Falls from 1 to 0 once the note is cut short.
    fade: f32,
    fade_per_second: f32,
}

impl Voice {
    /// `dt` is the seconds between frames.
    pub fn new(note: Note, dt: f32) -> Self {
        let highest_step = hertz(note.pitch as f32 + note.bend.max(0.0) + WIDEST_DETUNE) * dt;
        Self {
            note,
            age: -f64::from(note.delay),
            main: Oscillator::new(note.patch.wave, highest_step, 0.0),
            // A quarter cycle apart, the two start by neither doubling nor cancelling each other.
            detuned: Oscillator::new(note.patch.wave, highest_step, 0.25),
            filter: LowPass::default(),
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
        let (age, duration) = (self.age as f32, out.len() as f32 * dt);
        let start_level = self.level();
        self.age += f64::from(duration);
        self.fade = (self.fade - self.fade_per_second * duration).max(0.0);
        if self.age <= 0.0 {
            return;
        }

        let Note { pitch, bend, pan, patch, .. } = self.note;
        let pitch = pitch as f32 + bend * (-age.max(0.0) / BEND_TIME).exp();
        let spread = patch.detune * WIDEST_DETUNE;
        // The louder oscillator strays less, which keeps the pair centred on the pitch.
        let (main_step, detuned_step) =
            (hertz(pitch - 0.15 * spread) * dt, hertz(pitch + 0.85 * spread) * dt);
        let detuned_gain = (patch.detune * 2.0).min(0.4);
        self.filter.tune(self.cutoff(hertz(pitch), age) * dt, blend(0.6, 3.0, patch.resonance));

        // Resonance and the second oscillator both add power; take it back so patches are equally loud.
        let gain = self.note.gain / (1.0 + 0.6 * patch.resonance + detuned_gain.powi(2)).sqrt();
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let placement = Frame::new(left, right) * gain;
        let level_step = (self.level() - start_level) / out.len() as f32;
        for (index, frame) in out.iter_mut().enumerate() {
            let raw = self.main.advance(main_step) + detuned_gain * self.detuned.advance(detuned_step);
            *frame += placement * (self.filter.process(raw) * (start_level + level_step * index as f32));
        }
    }

    fn level(&self) -> f32 {
        self.note.envelope.level(self.age as f32) * ease(self.fade)
    }

    /// Follows the pitch, so every note has one colour, and closes as the note dies, as a string's would.
    fn cutoff(&self, frequency: f32, age: f32) -> f32 {
        let openness = self.note.patch.brightness * blend(0.45, 1.0, self.note.envelope.level(age));
        (frequency * (1.0 + 3.5 * openness).exp2()).min(HIGHEST_CUTOFF)
    }
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}
