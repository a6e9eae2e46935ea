//! A scene's pictures, each kept at about the size shown in a sheet that the GPU mirrors.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use downstack_theme::{Picture, shrunk};
use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2};

use crate::{Canvas, Rect, Shape};

const FIRST_SIDE: u32 = 1024;
const LARGEST_SIDE: u32 = 4096;

/// As for the [glyphs](crate::GlyphSheet), within one `epoch` pictures are only ever added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PictureSheet {
    /// Changes when the sheet starts afresh.
    pub epoch: u64,
    /// Width and height in texels.
    pub side: u32,
    /// Each with its top-left texel.
    pub pictures: Vec<(UVec2, Picture)>,
}

pub(crate) struct PictureCache {
    allocator: AtlasAllocator,
    pub sheet: Arc<PictureSheet>,
    /// For each in the sheet, the picture that it was made from and the side that it was shrunk to.
    sources: Vec<(Picture, u32)>,
    /// Whether a picture has been left out for lack of room.
    pub overflowed: bool,
}

impl Default for PictureCache {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl PictureCache {
    fn with_side(side: u32) -> Self {
        static NEXT_EPOCH: AtomicU64 = AtomicU64::new(1);
        let sheet =
            PictureSheet { epoch: NEXT_EPOCH.fetch_add(1, Ordering::Relaxed), side, pictures: Vec::new() };
        Self {
            allocator: AtlasAllocator::new(size2(side as i32, side as i32)),
            sheet: sheet.into(),
            sources: Vec::new(),
            overflowed: false,
        }
    }

    /// Starts afresh, with more room if `grows`. Returns false if there is no more to be had.
    pub fn restart(&mut self, grows: bool) -> bool {
        let side = self.sheet.side << u32::from(grows);
        (side <= LARGEST_SIDE).then(|| *self = Self::with_side(side)).is_some()
    }

    /// The corner and size in the sheet of `picture`, at no more than twice `size`.
    fn place(&mut self, picture: &Picture, size: Vec2) -> Option<[Vec2; 2]> {
        let side = (size.max_element() as u32).min(LARGEST_SIDE / 2).next_power_of_two();
        let side = side.min(UVec2::from(picture.size()).max_element());
        let known = self.sources.iter().position(|source| (&source.0, source.1) == (picture, side));
        let index = known.or_else(|| self.add(picture, side))?;
        let (corner, kept) = &self.sheet.pictures[index];
        Some([corner.as_vec2(), UVec2::from(kept.size()).as_vec2()])
    }

    fn add(&mut self, picture: &Picture, side: u32) -> Option<usize> {
        // Shrinking takes a while, and would be done in vain at every frame.
        let kept = (!self.overflowed).then(|| shrunk(picture, side))?;
        let [width, height] = kept.size();
        let room = self.allocator.allocate(size2(width as i32, height as i32));
        self.overflowed = room.is_none();
        Arc::make_mut(&mut self.sheet).pictures.push((room?.rectangle.min.to_u32().to_array().into(), kept));
        self.sources.push((picture.clone(), side));
        Some(self.sources.len() - 1)
    }
}

impl Canvas<'_> {
    /// Draws `picture` as large as fits in `area`, in the middle of it. It lies where a shape would.
    pub fn picture(&mut self, picture: &Picture, area: Rect) {
        let own = UVec2::from(picture.size()).as_vec2();
        let size = own * (Vec2::new(area.width, area.height) / own).min_element();
        let (corner, size) = self.viewport.snap(Rect::around(area.centre(), size.x, size.y));
        if size.min_element() >= 1.0
            && let Some(source) = self.pictures.place(picture, size)
        {
            self.push(Shape::picture(corner, size, source, self.pictures.sheet.side as f32));
        }
    }
}
