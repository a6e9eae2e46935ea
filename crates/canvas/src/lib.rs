//! What a frame is: scenes draw on a [`Canvas`] in cell units, and the result is a [`DrawList`] in pixels.
//!
//! Internal to Downstack: use the `downstack` crate instead. There is no GPU or window here, and a frame
//! that shows no new glyph allocates nothing.

mod block_look;
mod blocks;
mod canvas;
mod draw_list;
pub mod extras;
mod geometry;
mod instances;
mod mask;
mod painter;
mod skin;
mod text;
mod two_play_areas;
mod viewport;

pub use block_look::{BlockArt, BlockLook};
pub use blocks::Grid;
pub use canvas::Canvas;
pub use draw_list::DrawList;
pub use geometry::{Point, Rect};
pub use instances::{Block, Shape};
pub use mask::{Mask, PlayArea};
pub use painter::{Painter, Written};
pub use skin::Skin;
pub use text::{GlyphImage, GlyphSheet, TextStyle};
pub use two_play_areas::two_play_areas;
pub use viewport::Viewport;
