//! Themes as plain data.
//!
//! Internal to Downstack: use the `downstack` crate instead. This crate knows nothing of pieces, windows
//! or GPUs.

mod asset;
mod backdrop;
mod colour;
mod contrast;
mod cue;
mod effects;
mod error;
mod figures;
mod files;
mod font;
mod fraction;
mod installing;
mod layers;
mod library;
mod loading;
mod package;
mod picture;
mod recording;
mod shader;
mod skin;
mod sound;
mod source;
mod theme;

pub use backdrop::{Backdrop, program_of};
pub use colour::Colour;
pub use contrast::contrast_warnings;
pub use cue::Cue;
pub use effects::{EffectStyles, Effects, Light, Multiple, Particles};
pub use error::ThemeError;
pub use figures::{Figure, Figures, Places};
pub use font::Font;
pub use fraction::Fraction;
pub use library::{Library, Loaded};
pub use package::{MAIN_FILE, files_in_zip};
pub use picture::{Picture, PictureError, pixels_of, shrunk};
pub use recording::{Recording, SoundSlot};
pub use shader::{BUILT_IN_SHADERS, Shader};
pub use sound::{Note, Scale, Sound, Tempo, Voice, Wave};
pub use theme::{BlockStyle, Blocks, Boxes, Ghost, Lettering, PieceColours, Theme, palette_at};
