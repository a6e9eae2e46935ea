//! Themes as plain data, and the one reader of the RON files that people edit.
//!
//! Internal to Downstack: use the `downstack` crate instead. This crate knows nothing of pieces, windows
//! or GPUs.

mod colour;
mod fraction;
mod layers;
pub mod ron_file;
mod theme;

pub use colour::Colour;
pub use fraction::Fraction;
pub use theme::{BlockStyle, Blocks, Ghost, PieceColours, Theme, ThemeError};
