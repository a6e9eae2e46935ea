use std::sync::Arc;

use downstack_theme::{Colour, Theme};
use glam::{Mat4, UVec2};

use crate::{Block, BlockLook, GlyphSheet, Mask, Shape};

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
    /// How many of `front` are drawn before the blocks after all: none, unless an overlay has blocks.
    pub front_under_blocks: usize,
    /// The glyphs that `front` refers to.
    pub glyphs: Arc<GlyphSheet>,
}

impl DrawList {
    /// Makes this list equal to `other` in the buffers it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self {
            size,
            background,
            back,
            mask,
            mask_tiles,
            mask_tint,
            blocks,
            block_look,
            front,
            front_under_blocks,
            glyphs,
        } = other;
        self.size = *size;
        self.background = *background;
        self.mask = *mask;
        self.mask_tint = *mask_tint;
        self.block_look = *block_look;
        self.front_under_blocks = *front_under_blocks;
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
        self.size = size;
        self.background = theme.background;
        self.mask_tint = Mask::tint(theme);
        self.block_look = BlockLook::of(theme);
        self.back.clear();
        self.mask_tiles.clear();
        self.blocks.clear();
        self.front.clear();
        self.front_under_blocks = 0;
        self.mask = self.mask.with_look_of(theme);
    }

    /// Turns the blocks so far into plain shapes at the same depth, which frees the one block draw to
    /// happen further forward.
    pub(crate) fn flatten_blocks(&mut self) {
        let (look, count) = (self.block_look, self.blocks.len());
        self.front.extend(self.blocks.drain(..).map(|block| look.stand_in(&block)));
        self.front[self.front_under_blocks..].rotate_right(count);
    }
}
