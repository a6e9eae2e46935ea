//! The NES rules.

mod options;

pub use options::{NesRules, Region};

pub(crate) const VISIBLE_ROWS: i8 = 20;
