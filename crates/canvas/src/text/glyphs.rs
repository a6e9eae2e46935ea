//! Rasterising: each glyph is drawn once, at the exact size shown, into a sheet that the GPU mirrors.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use swash::GlyphId;
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::Vector;

use super::fonts::{Fonts, Which, survive};
use super::pixel;
use crate::Shape;
use crate::instances::Ink;

const FIRST_SIDE: u32 = 1024;
const LARGEST_SIDE: u32 = 4096;
/// Small type is unevenly spaced on whole pixels, so it is rasterised at this many places between two.
const PHASES: f32 = 3.0;
const SMALL_TYPE: u16 = 32;
/// In ems. Only a damaged glyph is larger, and its image could take all memory.
const LARGEST_GLYPH: f32 = 8.0;

/// The glyphs rasterised so far. Within one `epoch` images are only ever added, so a renderer that has
/// skipped frames catches up by uploading those past the last one it has.
#[derive(Clone, Debug, Default)]
pub struct GlyphSheet {
    /// Changes when the sheet starts afresh.
    pub epoch: u64,
    /// Width and height in texels.
    pub side: u32,
    /// In the order that they were added.
    pub images: Vec<Arc<GlyphImage>>,
}

impl PartialEq for GlyphSheet {
    fn eq(&self, other: &Self) -> bool {
        (self.epoch, self.images.len()) == (other.epoch, other.images.len())
    }
}

/// One glyph's pixels and their place in the sheet.
#[derive(Debug)]
pub struct GlyphImage {
    /// The top-left texel.
    pub corner: UVec2,
    /// Width and height in texels.
    pub size: UVec2,
    /// One byte a texel, row by row.
    pub coverage: Vec<u8>,
}

/// A size in pixels and a weight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Face {
    pub size: u16,
    pub weight: u16,
}

pub(super) type Glyph = (Which, GlyphId);
type Key = (Glyph, Face, u8);

#[derive(Clone, Copy)]
struct Placed {
    from_pen: Vec2,
    size: Vec2,
    source: Vec2,
}

pub(crate) struct GlyphCache {
    context: ScaleContext,
    allocator: AtlasAllocator,
    sheet: Arc<GlyphSheet>,
    /// `None` for a glyph with no ink, such as a space.
    placed: FxHashMap<Key, Option<Placed>>,
    faces_used: FxHashSet<Face>,
    overflowed: bool,
}

impl GlyphCache {
    pub(super) fn new() -> Self {
        Self::with_side(FIRST_SIDE)
    }

    fn with_side(side: u32) -> Self {
        // Unique across painters, since one renderer may draw the lists of several.
        static NEXT_EPOCH: AtomicU64 = AtomicU64::new(1);
        Self {
            context: ScaleContext::new(),
            allocator: AtlasAllocator::new(size2(side as i32, side as i32)),
            sheet: Arc::new(GlyphSheet {
                epoch: NEXT_EPOCH.fetch_add(1, Ordering::Relaxed),
                side,
                images: Vec::new(),
            }),
            placed: FxHashMap::default(),
            faces_used: FxHashSet::with_capacity_and_hasher(64, Default::default()),
            overflowed: false,
        }
    }

    pub fn sheet(&self) -> &Arc<GlyphSheet> {
        &self.sheet
    }

    /// Whether a glyph has been left out for lack of room.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    pub fn clear(&mut self) {
        *self = Self::with_side(self.sheet.side);
    }

    /// Starts afresh with more room, unless the sheet is at its largest.
    pub fn grow(&mut self) -> bool {
        let can_grow = self.sheet.side < LARGEST_SIDE;
        if can_grow {
            *self = Self::with_side(self.sheet.side * 2);
        }
        can_grow
    }

    pub(super) fn first_use(&mut self, face: Face) -> bool {
        self.faces_used.insert(face)
    }

    /// The quad that shows glyph `id` with its origin at `pen`.
    pub(super) fn quad(
        &mut self,
        fonts: &Fonts,
        id: Glyph,
        face: Face,
        pen: Vec2,
        ink: Ink,
    ) -> Option<Shape> {
        let phases = if face.size < SMALL_TYPE && id.0 != Which::Pixel { PHASES } else { 1.0 };
        let steps = (pen.x * phases).round();
        let key = (id, face, steps.rem_euclid(phases) as u8);
        let placed = match self.placed.get(&key) {
            Some(&known) => known,
            None => {
                let new = self.rasterise(fonts, key);
                self.placed.insert(key, new);
                new
            }
        }?;
        let pixel = Vec2::new(steps.div_euclid(phases), pen.y.round());
        Some(Shape::texels(pixel + placed.from_pen, placed.size, placed.source, ink))
    }

    fn render(&mut self, fonts: &Fonts, ((which, id), face, phase): Key) -> Option<Image> {
        let Which::Outline(place) = which else { return None };
        let font = fonts.in_order().nth(place.into())?;
        let (size, variations) = (f32::from(face.size), [("wght", f32::from(face.weight))]);
        let mut scaler = self.context.builder(font.outlines()).size(size).variations(variations).build();
        if !fonts.is_built_in(place.into()) {
            let bounds = scaler.scale_outline(id)?.bounds();
            if bounds.width().max(bounds.height()) > LARGEST_GLYPH * size {
                return None;
            }
        }
        let offset = Vector::new(f32::from(phase) / PHASES, 0.0);
        Render::new(&[Source::Outline]).offset(offset).render(&mut scaler, id)
    }

    fn rasterise(&mut self, fonts: &Fonts, key: Key) -> Option<Placed> {
        let (from_pen, size, coverage) = if let ((Which::Pixel, glyph), face, _) = key {
            let scale = pixel::scale(face.size);
            let (size, coverage) = pixel::render(glyph, scale, face.weight >= 700);
            (Vec2::NEG_Y * (pixel::CAP_ROWS * scale) as f32, size, coverage)
        } else {
            let Image { placement, data, .. } = survive(|| self.render(fonts, key))??;
            (
                Vec2::new(placement.left as f32, -placement.top as f32),
                UVec2::new(placement.width, placement.height),
                data,
            )
        };
        if size.min_element() == 0 {
            return None;
        }
        let room = self.allocator.allocate(size2(size.x as i32, size.y as i32));
        self.overflowed |= room.is_none();
        let corner = UVec2::from(room?.rectangle.min.to_u32().to_array());
        Arc::make_mut(&mut self.sheet).images.push(Arc::new(GlyphImage { corner, size, coverage }));
        Some(Placed { from_pen, size: size.as_vec2(), source: corner.as_vec2() })
    }
}
