//! Which notes to play: the cues, the pieces' motifs and the music.

mod effects;
mod key;
mod melody;
mod music;
mod pieces;

use downstack_theme::{Scale, Sound};

pub use effects::effect_notes;
pub use key::Key;
pub use music::Composer;
pub use pieces::announcement_notes;

use crate::synth::Patch;

/// A theme's `Sound`, as plain numbers that can be copied to the audio thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub key: Key,
    pub beats_per_minute: f32,
    pub bleeps: Patch,
    pub music: Patch,
}

impl From<&Sound> for Style {
    fn from(sound: &Sound) -> Self {
        Self {
            key: Key::new(sound.key.semitones().into(), sound.scale),
            beats_per_minute: sound.tempo.get() as f32,
            bleeps: Patch::from(&sound.bleeps),
            music: Patch::from(&sound.music),
        }
    }
}

impl Default for Style {
    /// Stands in until a theme is given.
    fn default() -> Self {
        let patch = Patch::default();
        Self { key: Key::new(0, Scale::Minor), beats_per_minute: 80.0, bleeps: patch, music: patch }
    }
}
