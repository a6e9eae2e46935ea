//! Drawing that only the built-in scenes do.
//!
//! These are functions because every method of [`Canvas`] and its kin is public API, and so kept for good.

use downstack_theme::{Colour, palette_at};

pub use crate::blocks::{bare_grid, board_with};
use crate::canvas::Veil;
use crate::instances::ink;
pub use crate::mask::{play_area, preview, wide_play_area};
pub use crate::skin::spent;
use crate::viewport::hairline;
use crate::{Canvas, Point, Rect, Shape};

/// Gives later blocks the theme's colours for `level`. A frame starts with the plain colours.
pub fn set_level(canvas: &mut Canvas, level: u32) {
    canvas.palette = palette_at(canvas.theme, level);
}

/// Covers all that has been drawn with `colour`, which may be translucent. Nothing under it can be clicked.
///
/// Blocks drawn afterwards lie in front of it, and of all else drawn before the last of them. Since a
/// frame draws blocks only once, those under the veil then become plain boxes of their colour.
pub fn veil(canvas: &mut Canvas, colour: Colour) {
    canvas.targets.clear();
    canvas.veil = Veil::OverBlocks;
    canvas.in_front(|canvas| canvas.rect(canvas.bounds(), 0.0, colour));
}

/// The nearest length to `length` that is a whole number of pixels.
pub fn snap(canvas: &Canvas, length: f32) -> f32 {
    (length * canvas.viewport.cell()).round() / canvas.viewport.cell()
}

/// Draws a sharp horizontal hairline, starting at `from`.
pub fn rule(canvas: &mut Canvas, from: Point, length: f32, colour: Colour) {
    let (corner, size) = canvas.viewport.snap(Rect::new(from.x, from.y, length, 0.0));
    canvas.push(Shape::rounded(corner, size.with_y(hairline(canvas.viewport.cell())), 0.0, ink(colour)));
}

/// Fills from a line down to `floor`: one slice of a graph.
pub fn area_under(canvas: &mut Canvas, from: Point, to: Point, floor: f32, colour: Colour) {
    let (from, to) = (canvas.viewport.to_pixels(from), canvas.viewport.to_pixels(to));
    canvas.push(Shape::area_under(from, to, (floor * canvas.viewport.cell()).round(), ink(colour)));
}
