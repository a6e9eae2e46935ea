//! Text: shaped into runs, rasterised into a sheet, and drawn as quads in the same batch as shapes.

mod analyses;
mod fonts;
mod glyphs;
mod lines;
mod paragraph;
mod pixel;
mod run;
mod runs;
mod shaper;
mod style;
mod system;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::fmt::Display;
use std::mem;
use std::ops::Range;

use downstack_theme::{Font, Lettering};
use fontique::Language;
use glam::Vec2;

use self::fonts::Fonts;
use self::glyphs::{Face, GlyphCache};
pub use self::glyphs::{GlyphImage, GlyphSheet};
use self::lines::{Extent, Lines, Setting};
use self::runs::RunCache;
pub use self::style::TextStyle;
pub(crate) use self::system::Source;
use self::system::SystemFonts;
use crate::instances::{Ink, ink};
use crate::{Canvas, Point, Rect, Shape};

/// In pixels. Smaller type cannot be read, and larger would not fit in the sheet.
const SIZES: std::ops::RangeInclusive<f32> = 9.0..=720.0;
/// How far text shrinks to fit before it is shortened instead.
const LEAST_SHRINK: f32 = 0.55;
const ELLIPSIS: &str = "…";

pub(crate) struct Typesetter {
    fonts: Fonts,
    runs: RunCache,
    pub glyphs: GlyphCache,
    last_frame: Lines,
    this_frame: Lines,
    /// What is left of the last text that was shortened, with its ellipsis.
    stub: String,
    /// The text that is being wrapped, kept for its memory.
    paragraphs: String,
}

/// How much of a text is drawn, at what size.
struct Fit {
    face: Face,
    tracking: f32,
    /// Whether the stub is drawn in its place.
    shortened: bool,
    width: f32,
}

impl Typesetter {
    pub fn new() -> Self {
        Self::with(Fonts::new(None, Lettering::Smooth, SystemFonts::default()))
    }

    fn with(mut fonts: Fonts) -> Self {
        let mut runs = RunCache::new();
        // The shaper's buffers grow to the longest text so far, which must not happen in a steady frame.
        runs.shape(&mut fonts, &"Room. ".repeat(24), TextStyle::Body);
        Self {
            fonts,
            runs,
            glyphs: GlyphCache::new(),
            last_frame: Lines::with_room(),
            this_frame: Lines::with_room(),
            stub: String::with_capacity(256),
            paragraphs: String::with_capacity(1024),
        }
    }

    pub fn set_font(&mut self, font: Option<&Font>, lettering: Lettering) {
        if (self.fonts.themed.as_ref(), self.fonts.lettering) != (font, lettering) {
            *self = Self::with(Fonts::new(font, lettering, mem::take(&mut self.fonts.system)));
        }
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        if self.fonts.system.language() != language {
            self.fonts.system = mem::take(&mut self.fonts.system).for_language(language);
            self.glyphs.clear();
            self.forget_text();
        }
    }

    pub fn set_source(&mut self, source: Source) {
        self.fonts.system.source = Some(source);
        self.forget_text();
    }

    /// Takes in the system's fonts that have come, or if `is_patient` all that are due. Says whether text may
    /// look different now.
    pub fn hear_of_fonts(&mut self, is_patient: bool) -> bool {
        let has_news = self.fonts.system.hear(is_patient);
        if has_news {
            self.forget_text();
        }
        has_news
    }

    pub fn lacks(&self, character: char) -> bool {
        self.fonts.system.lacks(character)
    }

    pub fn take_advice(&mut self) -> Option<String> {
        self.fonts.system.take_advice()
    }

    pub fn begin_frame(&mut self) {
        mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.this_frame.clear();
    }

    pub fn end_frame(&mut self) {
        self.fonts.system.search();
    }

