//! Theme files, read as a player would write them.

mod folder;
mod fonts;
mod format;
mod library;
