//! Reading and writing that survive a kill, a full disk and a second copy of the game.

mod document;
mod files;
mod merge;
mod salvage;
mod sweep;

pub use document::{Document, DocumentFile};
pub use files::{copy_path, create_folder_of, is_missing, lock, lock_shared, replace};
pub use merge::{Change, merge_map};
pub use sweep::sweep;
