use glam::{UVec2, Vec2};

use crate::{Point, Rect};

/// The least that any scene may count on, in cells: the play area, three rows above it and the keys below.
const LEAST_ROOM: Vec2 = Vec2::new(21.5, 24.5);

/// A UI scale stops here, where type reaches its smallest size.
const LEGIBLE_CELL: f32 = 19.0;

/// The window's size, and how many pixels a cell takes in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pixels: UVec2,
    cell: f32,
}

impl Viewport {
    /// The viewport of a window of this many physical pixels.
    ///
    /// The cell follows the window alone, so the display's scale factor cannot blur or misplace anything.
    pub fn new(width: u32, height: u32) -> Self {
        Self { pixels: UVec2::new(width, height).max(UVec2::ONE), cell: 1.0 }.scaled(1.0)
    }

    /// The same window with cells `scale` times as large as the largest that fit.
    #[must_use]
    pub fn scaled(self, scale: f32) -> Self {
        let largest = (self.pixels.as_vec2() / LEAST_ROOM).min_element().floor().max(1.0);
        Self { cell: (largest * scale).round().max(LEGIBLE_CELL).min(largest), ..self }
    }

    pub(crate) fn with_cell(self, cell: f32) -> Self {
        Self { cell, ..self }
    }

    /// Width and height in pixels.
    pub fn pixels(self) -> UVec2 {
        self.pixels
    }

    /// The side of a cell: a whole number of pixels.
    pub fn cell(self) -> f32 {
        self.cell
    }

    /// The whole window, in cells.
    pub fn bounds(self) -> Rect {
        self.to_rect(Vec2::ZERO, self.pixels.as_vec2())
    }

    /// The place of a pixel, in cells.
    pub fn to_point(self, x: f32, y: f32) -> Point {
        Point::new(x / self.cell, y / self.cell)
    }

    /// The place of a point, in pixels.
    pub fn to_pixels(self, point: Point) -> Vec2 {
        Vec2::new(point.x, point.y) * self.cell
    }

    pub(crate) fn to_rect(self, corner: Vec2, size: Vec2) -> Rect {
        Rect::new(corner.x / self.cell, corner.y / self.cell, size.x / self.cell, size.y / self.cell)
    }

    /// The corner and size of `area` with its edges on whole pixels, which keeps them sharp.
    pub(crate) fn snap(self, area: Rect) -> (Vec2, Vec2) {
        let corner = self.to_pixels(area.top_left()).round();
        (corner, self.to_pixels(Point::new(area.right(), area.bottom())).round() - corner)
    }
}

/// The width in pixels of a thin line among cells of `cell` pixels.
pub(crate) fn hairline(cell: f32) -> f32 {
    (cell / 32.0).round().max(1.0)
}
