//! Text: shaped into runs, rasterised into a sheet, and drawn as quads in the same batch as shapes.

mod fonts;
mod glyphs;
mod lines;
mod pixel;
mod runs;
mod style;

use std::fmt::{Display, Write};

use downstack_theme::{Font, Lettering};
use glam::Vec2;

use self::fonts::{Fonts, Which};
use self::glyphs::{Face, GlyphCache};
pub use self::glyphs::{GlyphImage, GlyphSheet};
use self::lines::{Extent, Lines, Setting};
use self::runs::{RunCache, ShapedGlyph};
pub use self::style::TextStyle;
use crate::instances::{Ink, ink};
use crate::{Canvas, Point, Rect, Shape};

/// In pixels. Smaller type cannot be read, and larger would not fit in the sheet.
const SIZES: std::ops::RangeInclusive<f32> = 9.0..=720.0;
/// How far text shrinks to fit before it is shortened instead.
const LEAST_SHRINK: f32 = 0.55;
/// In bytes. Looking no further for a break keeps a paragraph's cost in step with its length.
const LONGEST_LINE: usize = 512;
const LINE_PITCH: f32 = 1.45;

pub(crate) struct Typesetter {
    fonts: Fonts,
    runs: RunCache,
    pub glyphs: GlyphCache,
    last_frame: Lines,
    this_frame: Lines,
    /// In ems.
    cap_height: f32,
}

/// How much of a text is drawn, at what size.
struct Fit {
    face: Face,
    glyph_count: usize,
    shortened: bool,
    width: f32,
}

impl Typesetter {
    pub fn new(font: Option<&Font>, lettering: Lettering) -> Self {
        let fonts = Fonts::new(font, lettering);
        let (runs, glyphs) = (RunCache::new(fonts.clone()), GlyphCache::new(fonts.clone()));
        let (last_frame, this_frame) = (Lines::with_room(), Lines::with_room());
        Self { runs, glyphs, last_frame, this_frame, cap_height: fonts.cap_height(), fonts }
    }

    pub fn begin_frame(&mut self) {
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.this_frame.clear();
    }

    pub fn font(&self) -> (Option<&Font>, Lettering) {
        (self.fonts.themed(), self.fonts.lettering)
    }

    /// Appends the quads of one line to `out`.
    fn line(&mut self, text: &str, setting: Setting, cell: f32, out: &mut Vec<Shape>) -> Extent {
        let start = out.len();
        let extent =
            if let Some((quads, extent)) = self.last_frame.recall(self.this_frame.len(), text, setting) {
                out.extend_from_slice(quads);
                extent
            } else {
                let Setting { style, at, ink, .. } = setting;
                let fit = self.fit(text, style, cell);
                let height = match self.runs.shape(text, style).first() {
                    Some(ShapedGlyph { id: (Which::Pixel, _), .. }) => {
                        (pixel::CAP_ROWS * pixel::scale(fit.face.size)) as f32
                    }
                    _ => (self.cap_height * f32::from(fit.face.size)).round(),
                };
                let size = Vec2::new(fit.width, height);
                let corner = (at - size * Vec2::new(style.anchor, 0.5)).round();
                self.set(text, &fit, style, corner + size * Vec2::Y, ink, out);
                Extent { corner, size, shortened: fit.shortened }
            };
        self.this_frame.push(text, setting, &out[start..], extent);
        extent
    }

    fn fit(&mut self, text: &str, style: TextStyle, cell: f32) -> Fit {
        let limit = style.max_width * cell;
        let full_size = (style.size * cell).round().clamp(*SIZES.start(), *SIZES.end());
        let least_size = (full_size * LEAST_SHRINK).max(*SIZES.start());
        let mut face = Face { size: full_size as u16, weight: style.weight };

        let run = self.runs.shape(text, style);
        let width =
            |face| run.iter().map(|glyph| advance(glyph, face, style)).sum::<f32>() - tracking(face, style);
        while width(face) > limit && f32::from(face.size) > least_size {
            face.size -= 1;
        }
        if width(face) <= limit || run.is_empty() {
            return Fit { face, glyph_count: run.len(), shortened: false, width: width(face).max(0.0) };
        }

        let mut width: f32 =
            self.runs.shape("…", style).iter().map(|glyph| advance(glyph, face, style)).sum();
        let mut glyph_count = 0;
        for glyph in self.runs.shape(text, style) {
            if width + advance(glyph, face, style) > limit {
                break;
            }
            width += advance(glyph, face, style);
            glyph_count += 1;
        }
        Fit { face, glyph_count, shortened: true, width }
    }

