//! Cues in, sound out.
//!
//! Internal to Downstack: use the `downstack` crate instead.
//!
//! ```no_run
//! use downstack_audio::{Audio, Mood, Volumes};
//! use downstack_theme::{Cue, Theme};
//!
//! let mut audio = Audio::new();
//! audio.configure(Volumes { on: true, effects: 0.8, music: 0.6, pieces: 0.0 }, &Theme::default().sound);
//! audio.set_mood(Mood { is_playing: true, intensity: 0.2, danger: 0.0 });
//! audio.play(Cue::Clear(4), -0.5);
//! ```
//!
//! [`Audio`] notes what the game asks for in `requests`. On the audio thread, `mixer` asks `score` for the
//! notes and `synth` for their samples, or `tape` for a theme's files. A third thread, in `device`, keeps a
//! device open while sound is on.
//!
//! Invariants: no built-in sample files; the caller never waits for a device; the audio thread neither allocates,
//! frees nor waits; and while sound is off there is no device and no thread.

mod audio;
mod channel;
mod controls;
mod device;
mod mixer;
mod requests;
mod score;
mod synth;
mod tape;
#[cfg(test)]
mod tests;
mod wav;

pub use audio::Audio;
pub use controls::{Mood, Volumes};
pub use wav::write_wavs;
