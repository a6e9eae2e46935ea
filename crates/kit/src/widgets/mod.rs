//! The parts that screens are built from. Each widget owns its clickable ids, so any can stand side by side.

mod button;
mod chips;
mod click_ids;
mod graph;
mod hint;
mod legend;
mod list;
mod page;
mod ready_made;
mod scrollbar;
mod slider;
mod text_field;
mod tiles;

pub use button::{draw_button, draw_button_for};
pub use chips::Chips;
pub use click_ids::ClickIds;
pub use graph::{Graph, draw_curve, draw_trend};
pub use hint::Hint;
pub use legend::Legend;
pub use list::List;
pub use page::{Page, PageShape, page};
pub use ready_made::{Menu, Picker};
pub use slider::Slider;
pub use text_field::TextField;
pub use tiles::{TileLayout, Tiles};
