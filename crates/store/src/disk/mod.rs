//! Reading and writing that survive a kill, a full disk and a second copy of the game.

mod document;
mod files;
mod merge;
mod salvage;

pub use document::{Document, DocumentFile};
pub use files::{copy_path, create_folder_of, is_missing, lock, read, replace};
pub use merge::{Change, merge_map};
