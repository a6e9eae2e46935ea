//! Lettering of fat pixels, which is scaled by whole numbers only and so is always sharp.

use std::sync::LazyLock;

use glam::UVec2;
use swash::GlyphId;

/// The height of a capital, in fat pixels.
pub(super) const CAP_ROWS: u32 = 7;
/// A line's size for each screen pixel in a fat one, at which a line is about as long as in the smooth font.
const SIZE_PER_SCALE: f32 = 10.0;

static GLYPHS: LazyLock<Vec<(char, Vec<&str>)>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/fonts/pixel.txt").lines().skip(1);
    let drawn = lines.filter_map(|line| Some((line.chars().next()?, line.split(' ').skip(1).collect())));
    drawn.chain([(' ', vec![".."])]).collect()
});

pub(super) fn glyph_of(character: char) -> Option<GlyphId> {
    GLYPHS.iter().position(|&(drawn, _)| drawn == character).map(|index| index as GlyphId)
}

/// From a glyph to the next, in fat pixels.
pub(super) fn advance(glyph: GlyphId) -> u32 {
    GLYPHS[usize::from(glyph)].1[0].len() as u32 + 1
}

/// The side of a fat pixel, for type of `size`.
pub(super) fn scale(size: u16) -> u32 {
    (f32::from(size) / SIZE_PER_SCALE + 0.55).max(1.0) as u32
}

/// Its size and its coverage, from the top of a capital down. Heavy type is smeared a little to the right.
pub(super) fn render(glyph: GlyphId, scale: u32, is_heavy: bool) -> (UVec2, Vec<u8>) {
    let (rows, smear) = (&GLYPHS[usize::from(glyph)].1, if is_heavy { scale / 3 } else { 0 });
    let size = UVec2::new(rows[0].len() as u32 * scale + smear, rows.len() as u32 * scale);
    let is_inked =
        |x: u32, y: u32| rows[(y / scale) as usize].as_bytes().get((x / scale) as usize) == Some(&b'#');
    let texel = |at: u32| {
        let (x, y) = (at % size.x, at / size.x);
        u8::MAX * u8::from(is_inked(x, y) || is_inked(x.saturating_sub(smear), y))
    };
    (size, (0..size.element_product()).map(texel).collect())
}
