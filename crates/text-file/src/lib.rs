//! The one way from a file to text, from RON to an error with line and remedy, and from text to a whole file.
//!
//! Internal to Downstack. It knows nothing of the game.

mod advice;
mod any_encoding;
mod decode;
pub mod draft;
mod error;
pub mod log;
mod names;
mod read;
mod regions;
mod ron_text;
mod spelling;

pub use any_encoding::TextFile;
pub use decode::{Decoded, decode, with_lf};
pub use error::FileError;
pub use names::{leads_inward, unused_name, written_path};
pub use read::{ordinary_size, read_bytes, read_ordinary, read_text};
pub use ron_text::{fault_at, parse_ron, parse_ron_sections, ron_version, to_ron};
pub use spelling::{nearest, suggest};
