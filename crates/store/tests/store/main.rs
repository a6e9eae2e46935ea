//! The store, used as the game uses it, on real folders.

mod command_line;
mod damage;
mod formats;
mod home;
mod kicks;
mod kills;
mod log_text;
mod mangled;
#[path = "../../../../tests/support/mangler.rs"]
mod mangler;
mod mode_files;
mod modes;
mod openers;
mod packs;
mod records;
mod saved;
mod settings;
#[cfg(unix)]
mod special_files;
mod text;
mod themes;
