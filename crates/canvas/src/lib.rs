//! What a frame is: scenes draw on a [`Canvas`] in cell units, and the result is a [`DrawList`] in pixels.
//!
//! Internal to Downstack: use the `downstack` crate instead. There is no GPU or window here, and a frame
//! that shows no new glyph allocates nothing.

mod backdrop;
mod block_look;
mod blocks;
mod canvas;
mod draw_list;
pub mod extras;
mod geometry;
mod inset;
mod instances;
mod mask;
mod painter;
mod pictures;
mod skin;
mod text;
mod two_play_areas;
mod typing;
mod viewport;

pub use backdrop::BackdropInputs;
pub use block_look::{BlockArt, BlockLook};
pub use blocks::Grid;
pub use canvas::Canvas;
pub use draw_list::DrawList;
pub use geometry::{Point, Rect};
pub use instances::{Block, Bounds, Shape, overlap};
pub use mask::{Mask, PlayArea};
pub use painter::{Painter, Written};
pub use pictures::PictureSheet;
pub use skin::Skin;
pub use text::{GlyphImage, GlyphSheet, TextStyle};
pub use two_play_areas::two_play_areas;
pub use typing::Preedit;
pub use viewport::Viewport;
