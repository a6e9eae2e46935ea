use std::sync::Arc;

use downstack_theme::{Backdrop, Picture, Theme, program_of};
use glam::{Mat4, UVec2};

use crate::{BackdropInputs, Block, BlockLook, GlyphSheet, Mask, PictureSheet, Shape};

/// One whole frame, in the order it is drawn. It holds all that a new GPU device would need.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    /// The frame's size in pixels.
    pub size: UVec2,
    /// What lies behind it all.
    pub backdrop: Backdrop,
    /// What the backdrop's shader reads.
    pub backdrop_inputs: BackdropInputs,
    /// Whether those will be different a moment later.
    pub is_backdrop_moving: bool,
    /// Of everything but the backdrop.
    pub opacity: f32,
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
    /// The pictures of blocks, if the theme has any.
    pub skin: Option<Picture>,
    /// Shapes and text in front of the blocks.
    pub front: Vec<Shape>,
    /// How many of `front` are drawn before the blocks after all: none, unless an overlay has blocks.
    pub front_under_blocks: usize,
    /// The glyphs that `front` refers to.
    pub glyphs: Arc<GlyphSheet>,
    /// The pictures that shapes refer to.
    pub pictures: Arc<PictureSheet>,
}

impl DrawList {
    /// Makes this list equal to `other` in the buffers it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self {
            size,
            backdrop,
            backdrop_inputs,
            is_backdrop_moving,
            opacity,
            skin,
            pictures,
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
        self.backdrop.clone_from(backdrop);
        self.backdrop_inputs = *backdrop_inputs;
        self.is_backdrop_moving = *is_backdrop_moving;
        self.opacity = *opacity;
        self.skin.clone_from(skin);
        self.pictures.clone_from(pictures);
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
            back: Vec::with_capacity(2048),
            mask_tiles: Vec::with_capacity(8),
            blocks: Vec::with_capacity(1024),
            front: Vec::with_capacity(2048),
            ..Self::default()
        }
    }

    pub(crate) fn begin(&mut self, size: UVec2, theme: &Theme) {
        self.size = size;
        self.backdrop.clone_from(&theme.backdrop);
        self.backdrop_inputs = BackdropInputs::new(size.as_vec2(), theme);
        self.opacity = 1.0;
        self.skin.clone_from(&theme.skin);
        self.mask_tint = Mask::tint(theme);
        self.block_look = BlockLook::of(theme);
        self.back.clear();
        self.mask_tiles.clear();
        self.blocks.clear();
        self.front.clear();
        self.front_under_blocks = 0;
        self.mask = self.mask.with_look_of(theme);
    }

    pub(crate) fn finish(&mut self) {
        let shader = program_of(&self.backdrop).map(|(shader, _)| shader);
        self.is_backdrop_moving = self.backdrop_inputs.keep_for(shader.as_ref());
    }

    /// Turns the blocks so far into plain shapes at the same depth, which frees the one block draw to
    /// happen further forward.
    pub(crate) fn flatten_blocks(&mut self) {
        let (look, count) = (self.block_look, self.blocks.len());
        self.front.extend(self.blocks.drain(..).map(|block| look.stand_in(&block)));
        self.front[self.front_under_blocks..].rotate_right(count);
    }
}
