//! The parts that screens are built from.

mod button;
mod chips;
mod graph;
mod hints;
mod list;
mod logo;
mod page;
mod ready_made;
mod slider;

pub(crate) use button::draw_button;
pub(crate) use chips::Chips;
pub(crate) use graph::{Graph, draw_curve, draw_trend};
pub use hints::Hint;
pub(crate) use hints::draw_hints;
pub(crate) use list::List;
pub(crate) use logo::{Logo, draw_logo};
pub use page::page;
pub(crate) use page::{Page, PageShape};
pub use ready_made::{Menu, Picker};
pub(crate) use slider::Slider;
