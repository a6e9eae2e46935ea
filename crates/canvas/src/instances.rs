//! The records that the GPU reads, one for each quad. Lengths are in pixels; the shaders mirror the layout.

use bytemuck::{Pod, Zeroable};
use downstack_theme::Colour;
use glam::Vec2;

/// A colour with its opacity multiplied in, or four channel weights when a mask is baked.
pub(crate) type Ink = [u8; 4];

pub(crate) fn ink(colour: Colour) -> Ink {
    let [red, green, blue, alpha] = colour.to_rgba();
    let weigh = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
    [weigh(red), weigh(green), weigh(blue), alpha]
}

/// Anything that is not a block: a rounded box, a line, the area under a line, or a piece of a texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Shape {
    first: Vec2,
    second: Vec2,
    detail: Vec2,
    fill: Ink,
    border: Ink,
    kind: u32,
}

impl Shape {
    const BOX: u32 = 0;
    const LINE: u32 = 1;
    const AREA: u32 = 2;
    const TEXELS: u32 = 3;

    fn new(kind: u32, first: Vec2, second: Vec2, detail: Vec2, fill: Ink) -> Self {
        Self { first, second, detail, fill, border: fill, kind }
    }

    pub(crate) fn rounded(corner: Vec2, size: Vec2, radius: f32, fill: Ink) -> Self {
        Self::new(Self::BOX, corner, size, Vec2::new(radius.min(size.min_element() / 2.0), 0.0), fill)
    }

    /// Paints the outer `width` of a rounded box with `border` instead.
    pub(crate) fn bordered(self, width: f32, border: Ink) -> Self {
        Self { detail: self.detail.with_y(width), border, ..self }
    }

    pub(crate) fn line(from: Vec2, to: Vec2, width: f32, fill: Ink) -> Self {
        Self::new(Self::LINE, from, to, Vec2::new(width / 2.0, 0.0), fill)
    }

    pub(crate) fn area_under(from: Vec2, to: Vec2, floor: f32, fill: Ink) -> Self {
        Self::new(Self::AREA, from, to, Vec2::new(0.0, floor), fill)
    }

    /// Copies `size` texels, starting at `source`, from the glyph sheet or the mask.
    pub(crate) fn texels(corner: Vec2, size: Vec2, source: Vec2, fill: Ink) -> Self {
        Self::new(Self::TEXELS, corner, size, source, fill)
    }
}

/// One cell of a piece, of the stack or of the ghost.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Block {
    /// The top-left corner of its cell.
    pub corner: Vec2,
    /// The side of its cell.
    pub side: f32,
    /// Red, green, blue and opacity, which the shader multiplies in after shading.
    pub colour: [u8; 4],
    /// 1 for the ghost, 0 for a solid block.
    pub ghost: f32,
    /// Which pattern it has, as `patterns.wgsl` numbers them.
    pub(crate) pattern: u16,
    /// A bit for each cell of the three by three around it, in reading order, set if the two join.
    pub(crate) joins: u16,
}
