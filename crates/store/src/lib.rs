//! Settings, modes, themes, records and replays on disk.
//!
//! Internal to Downstack: use the `downstack` crate instead. Everything goes through a [`Store`].
//!
//! ```
//! use downstack_store::{Choice, Record, Store};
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

mod controls;
mod disk;
mod fields;
mod folders;
mod menu;
mod modes;
mod records;
mod replays;
mod runner;
mod saved;
mod settings;
mod store;
mod themes;
mod wake;
mod window;
mod worker;

pub use controls::{Bindable, Bindings, Control, Key, Pad};
pub use folders::Folders;
pub use menu::MenuState;
pub use modes::{Choice, ChoiceError, Mode, Picker, Picks, without_variant};
pub use records::{Ranking, Record, Records, RoundResult, Table, TableId};
pub use replays::read_replay;
pub use settings::{
    Backend, ExternalBot, FrameCap, PresentMode, Settings, SoundSettings, VersusSettings, Video,
};
pub use store::{News, Store};
pub use window::WindowState;
