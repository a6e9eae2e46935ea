use std::path::Path;
use std::sync::Arc;
use std::{fmt, panic};

use swash::FontRef;
use swash::scale::ScaleContext;

use crate::asset::{fingerprint, in_full};

/// Room for a font that covers Chinese, Japanese and Korean.
const LARGEST_FILE: u64 = 32 << 20;

/// A font file that a theme names, read and checked. Cloning and comparing are cheap.
#[derive(Clone)]
pub struct Font {
    path: Arc<Path>,
    bytes: Arc<[u8]>,
    fingerprint: u64,
}

impl Font {
    /// The error is what is wrong and how to mend it.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let bytes = text_file::read_ordinary(path, LARGEST_FILE).map_err(|error| error.to_string())?;
        // The parser trusts some of the numbers in a font, so a damaged one can make it panic.
        if let Err(fault) = panic::catch_unwind(|| check(&bytes)).unwrap_or(Err("is damaged")) {
            return Err(format!("{}: {fault}; use a whole .ttf or .otf file", path.display()));
        }
        Ok(Self { path: in_full(path), fingerprint: fingerprint(&bytes), bytes: bytes.into() })
    }

    /// Where it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

fn check(bytes: &[u8]) -> Result<(), &'static str> {
    let font = FontRef::from_index(bytes, 0).ok_or("is not a TrueType or OpenType font")?;
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(1.0).build();
    let is_drawable = |character: char| {
        let glyph = font.charmap().map(character);
        let ems_high = scaler.scale_outline(glyph).map_or(0.0, |outline| outline.bounds().height());
        glyph != 0 && (0.05..4.0).contains(&ems_high)
    };
    if ('A'..='Z').chain('0'..='9').all(is_drawable) {
        Ok(())
    } else {
        Err("is damaged, or lacks outlines for A to Z and 0 to 9")
    }
}

/// Fonts are equal if their contents are, wherever they were read from.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Font").field(&self.path).finish()
    }
}