    fn forget_text(&mut self) {
        self.runs.forget();
        self.this_frame.clear();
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
                self.set(text, &fit, style, at, ink, out)
            };
        self.this_frame.push(text, setting, &out[start..], extent);
        extent
    }

    fn fit(&mut self, text: &str, mut style: TextStyle, cell: f32) -> Fit {
        let (limit, mut face) = (style.max_width * cell, full_face(style, cell));
        let least_size = (f32::from(face.size) * LEAST_SHRINK).max(*SIZES.start());
        let run = self.runs.shape(&mut self.fonts, text, style);
        let mut width = run.width(face, style);
        while width > limit && f32::from(face.size) > least_size {
            face.size -= 1;
            width = run.width(face, style);
        }
        // A label gives up the space between its letters before any of them.
        if width > limit && style.tracking > 0.0 {
            style.tracking = 0.0;
            width = run.width(face, style);
        }
        let shortened = width > limit;
        let width = if shortened { self.shorten(text, face, style, limit) } else { width };
        Fit { face, tracking: style.tracking, shortened, width }
    }

    /// Makes the stub of `text`, and returns its width.
    fn shorten(&mut self, text: &str, face: Face, style: TextStyle, limit: f32) -> f32 {
        let Self { runs, fonts, stub, .. } = self;
        let mut room = limit - runs.shape(fonts, ELLIPSIS, style).width(face, style);
        let run = runs.shape(fonts, text, style);
        let fitting = run.clusters.iter().take_while(|cluster| {
            room -= run.advance(cluster, face, style);
            room >= 0.0
        });
        let mut kept = fitting.count().min(run.clusters.len().saturating_sub(1));
        // The stub is shaped afresh, so that the ellipsis is at the end whichever way it runs. That may widen it.
        loop {
            let end = runs.shape(fonts, text, style).clusters.get(kept).map_or(0, |cluster| cluster.start);
            stub.clear();
            stub.extend([&text[..end as usize], ELLIPSIS]);
            let width = runs.shape(fonts, stub, style).width(face, style);
            if width <= limit || kept == 0 {
                return width;
            }
            kept -= 1;
        }
    }

    fn set(
        &mut self,
        text: &str,
        fit: &Fit,
        mut style: TextStyle,
        at: Vec2,
        ink: Ink,
        out: &mut Vec<Shape>,
    ) -> Extent {
        let (Self { runs, fonts, glyphs, stub, .. }, face) = (self, fit.face);
        style.tracking = fit.tracking;
        // A running clock or score must never stop to rasterise, so one figure brings them all.
        if style.tabular && glyphs.first_use(face) {
            for glyph in &runs.shape(fonts, "0123456789.,:", style).glyphs {
                glyphs.quad(fonts, glyph.id, face, Vec2::ZERO, ink);
            }
        }
        let run = runs.shape(fonts, if fit.shortened { stub } else { text }, style);
        let height = if run.is_pixel {
            (pixel::CAP_ROWS * pixel::scale(face.size)) as f32
        } else {
            (fonts.cap_height * f32::from(face.size)).round()
        };
        let size = Vec2::new(fit.width, height);
        let corner = (at - size * Vec2::new(style.anchor, 0.5)).round();
        for (cluster, span) in run.placed(corner.x, face, style) {
            for glyph in run.glyphs_of(cluster) {
                let pen = Vec2::new(span.start, corner.y + height) + glyph.offset * f32::from(face.size);
                out.extend(glyphs.quad(fonts, glyph.id, face, pen, ink));
            }
        }
        Extent { corner, size, shortened: fit.shortened }
    }
}

/// The face of text that has all the room it needs.
fn full_face(style: TextStyle, cell: f32) -> Face {
    let size = (style.size * cell).round().clamp(*SIZES.start(), *SIZES.end());
    Face { size: size as u16, weight: style.weight }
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

    /// From left to right, each cluster's first byte, the cells that it covers, and whether it runs leftward.
    pub(crate) fn clusters(
        &mut self,
        text: &str,
        style: TextStyle,
    ) -> impl Iterator<Item = (usize, Range<f32>, bool)> {
        let (Typesetter { runs, fonts, .. }, cell) = (&mut *self.typesetter, self.viewport.cell());
        runs.shape(fonts, text, style).placed(0.0, full_face(style, cell), style).map(
            move |(cluster, span)| {
                (cluster.start as usize, span.start / cell..span.end / cell, cluster.level % 2 == 1)
            },
        )
    }

    /// Appends `text` to the transcript and returns where it starts.
    fn format(&mut self, text: impl Display, style: TextStyle) -> usize {
        let start = self.transcript.text.len();
        style.write(text, &mut self.transcript.text);
        start
    }
}
