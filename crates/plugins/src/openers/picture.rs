//! A build in small, and in words.

use downstack_canvas::{Canvas, Rect, Skin, extras};
use downstack_core::Board;
use downstack_profile::openers::{Build, TSpin};
use downstack_words::tr;

/// As large as fits, standing on the bottom of `area`.
pub(super) fn draw_build(canvas: &mut Canvas, area: Rect, build: &Build) {
    let rows = build.cells().map(|(cell, _)| cell.y + 1).max().unwrap_or(1);
    // A little is spare, since the grid is rounded to whole pixels.
    let width = area.width.min((area.height - 0.1) / f32::from(rows) * f32::from(Board::WIDTH));
    let grid = extras::bare_grid(canvas, area.inset((area.width - width) / 2.0, 0.0));
    let free = Skin::from(canvas.theme().accent).faded(0.45);
    for (position, content) in build.cells() {
        canvas.block(grid, position, content.map_or(free, Skin::from));
    }
}

/// What it earns.
pub(super) fn reward(build: &Build) -> &'static str {
    tr(match (build.spin, build.is_perfect_clear()) {
        (None, false) => "openers-earns-nothing",
        (None, true) => "practice-perfect-clear",
        (Some(TSpin::Single), false) => "openers-earns-single",
        (Some(TSpin::Double), false) => "openers-earns-double",
        (Some(TSpin::Triple), false) => "openers-earns-triple",
        (Some(_), true) => "openers-earns-both",
    })
}
