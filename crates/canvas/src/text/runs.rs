//! Shaping: which glyphs a text needs, and where they go.

use std::hash::BuildHasher;

use glam::Vec2;
use rustc_hash::FxBuildHasher;
use swash::shape::ShapeContext;

use super::fonts::{Fonts, Which, survive};
use super::glyphs::Glyph;
use super::{TextStyle, pixel};

const SLOTS: usize = 1024;
/// Room for any figure, so that a text never seen before allocates nothing.
const SLOT_CAPACITY: usize = 24;

/// Lengths are in ems, or in fat pixels, so one run serves every size.
pub(super) struct ShapedGlyph {
    pub id: Glyph,
    pub offset: Vec2,
    pub advance: f32,
}

/// Remembers recent runs. Each text has one possible slot and evicts what was there, so nothing grows.
pub(super) struct RunCache {
    fonts: Fonts,
    context: ShapeContext,
    slots: Vec<Slot>,
}

struct Slot {
    text: String,
    /// Weight and whether figures are tabular: all of a style that shaping depends on.
    variant: (u16, bool),
    glyphs: Vec<ShapedGlyph>,
}

impl RunCache {
    pub fn new(fonts: Fonts) -> Self {
        let empty = |_| Slot {
            text: String::with_capacity(SLOT_CAPACITY),
            variant: (0, false),
            glyphs: Vec::with_capacity(SLOT_CAPACITY),
        };
        Self { fonts, context: ShapeContext::new(), slots: (0..SLOTS).map(empty).collect() }
    }

    pub fn shape(&mut self, text: &str, style: TextStyle) -> &[ShapedGlyph] {
        let variant = (style.weight, style.tabular);
        let slot = &mut self.slots[FxBuildHasher.hash_one((text, variant)) as usize % SLOTS];
        if slot.variant != variant || slot.text != text {
            text.clone_into(&mut slot.text);
            slot.variant = variant;
            slot.glyphs.clear();

            let font = self.fonts.for_text(text);
            if font == Which::Pixel {
                let shaped = |id| ShapedGlyph {
                    id: (font, id),
                    offset: Vec2::ZERO,
                    advance: pixel::advance(id) as f32,
                };
                slot.glyphs.extend(text.chars().filter_map(pixel::glyph_of).map(shaped));
                return &slot.glyphs;
            }
            survive(|| {
                let mut shaper = self
                    .context
                    .builder(self.fonts.get(font))
                    .size(1.0)
                    .variations([("wght", f32::from(style.weight))])
                    .features([("tnum", u16::from(style.tabular))])
                    .build();
                shaper.add_str(text);
                shaper.shape_with(|cluster| {
                    slot.glyphs.extend(cluster.glyphs.iter().map(|glyph| ShapedGlyph {
                        id: (font, glyph.id),
                        offset: Vec2::new(glyph.x, -glyph.y),
                        advance: glyph.advance,
                    }));
                });
            });
        }
        &slot.glyphs
    }
}
