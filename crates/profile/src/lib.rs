//! What a player owns, as plain data: controls, settings, modes and records, and the text that each is stored as.
//!
//! Internal to Downstack: use the `downstack` crate instead. Nothing here opens a file or starts a thread.

mod controls;
pub mod document;
mod fields;
mod menu;
mod modes;
pub mod openers;
mod records;
mod saved;
mod selector;
mod settings;
mod window;

pub use controls::{Bindable, Bindings, Control, Key, Pad};
pub use menu::MenuState;
pub use modes::{BUILT_IN_KICKS, Choice, Mode, Pack, parse_kicks};
pub use records::{
    Detail, Ranking, Record, Records, RecordsBuilder, RoundResult, Table, TableId, Verdict, line,
};
pub use saved::Saved;
pub use selector::{Labelled, Picks, Selector};
pub use settings::{
    Backend, ExternalBot, FigureLevel, FrameCap, KeyNames, PresentMode, Settings, SoundSettings,
    VersusSettings, Video,
};
pub use window::WindowState;
