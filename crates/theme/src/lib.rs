//! Themes as plain data.
//!
//! Internal to Downstack: use the `downstack` crate instead. This crate knows nothing of pieces, windows
//! or GPUs.

mod colour;
mod contrast;
mod cue;
mod error;
mod font;
mod fraction;
mod layers;
mod library;
mod loading;
mod sound;
mod source;
mod theme;

pub use colour::Colour;
pub use contrast::contrast_warnings;
pub use cue::Cue;
pub use error::ThemeError;
pub use font::Font;
pub use fraction::Fraction;
pub use library::{Library, Loaded};
pub use sound::{Note, Scale, Sound, Tempo, Voice, Wave};
pub use theme::{BlockStyle, Blocks, Boxes, Effects, Ghost, PieceColours, Theme, palette_at};
