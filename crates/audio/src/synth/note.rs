//! Everything the synthesiser needs to play one note.

use downstack_theme::Wave;

use super::Envelope;

/// A note carries its own patch, so a change of theme never alters one that is sounding.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// Seconds until it starts.
    pub delay: f32,
    /// In MIDI numbering: semitones, with middle C at 60.
    pub pitch: i32,
    /// Semitones away from `pitch` at which it starts, before sliding quickly home.
    pub bend: f32,
    pub envelope: Envelope,
    pub gain: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    pub patch: Patch,
}

/// A tone colour, as a theme's `Voice` gives it. Each number runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    pub wave: Wave,
    pub brightness: f32,
    pub resonance: f32,
    pub detune: f32,
    pub attack: f32,
    pub release: f32,
}

impl Patch {
    /// The same colour with the filter opened further, or closed if `amount` is negative.
    pub fn brightened(self, amount: f32) -> Self {
        Self { brightness: (self.brightness + amount).clamp(0.0, 1.0), ..self }
    }
}

impl From<&downstack_theme::Voice> for Patch {
    fn from(voice: &downstack_theme::Voice) -> Self {
        Self {
            wave: voice.wave,
            brightness: voice.brightness.get(),
            resonance: voice.resonance.get(),
            detune: voice.detune.get(),
            attack: voice.attack.get(),
            release: voice.release.get(),
        }
    }
}
