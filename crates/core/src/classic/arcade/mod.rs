//! The arcade rules. [`machine`] is the order of a frame; every other module is one rule.

mod auto_shift;
mod falling;
mod grades;
mod kicks;
pub(crate) mod levels;
mod machine;
mod options;
mod randomizer;
mod scoring;
mod shapes;

pub use grades::Grade;
pub(super) use machine::Arcade;
pub use options::ArcadeRules;
pub(crate) use shapes::SHAPES;

pub(crate) const VISIBLE_ROWS: i8 = 20;
/// One hidden row gives a new piece room to turn.
pub(crate) const ROWS: i8 = VISIBLE_ROWS + 1;
