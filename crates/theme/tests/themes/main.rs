//! Theme files, read as a player would write them.

mod assets;
mod damage;
mod folder;
mod fonts;
mod format;
mod library;
#[path = "../../../../tests/support/mangler.rs"]
mod mangler;
mod packages;
#[cfg(unix)]
mod special_files;
mod text;
