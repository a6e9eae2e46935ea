//! The Game Boy rules.

mod options;

pub use options::GameBoyRules;

pub(crate) const VISIBLE_ROWS: i8 = 18;
