//! Settings, modes, themes, records and replays on disk.
//!
//! Internal to Downstack: use the `downstack` crate instead. Everything goes through a [`Store`].
//!
//! ```
//! use downstack_profile::{Choice, Record};
//! use downstack_store::Store;
//!
//! let mut store = Store::in_memory();
//! store.change_settings(|settings| settings.ghost = false);
//!
//! let table = Choice::default().table();
//! store.keep(Record { table, complete: true, ..Record::default() }, None);
//! assert!(store.records().table(table).is_some_and(|table| table.best().is_some()));
//! ```
//!
//! # Invariants
//!
//! - **The caller never waits** once the store is open. It works on copies in memory, and a worker does the disk.
//! - **Nothing a player made is lost.** A file is replaced whole or only appended to. One that cannot be read is
//!   copied before it is replaced, and one from a newer version is never rewritten.
//! - **No file stops the game.** What went wrong comes out of [`Store::poll`], in words for the player.

mod disk;
mod folders;
mod modes;
mod news;
mod openers;
mod profile;
mod reply;
mod ron_files;
mod runner;
mod storage;
mod store;
mod themes;
mod translations;
mod wake;
mod watch;
mod worker;

pub use disk::read_replay;
pub use folders::Folders;
pub use modes::{ChoiceError, find_mode, load_all as load_modes};
pub use news::News;
pub use openers::{AddedOpener, OpenerList, find_opener, load_openers};
pub use reply::{Reply, Responder};
pub use store::Store;
pub use translations::{load_translations, translations_in};
