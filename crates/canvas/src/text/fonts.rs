//! The theme's font, and the built-in one that stands in for it.

use std::panic::{self, AssertUnwindSafe};

use downstack_theme::{Font, Lettering};
use swash::{CacheKey, FontRef};

use super::pixel;

const BUILT_IN: &[u8] = include_bytes!("../../../../assets/fonts/InterVariable.ttf");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Which {
    Themed,
    BuiltIn,
    Pixel,
}

#[derive(Clone)]
pub(super) struct Fonts {
    built_in: FontRef<'static>,
    /// With the rest of a `FontRef`, which cannot be kept beside the bytes that it borrows.
    themed: Option<(Font, u32, CacheKey)>,
    pub lettering: Lettering,
}

impl Fonts {
    pub fn new(themed: Option<&Font>, lettering: Lettering) -> Self {
        let open =
            |font: &Font| FontRef::from_index(font.bytes(), 0).map(|it| (font.clone(), it.offset, it.key));
        Self {
            built_in: FontRef::from_index(BUILT_IN, 0).expect("the built-in font is valid"),
            themed: themed.and_then(open),
            lettering,
        }
    }

    pub fn themed(&self) -> Option<&Font> {
        self.themed.as_ref().map(|(font, ..)| font)
    }

    pub fn get(&self, which: Which) -> FontRef<'_> {
        match (&self.themed, which) {
            (&Some((ref font, offset, key)), Which::Themed) => FontRef { data: font.bytes(), offset, key },
            _ => self.built_in,
        }
    }

    /// The theme's lettering or font if it has all of `text`. Many fonts lack the arrows that name keys.
    pub fn for_text(&self, text: &str) -> Which {
        if self.lettering == Lettering::Pixel
            && text.chars().all(|character| pixel::glyph_of(character).is_some())
        {
            return Which::Pixel;
        }
        let has_all = || {
            let characters = self.get(Which::Themed).charmap();
            text.chars().all(|character| characters.map(character) != 0)
        };
        if self.themed.is_some() && survive(has_all) == Some(true) { Which::Themed } else { Which::BuiltIn }
    }

    /// In ems. Older fonts do not state it.
    pub fn cap_height(&self) -> f32 {
        let of = |which| self.get(which).metrics(&[]).scale(1.0).cap_height;
        survive(|| of(Which::Themed)).filter(|ems| (0.2..2.0).contains(ems)).unwrap_or(of(Which::BuiltIn))
    }
}

/// Runs `read` on a font. Loading checks only part of a font, and damage in the rest can make the
/// parser panic; that should cost some text, and not the game.
pub(super) fn survive<T>(read: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(read)).ok()
}
