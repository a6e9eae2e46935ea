//! The NES rules. [`machine`] is the order of a frame; every other module is one rule.

mod auto_shift;
mod dropping;
mod levels;
mod machine;
mod options;
mod randomizer;
mod rubble;
mod scoring;
pub(super) mod shapes;
mod stacking;
mod timing;

pub(super) use machine::Nes;
pub use options::{NesRules, Region};
pub(crate) use shapes::SHAPES;

pub(crate) const ROWS: i8 = 20;
