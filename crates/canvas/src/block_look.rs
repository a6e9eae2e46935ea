use bytemuck::{Pod, Zeroable};
use downstack_theme::{BlockStyle, Colour, Theme};
use glam::{Vec3, Vec4};

use crate::instances::{ink, unit_vector};
use crate::{Block, Shape};

/// The shader's number for blocks from a picture, after those of the styles.
const SKIN: u32 = 6;

/// The theme's block settings, as the block shader reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct BlockLook {
    /// The lighter and the darker of `well` and `text`. Patterns and tiles are inked in these, and not
    /// in white and black, so that a theme of four shades stays one.
    light: Vec4,
    dark: Vec4,
    gap: f32,
    radius: f32,
    relief: f32,
    ghost_fill: f32,
    ghost_outline: f32,
    ghost_width: f32,
    style: u32,
    patterns: u32,
}

/// The settings that the block shader is compiled for. There are few, and each gets its own pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlockArt {
    /// The shader's number for the style.
    pub style: u32,
    /// Whether blocks show their patterns.
    pub patterns: bool,
}

impl BlockLook {
    pub(crate) fn of(Theme { blocks, ghost, patterns, well, text, skin, .. }: &Theme) -> Self {
        let brightness = |colour: Vec4| colour.truncate().dot(Vec3::new(0.3, 0.59, 0.11));
        let (well, text) = (unit_vector(well.to_rgba()), unit_vector(text.to_rgba()));
        let (light, dark) = if brightness(well) > brightness(text) { (well, text) } else { (text, well) };
        let roundness = match blocks.style {
            _ if skin.is_some() => 0.0,
            BlockStyle::Pixel => 0.0,
            BlockStyle::Rounded => 2.0,
            _ => 1.0,
        };
        Self {
            light,
            dark,
            // A picture has edges of its own.
            gap: if skin.is_some() { 0.0 } else { blocks.gap.get() },
            radius: blocks.radius.get() * roundness,
            relief: blocks.relief.get(),
            ghost_fill: ghost.fill.get(),
            ghost_outline: ghost.outline.get(),
            ghost_width: ghost.width.get(),
            style: if skin.is_some() { SKIN } else { blocks.style as u32 },
            patterns: (*patterns).into(),
        }
    }

    /// Which build of the shader draws this look.
    pub fn art(&self) -> BlockArt {
        BlockArt { style: self.style, patterns: self.patterns != 0 }
    }

    /// A plain box in the place and colour of `block`.
    pub(crate) fn stand_in(&self, block: &Block) -> Shape {
        let [red, green, blue, alpha] = block.colour;
        let opacity = f32::from(alpha) / 255.0 * if block.ghost > 0.0 { self.ghost_fill } else { 1.0 };
        let (gap, fill) = ((self.gap * block.side).round(), Colour::rgb(red, green, blue).faded(opacity));
        let (corner, size) = (block.corner + (gap / 2.0).ceil(), glam::Vec2::splat(block.side - gap));
        Shape::rounded(corner, size, self.radius * block.side, ink(fill))
    }
}