    fn set(
        &mut self,
        text: &str,
        fit: &Fit,
        style: TextStyle,
        mut pen: Vec2,
        ink: Ink,
        out: &mut Vec<Shape>,
    ) {
        // A running clock or score must never stop to rasterise, so one figure brings them all.
        if style.tabular && self.glyphs.first_use(fit.face) {
            for glyph in self.runs.shape("0123456789.,:", style) {
                self.glyphs.quad(glyph.id, fit.face, Vec2::ZERO, ink);
            }
        }
        for (text, count) in [(text, fit.glyph_count), ("…", usize::from(fit.shortened))] {
            if count == 0 {
                continue;
            }
            for glyph in self.runs.shape(text, style).iter().take(count) {
                let at = pen + glyph.offset * f32::from(fit.face.size);
                out.extend(self.glyphs.quad(glyph.id, fit.face, at, ink));
                pen.x += advance(glyph, fit.face, style);
            }
        }
    }
}

fn tracking(face: Face, style: TextStyle) -> f32 {
    style.tracking * f32::from(face.size)
}

fn advance(glyph: &ShapedGlyph, face: Face, style: TextStyle) -> f32 {
    if glyph.id.0 == Which::Pixel {
        return glyph.advance * pixel::scale(face.size) as f32;
    }
    let advance = glyph.advance * f32::from(face.size) + tracking(face, style);
    // On whole pixels, a figure looks the same in every place.
    if style.tabular { advance.round() } else { advance }
}

impl Canvas<'_> {
    /// Draws one line with the middle of its capitals level with `at`, and returns the space that it took.
    pub fn text(&mut self, text: impl Display, style: TextStyle, at: Point) -> Rect {
        let start = self.format(text, style);
        let text = &self.transcript.text[start..];
        let (at, ink) = (self.viewport.to_pixels(at), ink(style.colour_in(self.theme)));
        let setting = Setting { style, at, ink, epoch: self.typesetter.glyphs.sheet().epoch };
        let Extent { corner, size, shortened } =
            self.typesetter.line(text, setting, self.viewport.cell(), &mut self.list.front);

        let area = self.viewport.to_rect(corner, size);
        self.transcript.lines.push((start..self.transcript.text.len(), area, shortened));
        area
    }

    /// How wide [`text`](Self::text) would draw this.
    pub fn text_width(&mut self, text: impl Display, style: TextStyle) -> f32 {
        let start = self.format(text, style);
        let fit = self.typesetter.fit(&self.transcript.text[start..], style, self.viewport.cell());
        self.transcript.text.truncate(start);
        fit.width / self.viewport.cell()
    }

    /// Draws `text` broken into lines of at most `width`, the first at `at`, and returns their height.
    pub fn paragraph(&mut self, text: &str, style: TextStyle, at: Point, width: f32) -> f32 {
        self.wrap(text, style, width, |canvas, line, y| {
            _ = canvas.text(line, style.within(width), at.offset(0.0, y))
        })
    }

    /// How high [`paragraph`](Self::paragraph) would draw this.
    pub fn paragraph_height(&mut self, text: &str, style: TextStyle, width: f32) -> f32 {
        self.wrap(text, style, width, |_, _, _| ())
    }

    fn wrap(
        &mut self,
        text: &str,
        style: TextStyle,
        width: f32,
        each_line: impl Fn(&mut Self, &str, f32),
    ) -> f32 {
        let pitch = style.size.max(SIZES.start() / self.viewport.cell()) * LINE_PITCH;
        let mut height = 0.0;
        for mut rest in text.lines().map(str::trim) {
            while !rest.is_empty() {
                let near = &rest[..rest.floor_char_boundary(LONGEST_LINE)];
                let mut fits = |end: &usize| self.text_width(&rest[..*end], style) <= width;
                let word_ends = near.match_indices(' ').map(|(index, _)| index).chain([near.len()]);
                // A word too long for a line breaks after a folder's name if it is a path, or else between letters.
                let folder_ends =
                    near.match_indices(['/', '\\']).map(|(index, _)| index + 1).filter(|&end| end > 1);
                let letter_ends = near.char_indices().map(|(index, letter)| index + letter.len_utf8());
                let end = word_ends
                    .take_while(&mut fits)
                    .last()
                    .or_else(|| folder_ends.take_while(&mut fits).last())
                    .or_else(|| letter_ends.take_while(&mut fits).last());
                let (line, after) = rest.split_at(end.unwrap_or(rest.ceil_char_boundary(1)));
                each_line(self, line, height);
                rest = after.trim_start();
                height += pitch;
            }
        }
        height
    }

    /// Appends `text` to the transcript and returns where it starts.
    fn format(&mut self, text: impl Display, style: TextStyle) -> usize {
        let buffer = &mut self.transcript.text;
        let start = buffer.len();
        // Only a broken `Display` can fail, and what it wrote is still worth showing.
        let _ = if style.capitals { write!(Capitals(buffer), "{text}") } else { write!(buffer, "{text}") };
        start
    }
}

struct Capitals<'a>(&'a mut String);

impl Write for Capitals<'_> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.extend(text.chars().flat_map(char::to_uppercase));
        Ok(())
    }
}
