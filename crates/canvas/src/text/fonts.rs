//! The fonts in the order that they are tried: the theme's, the built-in one, and the system's.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use downstack_theme::{Font, Lettering};
use fontique::Blob;
use parley_engine::FontData;
use swash::proxy::CharmapProxy;
use swash::{CacheKey, FontRef};

use super::system::SystemFonts;

const BUILT_IN: &[u8] = include_bytes!("../../../../assets/fonts/InterVariable.ttf");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Which {
    Pixel,
    /// The font at this place in the order.
    Outline(u16),
}

/// One font of a file, as the shaper and the rasteriser each want it.
#[derive(Clone)]
pub(super) struct OpenFont {
    pub data: FontData,
    /// A bold font is passed over for lighter text than this.
    pub least_weight: u16,
    /// With `key`, the rest of a `FontRef`, which cannot be kept beside the bytes that it borrows.
    offset: u32,
    key: CacheKey,
    characters: CharmapProxy,
}

impl OpenFont {
    pub fn new(bytes: Blob<u8>, index: u32) -> Option<Self> {
        survive(|| {
            let font = FontRef::from_index(bytes.data(), index as usize)?;
            let (offset, key, characters) = (font.offset, font.key, CharmapProxy::from_font(&font));
            Some(Self { data: FontData::new(bytes, index), least_weight: 0, offset, key, characters })
        })?
    }

    pub fn outlines(&self) -> FontRef<'_> {
        FontRef { data: self.data.data.data(), offset: self.offset, key: self.key }
    }

    pub fn has(&self, character: char) -> bool {
        survive(|| self.characters.materialize(&self.outlines()).map(character) != 0) == Some(true)
    }

    /// In ems. Older fonts do not state it.
    fn cap_height(&self) -> Option<f32> {
        survive(|| self.outlines().metrics(&[]).scale(1.0).cap_height).filter(|ems| (0.2..2.0).contains(ems))
    }
}

struct ThemeBytes(Font);

impl AsRef<[u8]> for ThemeBytes {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes()
    }
}

pub(super) struct Fonts {
    pub themed: Option<Font>,
    pub lettering: Lettering,
    /// In ems.
    pub cap_height: f32,
    pub system: SystemFonts,
    own: Vec<OpenFont>,
}

impl Fonts {
    pub fn new(themed: Option<&Font>, lettering: Lettering, system: SystemFonts) -> Self {
        let blobs = themed.map(|font| Blob::new(Arc::new(ThemeBytes(font.clone()))));
        let blobs = blobs.into_iter().chain([Blob::new(Arc::new(BUILT_IN))]);
        let own: Vec<_> = blobs.filter_map(|bytes| OpenFont::new(bytes, 0)).collect();
        let cap_height = own.iter().find_map(OpenFont::cap_height).expect("the built-in font is valid");
        Self { themed: themed.cloned(), lettering, cap_height, system, own }
    }

    /// The system's only ever join at the end, so a font keeps its place.
    pub fn in_order(&self) -> impl Iterator<Item = &OpenFont> {
        self.own.iter().chain(self.system.found())
    }

    pub fn is_built_in(&self, place: usize) -> bool {
        place + 1 == self.own.len()
    }

    pub fn is_from_system(&self, place: usize) -> bool {
        place >= self.own.len()
    }

    /// Has the system searched for those characters of `text` that no font has. Says whether a font may yet come.
    pub fn ask_for(&mut self, text: &str) -> bool {
        let mut is_awaited = false;
        for character in text.chars() {
            if !self.in_order().any(|font| font.least_weight == 0 && font.has(character)) {
                is_awaited |= self.system.ask_for(character);
            }
        }
        is_awaited
    }
}

/// Runs `read` on a font. Loading checks only part of a font, and damage in the rest can make the
/// parser panic; that should cost some text, and not the game.
pub(super) fn survive<T>(read: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(read)).ok()
}
