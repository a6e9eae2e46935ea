//! The arcade rules.

mod grades;
mod options;

pub use grades::Grade;
pub use options::ArcadeRules;

pub(crate) const VISIBLE_ROWS: i8 = 20;
