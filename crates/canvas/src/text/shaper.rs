//! Shaping: which glyphs a text needs, from which fonts, and where they go.
//!
//! This uses parley's engine and not its `Layout`, which allocates for every text, a running clock's included.

use downstack_theme::Lettering;
use fontique::Synthesis;
use glam::Vec2;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use parlance::{FontFeature, FontVariation, Tag};
use parley_engine::itemize::{Item, Segment};
use parley_engine::shape::{CharCluster, Coverage};
use parley_engine::{FontInstanceRef, FontSelector, ShapeOptions, ShapedText};

use super::analyses::Analyses;
use super::fonts::{Fonts, Which, survive};
use super::run::{Cluster, Run, ShapedGlyph};
use super::{TextStyle, pixel};

/// The glyph of every font that stands for a character it lacks.
const MISSING: u32 = 0;
/// Some fonts space their letters by the size that they are shown at, and a run serves every size.
const USUAL_POINTS: f32 = 16.0;

#[derive(Default)]
pub(super) struct Shaper {
    analyses: Analyses,
    engine: parley_engine::Shaper,
    shaped: ShapedText,
    /// A zero for each character, since a line has one style.
    styles: Vec<u16>,
}

impl Shaper {
    /// Fills `run`, which is left empty if a damaged font is in the way.
    pub fn shape(&mut self, fonts: &mut Fonts, text: &str, style: TextStyle, run: &mut Run) {
        run.clear();
        let is_pixel = |character| pixel::glyph_of(character).is_some() || is_invisible(character);
        if fonts.lettering == Lettering::Pixel && text.chars().all(is_pixel) {
            return run.spell_in_pixels(text);
        }
        let shape = || {
            run.is_rtl = self.run_engine(fonts, text, style);
            self.read_into(run, fonts, text);
        };
        if !text.is_empty() && survive(shape).is_none() {
            *self = Self::default();
            run.clear();
        }
    }

    /// Says whether the text as a whole runs from right to left.
    fn run_engine(&mut self, fonts: &Fonts, text: &str, style: TextStyle) -> bool {
        let analysis = self.analyses.of(text, style.direction);
        self.styles.resize(analysis.char_info().len(), 0);
        let options = ShapeOptions {
            font_size: 1.0,
            point_size: USUAL_POINTS,
            language: fonts.system.language(),
            features: &[FontFeature::new(Tag::new(b"tnum"), style.tabular.into())],
            variations: &[FontVariation::new(Tag::new(b"wght"), style.weight.into())],
        };
        let whole = [Item { char_end: self.styles.len() as u32, options }];
        let selector = FirstThatCovers { fonts, weight: style.weight, synthesis: Synthesis::default() };
        self.engine.shape_text(text, analysis, &self.styles, whole, selector, false, &mut self.shaped);
        analysis.paragraph_level().is_rtl()
    }

    fn read_into(&self, run: &mut Run, fonts: &mut Fonts, text: &str) {
        for (number, part) in (0..).zip(self.shaped.runs()) {
            let (slice, is_rtl) = (self.shaped.run_slice(number), part.bidi_level.is_rtl());
            let data = &self.shaped.fonts()[part.font_index].font;
            let place = fonts.in_order().position(|font| font.data == *data).unwrap_or(0);
            for atom in slice.atoms_start() {
                let bytes = slice.text_byte_range(atom.char_range());
                let (first, mut advance) = (run.glyphs.len() as u32, 0.0);
                let mut pieces = atom.shaped_clusters_range();
                let pieces = std::iter::from_fn(|| if is_rtl { pieces.next_back() } else { pieces.next() });
                for glyph in pieces.flat_map(|piece| slice.shaped_cluster_glyphs(piece)) {
                    // While a font is looked for, a gap is calmer than a box that flashes up.
                    if glyph.id != MISSING || !fonts.ask_for(&text[bytes.clone()]) {
                        let id = (Which::Outline(place as u16), glyph.id as u16);
                        run.glyphs.push(ShapedGlyph { id, offset: Vec2::new(advance + glyph.x, glyph.y) });
                    }
                    advance += glyph.advance;
                }
                run.clusters.push(Cluster {
                    start: bytes.start as u32,
                    glyphs: first..run.glyphs.len() as u32,
                    advance,
                    level: part.bidi_level.to_u8(),
                    may_start_line: atom.is_soft_wrap_opportunity_before(),
                    // Tracking is tuned for our own letters, and would tear joined ones apart.
                    takes_tracking: advance > 0.0 && !is_rtl && !fonts.is_from_system(place),
                });
            }
        }
        run.reorder();
    }
}

/// Such as the marks that set a name's direction apart from that of its sentence.
pub(super) fn is_invisible(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Gives a letter and its marks to the first font that has them all, or else to the one that has most.
struct FirstThatCovers<'a> {
    fonts: &'a Fonts,
    weight: u16,
    synthesis: Synthesis,
}

impl FontSelector for FirstThatCovers<'_> {
    fn select_font(
        &mut self,
        _: &Segment,
        _: &ShapeOptions,
        cluster: &mut CharCluster,
    ) -> Option<FontInstanceRef<'_>> {
        let (mut best, mut most) = (self.fonts.in_order().next()?, Coverage::NONE);
        for font in self.fonts.in_order().filter(|font| font.least_weight <= self.weight) {
            let coverage = cluster.calculate_coverage(|character| font.has(character));
            if coverage > most {
                (best, most) = (font, coverage);
            }
            if coverage.is_complete() {
                break;
            }
        }
        Some(FontInstanceRef { data: &best.data.data, index: best.data.index, synthesis: &self.synthesis })
    }
}
