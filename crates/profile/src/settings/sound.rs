//! What is heard, and how loudly.

/// The sound settings. Volumes run from 0 to [`Self::MAX_VOLUME`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundSettings {
    /// Whether there is any sound at all.
    pub on: bool,
    /// The volume of the effects.
    pub effects: u8,
    /// The volume of the music.
    pub music: u8,
    /// The volume of the cues that name pieces.
    pub pieces: u8,
    /// Whether each next piece has a cue.
    pub announce: bool,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { on: false, effects: 80, music: 60, pieces: 80, announce: false }
    }
}

impl SoundSettings {
    /// The loudest volume.
    pub const MAX_VOLUME: u8 = 100;

    pub(super) fn clamp(&mut self) {
        for volume in [&mut self.effects, &mut self.music, &mut self.pieces] {
            *volume = (*volume).min(Self::MAX_VOLUME);
        }
    }
}
