//! What the game tells the sound: how loud to be and how the game is going.

/// The player's sound settings. Each volume runs from 0 to 1, in steps that sound even.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    /// Whether there is any sound. While false, no device is open.
    pub on: bool,
    /// Moves, clears, menus and the other cues.
    pub effects: f32,
    /// The music.
    pub music: f32,
    /// The cues that name pieces.
    pub pieces: f32,
}

/// The state of play that the music follows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    /// False in menus and while paused, where the music thins to slow chords.
    pub is_playing: bool,
    /// From 0 to 1, rising with the level. The music grows busier and brighter.
    pub intensity: f32,
    /// From 0 to 1, rising with the stack. The music gains a heartbeat and stops resolving.
    pub danger: f32,
}

impl Volumes {
    pub(crate) fn clamped(self) -> Self {
        Self { on: self.on, effects: unit(self.effects), music: unit(self.music), pieces: unit(self.pieces) }
    }
}

impl Mood {
    pub(crate) fn clamped(self) -> Self {
        Self { is_playing: self.is_playing, intensity: unit(self.intensity), danger: unit(self.danger) }
    }
}

/// One NaN would circulate in the reverb for ever, so it becomes 0.
fn unit(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}
