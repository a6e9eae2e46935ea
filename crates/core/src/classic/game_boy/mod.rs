//! The Game Boy rules. [`machine`] is the order of a frame; every other module is one rule.

mod auto_shift;
mod dropping;
mod machine;
mod options;
mod randomizer;
mod rubble;
mod shapes;

pub(super) use machine::GameBoy;
pub use options::GameBoyRules;
pub(crate) use shapes::SHAPES;

pub(crate) const ROWS: i8 = 18;
pub(crate) const HIGHEST_LEVEL: u32 = 20;
