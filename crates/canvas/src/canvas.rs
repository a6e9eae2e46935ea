use downstack_theme::{Backdrop, Colour, PieceColours, Theme};

use crate::instances::{bounds_of, ink};
use crate::painter::Transcript;
use crate::pictures::PictureCache;
use crate::text::Typesetter;
use crate::viewport::hairline;
use crate::{Block, DrawList, Point, Preedit, Rect, Shape, Viewport};

/// What a veil means for the blocks drawn next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Veil {
    None,
    /// All blocks so far are under it.
    OverBlocks,
    /// The blocks so far were drawn after it.
    UnderBlocks,
}

/// What a scene draws on.
///
/// Lengths are in cells: a cell is the side of a block in the well, and the canvas is always at least
/// 21.5 cells wide and 24.5 high. Whatever the order of the calls, shapes lie behind blocks and text lies
/// in front of them, unless [`in_front`](Self::in_front) lifts the shapes.
pub struct Canvas<'a> {
    pub(crate) viewport: Viewport,
    pub(crate) theme: &'a Theme,
    pub(crate) list: &'a mut DrawList,
    pub(crate) typesetter: &'a mut Typesetter,
    pub(crate) pictures: &'a mut PictureCache,
    pub(crate) targets: &'a mut Vec<(Rect, u32)>,
    pub(crate) transcript: &'a mut Transcript,
    pub(crate) pointer: Option<Point>,
    pub(crate) preedit: &'a Preedit,
    pub(crate) typing_area: &'a mut Option<Rect>,
    pub(crate) in_front: bool,
    pub(crate) veil: Veil,
    pub(crate) palette: &'a PieceColours,
}

impl<'a> Canvas<'a> {
    /// The player's theme.
    pub fn theme(&self) -> &'a Theme {
        self.theme
    }

    /// The whole canvas.
    pub fn bounds(&self) -> Rect {
        self.viewport.bounds()
    }

    /// The middle of the canvas.
    pub fn centre(&self) -> Point {
        self.bounds().centre()
    }

    /// Runs `draw` with its shapes in front of the blocks and of the text drawn so far.
    pub fn in_front(&mut self, draw: impl FnOnce(&mut Self)) {
        let was_in_front = std::mem::replace(&mut self.in_front, true);
        draw(self);
        self.in_front = was_in_front;
    }

    /// Fills `area`, with corners rounded by `radius`.
    pub fn rect(&mut self, area: Rect, radius: f32, fill: Colour) {
        // An unseen shape would still cost its pixels.
        if fill.to_rgba()[3] > 0 {
            self.push(self.rounded(area, radius, fill));
        }
    }

    /// Like [`rect`](Self::rect), with a thin outline.
    pub fn outlined(&mut self, area: Rect, radius: f32, fill: Colour, outline: Colour) {
        self.push(self.rounded(area, radius, fill).bordered(hairline(self.viewport.cell()), ink(outline)));
    }

    /// Like [`rect`](Self::rect), fading from `top` to `bottom`.
    pub fn gradient(&mut self, area: Rect, radius: f32, top: Colour, bottom: Colour) {
        self.push(self.rounded(area, radius, top).fading_to(ink(bottom), false));
    }

    /// Like [`rect`](Self::rect), fading from `left` to `right`.
    pub fn gradient_across(&mut self, area: Rect, radius: f32, left: Colour, right: Colour) {
        self.push(self.rounded(area, radius, left).fading_to(ink(right), true));
    }

    /// Draws light around `area`, whose corners are rounded by `radius`. It has faded away at a distance of `reach`.
    pub fn glow(&mut self, area: Rect, radius: f32, reach: f32, colour: Colour) {
        crate::extras::rimmed_glow(self, area, radius, reach, [colour; 2]);
    }

    /// Puts `backdrop` behind this frame, in place of the theme's.
    pub fn set_backdrop(&mut self, backdrop: &Backdrop) {
        self.list.backdrop.clone_from(backdrop);
    }

    /// Draws a panel in the theme's colours.
    pub fn panel(&mut self, area: Rect) {
        let Theme { panel, edge, boxes, .. } = self.theme;
        self.outlined(area, boxes.panel_radius.get(), *panel, panel.mix(*edge, boxes.panel_outline.get()));
    }

    /// Draws a line with round ends, at least a pixel wide.
    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let width = (width * self.viewport.cell()).max(1.0);
        self.push(Shape::line(
            self.viewport.to_pixels(from),
            self.viewport.to_pixels(to),
            width,
            ink(colour),
        ));
    }

    /// Makes `area` answer the mouse: a click on it reaches the scene as `id`. Returns whether the
    /// pointer is over it now.
    pub fn clickable(&mut self, area: Rect, id: u32) -> bool {
        self.targets.push((area, id));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    pub(crate) fn rounded(&self, area: Rect, radius: f32, fill: Colour) -> Shape {
        let (corner, size) = self.viewport.snap(area);
        Shape::rounded(corner, size.max(glam::Vec2::ZERO), radius * self.viewport.cell(), ink(fill))
    }

    pub(crate) fn push(&mut self, shape: Shape) {
        let is_in_front = self.in_front || self.veil != Veil::None;
        let layer = if is_in_front { &mut self.list.front } else { &mut self.list.back };
        layer.push(shape);
    }

    pub(crate) fn push_block(&mut self, block: Block) {
        if self.veil == Veil::OverBlocks {
            self.list.flatten_blocks();
            self.veil = Veil::UnderBlocks;
        }
        if self.veil == Veil::UnderBlocks {
            self.list.front_under_blocks = self.list.front.len();
        }
        self.list.blocks.push(Block { bounds: bounds_of(block.corner, block.corner + block.side), ..block });
    }
}
