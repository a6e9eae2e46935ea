//! The records that the GPU reads, one for each quad. Lengths are in pixels; the shaders mirror the layout.

use bytemuck::{Pod, Zeroable};
use downstack_theme::Colour;
use glam::{Vec2, Vec4};

/// A colour with its opacity multiplied in, or four channel weights when a mask is baked.
pub(crate) type Ink = [u8; 4];

pub(crate) fn ink(colour: Colour) -> Ink {
    let [red, green, blue, alpha] = colour.to_rgba();
    let weigh = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
    [weigh(red), weigh(green), weigh(blue), alpha]
}

/// Four bytes of a colour as a uniform holds them, each from 0 to 1.
pub(crate) fn unit_vector(bytes: [u8; 4]) -> Vec4 {
    Vec4::from_array(bytes.map(f32::from)) / 255.0
}

/// The pixels that an instance covers: its left, top, right and bottom edges. Narrowing them cuts it off and moves
/// nothing, which is how a renderer draws only what has changed.
pub type Bounds = [i16; 4];

pub(crate) fn bounds_of(least: Vec2, most: Vec2) -> Bounds {
    let (least, most) = (least.floor(), most.ceil());
    [least.x, least.y, most.x, most.y].map(|edge| edge as i16)
}

/// What two bounds share, which may be nothing.
pub fn overlap(a: Bounds, b: Bounds) -> Option<Bounds> {
    let shared = [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])];
    (shared[0] < shared[2] && shared[1] < shared[3]).then_some(shared)
}

fn shifted([left, top, right, bottom]: Bounds, by: Vec2) -> Bounds {
    let (x, y) = (by.x as i16, by.y as i16);
    [left.saturating_add(x), top.saturating_add(y), right.saturating_add(x), bottom.saturating_add(y)]
}

/// Anything that is not a block: a rounded box at any angle, the light around one, or a piece of a texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Shape {
    /// Where it is drawn.
    pub bounds: Bounds,
    /// For a texture, where its first texel would be.
    centre: Vec2,
    /// Which way its width runs. For a picture, the size of a pixel in the sheet.
    axis: Vec2,
    /// Half its width, half its height, its radius, and the width of its border or the reach of its glow.
    outline: [f32; 4],
    fill: Ink,
    /// Of the border, or of the far end of a gradient.
    second: Ink,
    kind: u32,
}

impl Shape {
    const BOX: u32 = 0;
    const GRADIENT: u32 = 1;
    const GLOW: u32 = 2;
    const TEXELS: u32 = 3;
    const PICTURE: u32 = 4;

    pub(crate) fn rounded(corner: Vec2, size: Vec2, radius: f32, fill: Ink) -> Self {
        Self {
            bounds: bounds_of(corner, corner + size),
            ..Self::turned(corner + size / 2.0, size, Vec2::X, radius, fill)
        }
    }

    /// A box whose width runs along the unit vector `axis`.
    pub(crate) fn turned(centre: Vec2, size: Vec2, axis: Vec2, radius: f32, fill: Ink) -> Self {
        let half = size / 2.0;
        // With a pixel to spare for its soft edge.
        let reach = axis.abs() * half.x + axis.perp().abs() * half.y + 1.0;
        let outline = [half.x, half.y, radius.min(half.min_element()), 0.0];
        Self {
            bounds: bounds_of(centre - reach, centre + reach),
            centre,
            axis,
            outline,
            fill,
            second: fill,
            kind: Self::BOX,
        }
    }

    /// Paints the outer `width` of a rounded box with `border` instead.
    pub(crate) fn bordered(mut self, width: f32, border: Ink) -> Self {
        (self.outline[3], self.second) = (width, border);
        self
    }

    /// Has an upright box fade to `end` at its bottom or, if `is_across`, at its right.
    pub(crate) fn fading_to(mut self, end: Ink, is_across: bool) -> Self {
        if !is_across {
            self.axis = Vec2::Y;
            self.outline.swap(0, 1);
        }
        Self { second: end, kind: Self::GRADIENT, ..self }
    }

    /// The light around an upright box in place of the box, as four strips so that its middle costs nothing. The pixels
    /// next to the box are `rim`.
    pub(crate) fn glow(mut self, reach: f32, rim: Ink) -> [Self; 4] {
        (self.outline[3], self.second, self.kind) = (reach.max(1.0), rim, Self::GLOW);
        let (half, radius) = (Vec2::new(self.outline[0], self.outline[1]), self.outline[2]);
        let [left, top, right, bottom] =
            bounds_of(self.centre - half - reach - 2.0, self.centre + half + reach + 2.0);
        let inner = (half - radius * 0.3 - 2.0).max(Vec2::ZERO);
        let [near, far] =
            [self.centre - inner, self.centre + inner].map(|corner| corner.round().as_i16vec2());
        [
            [left, top, right, near.y],
            [left, far.y, right, bottom],
            [left, near.y, near.x, far.y],
            [far.x, near.y, right, far.y],
        ]
        .map(|bounds| Self { bounds, ..self })
    }

    pub(crate) fn line(from: Vec2, to: Vec2, width: f32, fill: Ink) -> Self {
        let size = Vec2::new(from.distance(to) + width, width);
        Self::turned(from.midpoint(to), size, (to - from).normalize_or(Vec2::X), width / 2.0, fill)
    }

    /// A long box that hangs from the line, cut off on whole pixels so that neighbouring slices meet without a seam.
    pub(crate) fn area_under(from: Vec2, to: Vec2, floor: f32, fill: Ink) -> Self {
        let (axis, side) =
            ((to - from).normalize_or(Vec2::X), 4.0 * (from.distance(to) + (floor - from.y).abs()));
        let bounds = bounds_of(Vec2::new(from.x.round(), from.y.min(to.y)), Vec2::new(to.x.round(), floor));
        Self { bounds, ..Self::turned(from + axis.perp() * side / 2.0, Vec2::splat(side), axis, 0.0, fill) }
    }

    /// Copies `size` texels, starting at `source`, from the glyph sheet or the mask.
    pub(crate) fn texels(corner: Vec2, size: Vec2, source: Vec2, fill: Ink) -> Self {
        Self { centre: corner - source, kind: Self::TEXELS, ..Self::rounded(corner, size, 0.0, fill) }
    }

    /// Stretches a part of the picture sheet, whose side is `sheet`, over the box.
    pub(crate) fn picture(corner: Vec2, size: Vec2, [source, source_size]: [Vec2; 2], sheet: f32) -> Self {
        let scale = source_size / size;
        // Half a texel in from its edges, so that its neighbours in the sheet never bleed in.
        let [least, most] = [source + 0.5, source + source_size - 0.5].map(|limit| limit / sheet);
        Self {
            centre: corner - source / scale,
            axis: scale / sheet,
            outline: [least.x, least.y, most.x, most.y],
            kind: Self::PICTURE,
            ..Self::rounded(corner, size, 0.0, [255; 4])
        }
    }

    /// By whole pixels.
    pub(crate) fn shift(&mut self, by: Vec2) {
        (self.bounds, self.centre) = (shifted(self.bounds, by), self.centre + by);
    }
}

/// One cell of a piece, of the stack or of the ghost.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Block {
    /// Where it is drawn.
    pub bounds: Bounds,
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
    /// How far a skin's own picture is coloured towards `colour`, from 0 to 1.
    pub(crate) tint: f32,
}

impl Block {
    /// By whole pixels.
    pub(crate) fn shift(&mut self, by: Vec2) {
        (self.bounds, self.corner) = (shifted(self.bounds, by), self.corner + by);
    }
}
