use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use downstack_theme::{BlockStyle, Colour, Theme};
use glam::{Mat4, UVec2};

use crate::{Block, GlyphSheet, Mask, Shape};

/// One whole frame, in the order it is drawn. It holds all that a new GPU device would need.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    /// The frame's size in pixels.
    pub size: UVec2,
    /// What the frame is cleared to.
    pub background: Colour,
    /// Shapes behind the blocks.
    pub back: Vec<Shape>,
    /// The play area to have baked. Frames that do not show it name it too, so it is ready from the start.
    pub mask: Mask,
    /// The parts of the mask to show.
    pub mask_tiles: Vec<Shape>,
    /// Turns the four channels of the mask into a colour.
    pub mask_tint: Mat4,
    /// Every block on screen.
    pub blocks: Vec<Block>,
    /// How blocks are shaded.
    pub block_look: BlockLook,
    /// Shapes and text in front of the blocks.
    pub front: Vec<Shape>,
    /// The glyphs that `front` refers to.
    pub glyphs: Arc<GlyphSheet>,
}

impl DrawList {
    /// Makes this list equal to `other` in the buffers it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { size, background, back, mask, mask_tiles, mask_tint, blocks, block_look, front, glyphs } =
            other;
        (self.size, self.background, self.mask) = (*size, *background, *mask);
        (self.mask_tint, self.block_look) = (*mask_tint, *block_look);
        self.back.clone_from(back);
        self.mask_tiles.clone_from(mask_tiles);
        self.blocks.clone_from(blocks);
        self.front.clone_from(front);
        self.glyphs.clone_from(glyphs);
    }

    /// An empty list with room for any built-in scene, so that a growing stack never makes it allocate.
    pub fn with_room() -> Self {
        Self {
            back: Vec::with_capacity(1024),
            mask_tiles: Vec::with_capacity(8),
            blocks: Vec::with_capacity(1024),
            front: Vec::with_capacity(2048),
            ..Self::default()
        }
    }

    pub(crate) fn begin(&mut self, size: UVec2, theme: &Theme) {
        (self.size, self.background) = (size, theme.background);
        (self.mask_tint, self.block_look) = (Mask::tint(theme), BlockLook::of(theme));
        self.back.clear();
        self.mask_tiles.clear();
        self.blocks.clear();
        self.front.clear();
    }
}

/// The theme's block settings, as the block shader reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct BlockLook {
    gap: f32,
    radius: f32,
    relief: f32,
    ghost_fill: f32,
    ghost_outline: f32,
    padding: [f32; 3],
}

impl BlockLook {
    fn of(Theme { blocks, ghost, .. }: &Theme) -> Self {
        Self {
            gap: blocks.gap.get(),
            radius: blocks.radius.get(),
            relief: if blocks.style == BlockStyle::Flat { 0.0 } else { blocks.relief.get() },
            ghost_fill: ghost.fill.get(),
            ghost_outline: ghost.outline.get(),
            padding: [0.0; 3],
        }
    }
}
