//! The parts that screens are built from.

mod graph;
mod hints;
mod list;
mod logo;
mod page;
mod picker;

pub(crate) use graph::{Graph, draw_curve};
pub use hints::Hint;
pub(crate) use hints::draw_hints;
pub(crate) use list::List;
pub(crate) use logo::{Logo, draw_logo};
pub(crate) use page::{Page, PageShape};
pub(crate) use picker::Picker;
