//! The rest of the drawing that the built-in scenes do: play areas, light, graphs and typing.

use downstack_theme::{BlockStyle, Colour, palette_at};
use glam::Vec2;

use crate::blocks::well_margin;
pub use crate::blocks::{bare_grid, board_with};
use crate::canvas::Veil;
pub use crate::inset::within;
use crate::instances::{bounds_of, ink};
pub use crate::mask::{play_area, preview, push_well_down, wide_play_area};
pub use crate::skin::spent;
pub use crate::typing::{caret_offset, preedit, set_typing_area, text_span};
use crate::viewport::hairline;
use crate::{Canvas, Grid, Point, Rect, Shape};

/// Gives the backdrop `level`, and later blocks the theme's colours for it. A frame starts with the plain colours.
pub fn set_level(canvas: &mut Canvas, level: u32) {
    set_palette(canvas, level);
    canvas.list.backdrop_inputs.level = level as f32;
    canvas.list.backdrop_inputs.set_pieces(canvas.palette);
}

/// As [`set_level`], for blocks alone.
pub fn set_palette(canvas: &mut Canvas, level: u32) {
    canvas.palette = palette_at(canvas.theme, level);
}

/// Tells the backdrop the seconds since launch. With 0, as a frame starts, it stands still.
pub fn set_time(canvas: &mut Canvas, seconds: f32) {
    canvas.list.backdrop_inputs.time = seconds;
}

/// Tells the backdrop how near the top the stack is, from 0 to 1.
pub fn set_danger(canvas: &mut Canvas, danger: f32) {
    canvas.list.backdrop_inputs.danger = danger;
}

/// Tells the backdrop of the last clear: the seconds since, its rows, and how great a deed it was.
pub fn set_last_clear(canvas: &mut Canvas, since: f32, lines: u8, power: f32) {
    canvas.list.backdrop_inputs.set_clear(since, lines, power);
}

/// Lets the backdrop show through all of this frame, from 1 for not at all to 0 for wholly.
pub fn set_opacity(canvas: &mut Canvas, opacity: f32) {
    canvas.list.opacity = opacity.clamp(0.0, 1.0);
}

/// Like [`Canvas::glow`] in the first colour, with a thin line of the second next to `area`.
pub fn rimmed_glow(canvas: &mut Canvas, area: Rect, radius: f32, reach: f32, [light, rim]: [Colour; 2]) {
    if light.to_rgba()[3] > 0 || rim.to_rgba()[3] > 0 {
        let strips = canvas.rounded(area, radius, light).glow(reach * canvas.viewport.cell(), ink(rim));
        strips.into_iter().for_each(|strip| canvas.push(strip));
    }
}

/// Draws a small square that is turned by `radians`, and not held to whole pixels.
pub fn shard(canvas: &mut Canvas, centre: Point, side: f32, radians: f32, colour: Colour) {
    let (centre, side) = (canvas.viewport.to_pixels(centre), side * canvas.viewport.cell());
    let radius =
        side * canvas.theme.blocks.radius.get() * f32::from(canvas.theme.blocks.style != BlockStyle::Pixel);
    canvas.push(Shape::turned(centre, Vec2::splat(side), Vec2::from_angle(radians), radius, ink(colour)));
}

/// Draws a round light that has faded away at a distance of `reach`.
pub fn spark(canvas: &mut Canvas, centre: Point, reach: f32, colour: Colour) {
    let (centre, reach) = (canvas.viewport.to_pixels(centre), reach * canvas.viewport.cell());
    let mut light = Shape::turned(centre, Vec2::ZERO, Vec2::X, 0.0, ink(colour)).glow(reach, ink(colour))[0];
    light.bounds = bounds_of(centre - reach, centre + reach);
    canvas.push(light);
}

/// The outside of the edge of a well.
pub fn well_outline(canvas: &Canvas, grid: Grid) -> Rect {
    let margin = well_margin(canvas.viewport.cell()) / canvas.viewport.cell();
    grid.bounds().inset(-margin, -margin)
}

/// Covers all that has been drawn with `colour`, which may be translucent. Nothing under it can be clicked.
///
/// Blocks drawn afterwards lie in front of it, and of all else drawn before the last of them. Since a
/// frame draws blocks only once, those under the veil then become plain boxes of their colour.
pub fn veil(canvas: &mut Canvas, colour: Colour) {
    canvas.targets.clear();
    *canvas.typing_area = None;
    canvas.veil = Veil::OverBlocks;
    canvas.in_front(|canvas| canvas.rect(canvas.bounds(), 0.0, colour));
}

/// How far above the bottom of `window` the row of keys is: midway to the bottom of the well, while that is near.
pub fn keys_rise(window: Rect) -> f32 {
    ((window.height - 22.0) / 4.0).min(1.5)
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

/// The colour that blocks of `skin` are drawn in now.
pub fn colour_of(canvas: &Canvas, skin: impl Into<crate::Skin>) -> Colour {
    skin.into().colour(canvas.palette)
}

/// The side of a cell, in pixels.
pub fn cell_pixels(canvas: &Canvas) -> f32 {
    canvas.viewport.cell()
}
