use std::ops::Range;
use std::sync::Arc;

use downstack_core::Rules;
use downstack_theme::Theme;
use fontique::{Collection, Language};

use crate::canvas::Veil;
use crate::pictures::PictureCache;
use crate::text::{Source, Typesetter};
use crate::{Canvas, DrawList, Mask, Point, Preedit, Rect, Viewport};

/// Owns all that outlives a frame, and lends a [`Canvas`] for each one.
pub struct Painter {
    viewport: Viewport,
    list: DrawList,
    pub(crate) typesetter: Typesetter,
    pictures: PictureCache,
    targets: Vec<(Rect, u32)>,
    transcript: Transcript,
    /// In pixels, since the pointer stays put when the cell changes size.
    pointer: Option<(f32, f32)>,
    preedit: Preedit,
    typing_area: Option<Rect>,
}

/// A line of text as it was drawn.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    /// What it says, before any shortening.
    pub text: &'a str,
    /// From the top of its capitals to its baseline.
    pub area: Rect,
    /// Whether it was too long and ends in an ellipsis.
    pub shortened: bool,
}

/// The text of a frame. Each line is formatted straight into it, and tests read it back.
pub(crate) struct Transcript {
    pub text: String,
    pub lines: Vec<(Range<usize>, Rect, bool)>,
}

impl Painter {
    /// A painter for frames of this size.
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            list: DrawList { mask: Mask::widened(viewport, &Rules::default()), ..DrawList::with_room() },
            typesetter: Typesetter::new(),
            pictures: PictureCache::default(),
            targets: Vec::with_capacity(1024),
            pointer: None,
            preedit: Preedit::default(),
            typing_area: None,
            transcript: Transcript { text: String::with_capacity(4096), lines: Vec::with_capacity(256) },
        }
    }

    /// The size of the frames.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Changes the size of the frames to come.
    pub fn resize(&mut self, viewport: Viewport) {
        if viewport.cell() != self.viewport.cell() {
            self.typesetter.glyphs.clear();
            self.list.mask = self.list.mask.with_cell(viewport.cell());
        }
        self.viewport = viewport;
    }

    /// Makes a frame. `draw` runs again if its glyphs or pictures did not fit in their sheet.
    pub fn paint(&mut self, theme: &Theme, draw: impl Fn(&mut Canvas)) -> &DrawList {
        self.typesetter.set_font(theme.font.as_ref(), theme.lettering);
        self.typesetter.hear_of_fonts(false);
        for attempt in 0.. {
            self.list.begin(self.viewport.pixels(), theme);
            self.typesetter.begin_frame();
            self.targets.clear();
            self.typing_area = None;
            self.transcript.text.clear();
            self.transcript.lines.clear();
            let pointer = self.pointer();
            draw(&mut Canvas {
                viewport: self.viewport,
                theme,
                list: &mut self.list,
                typesetter: &mut self.typesetter,
                pictures: &mut self.pictures,
                targets: &mut self.targets,
                transcript: &mut self.transcript,
                pointer,
                preedit: &self.preedit,
                typing_area: &mut self.typing_area,
                in_front: false,
                veil: Veil::None,
                palette: &theme.pieces,
            });
            let glyphs = &mut self.typesetter.glyphs;
            if self.pictures.overflowed && self.pictures.restart(attempt > 0) {
                continue;
            } else if !glyphs.overflowed() {
                break;
            } else if attempt == 0 {
                // Glyphs that are no longer shown may be all that is in the way.
                glyphs.clear();
            } else if !glyphs.grow() {
                break;
            }
        }
        self.typesetter.end_frame();
        self.list.finish();
        self.list.pictures.clone_from(&self.pictures.sheet);
        self.list.glyphs.clone_from(self.typesetter.glyphs.sheet());
        &self.list
    }

    /// From now on, looks among the system's fonts for a character that the theme's and the built-in one lack.
    /// Another thread calls `wake` when the next frame would look different for it.
    pub fn use_system_fonts(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.typesetter.set_source(Source { open: Collection::default, wake: Arc::new(wake) });
    }

    /// Waits for the system's fonts that the last frame needed. Says whether it should be made again.
    pub fn wait_for_fonts(&mut self) -> bool {
        self.typesetter.hear_of_fonts(true)
    }

    /// Takes a message that says what to install, for a script that no font has. Each is given once.
    pub fn take_font_advice(&mut self) -> Option<String> {
        self.typesetter.take_advice()
    }

    /// Whether `text` has a character that was drawn or measured, and that the system turned out to have no font for.
    pub fn lacks_font_for(&self, text: &str) -> bool {
        text.chars().any(|character| self.typesetter.lacks(character))
    }

    /// Names the language of the text, as in `zh-Hans`. It decides between fonts, and between forms of a letter.
    pub fn set_language(&mut self, tag: &str) {
        self.typesetter.set_language(Language::parse(tag).ok());
    }

    /// What an input method is composing.
    pub fn preedit(&self) -> &Preedit {
        &self.preedit
    }

    /// Changes what an input method is composing.
    pub fn set_preedit(&mut self, preedit: Preedit) {
        self.preedit = preedit;
    }

    /// Where text was being typed in the last frame.
    pub fn typing_area(&self) -> Option<Rect> {
        self.typing_area
    }

    /// The last frame.
    pub fn list(&self) -> &DrawList {
        &self.list
    }

    /// Moves the pointer to a pixel, or takes it out of the window.
    pub fn point_at(&mut self, pixel: Option<(f32, f32)>) {
        self.pointer = pixel;
    }

    fn pointer(&self) -> Option<Point> {
        self.pointer.map(|(x, y)| self.viewport.to_point(x, y))
    }

    /// The topmost clickable thing under the pointer in the last frame.
    pub fn pointed_target(&self) -> Option<u32> {
        let point = self.pointer()?;
        self.targets.iter().rev().find(|(area, _)| area.contains(point)).map(|&(_, id)| id)
    }

    /// The text of the last frame.
    pub fn written(&self) -> impl Iterator<Item = Written<'_>> {
        let Transcript { text, lines } = &self.transcript;
        lines.iter().map(|(range, area, shortened)| Written {
            text: &text[range.clone()],
            area: *area,
            shortened: *shortened,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TextStyle;

    #[test]
    fn a_frame_does_not_depend_on_the_text_of_the_one_before() {
        let (theme, style) = (Theme::default(), TextStyle::Body);
        let lines = [
            ("level", style, 3.0),
            ("level", style, 3.0),
            ("lever", style, 3.0),
            ("lever", style, 4.0),
            ("lever", style.dim(), 4.0),
            ("lever", style.dim().left(), 4.0),
        ];
        let [mut steady, mut fresh] = [(); 2].map(|()| Painter::new(Viewport::new(640, 480)));
        for (text, style, y) in lines {
            let draw = |canvas: &mut Canvas| _ = canvas.text(text, style, Point::new(5.0, y));
            fresh.paint(&theme, |_| {});
            assert!(
                steady.paint(&theme, draw).front == fresh.paint(&theme, draw).front,
                "{text} {style:?} {y}"
            );
        }
    }

    fn painter() -> Painter {
        Painter::new(Viewport::new(1280, 720))
    }

    fn width(text: &str, style: TextStyle) -> f32 {
        let mut painter = painter();
        painter.paint(&Theme::default(), |canvas| _ = canvas.text(text, style, canvas.centre()));
        painter.written().next().unwrap().area.width
    }

    #[test]
    fn figures_keep_their_width_as_they_change() {
        assert_eq!(width("1:11.1", TextStyle::Figure), width("0:48.9", TextStyle::Figure));
        assert!(width("1111", TextStyle::Body) < width("0000", TextStyle::Body));
    }

    #[test]
    fn long_text_shrinks_and_then_shortens_to_fit() {
        for text in ["123,456,789", &"a long name ".repeat(500), "名前 with\nno glyphs at all"] {
            assert!(width(text, TextStyle::Figure) > 4.0);
            assert!((3.0..=4.0).contains(&width(text, TextStyle::Figure.within(4.0))), "{text}");
        }
    }

    #[test]
    fn a_paragraph_breaks_between_words_and_loses_none() {
        let (mut painter, text) = (painter(), "Clear forty lines as fast as you can, and then try again.");
        painter.paint(&Theme::default(), |canvas| {
            _ = canvas.paragraph(text, TextStyle::Body, Point::default(), 6.0)
        });
        let lines: Vec<_> = painter.written().collect();
        assert!(lines.len() > 2 && lines.iter().all(|line| line.area.width <= 6.0 && !line.shortened));
        assert_eq!(lines.iter().map(|line| line.text).collect::<Vec<_>>().join(" "), text);
    }

    #[test]
    fn a_full_glyph_sheet_grows_and_no_glyph_goes_missing() {
        let (mut painter, letters) = (painter(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        let first_side = painter.paint(&Theme::default(), |_| ()).glyphs.side;
        let list = painter.paint(&Theme::default(), |canvas| {
            canvas.text(letters, TextStyle::Title.sized(14.0), canvas.centre());
        });
        assert!(list.glyphs.side > first_side);
        assert_eq!(list.front.len(), letters.len());
    }

    #[test]
    fn the_pointer_keeps_its_pixel_through_a_resize() {
        let mut painter = painter();
        painter.point_at(Some((50.0, 50.0)));
        for (height, target) in [(720, Some(1)), (480, None)] {
            painter.resize(Viewport::new(1280, height));
            painter.paint(&Theme::default(), |canvas| _ = canvas.clickable(Rect::new(0.0, 0.0, 2.0, 2.0), 1));
            assert_eq!(painter.pointed_target(), target);
        }
    }

    #[test]
    fn nothing_under_a_veil_can_be_clicked() {
        let (mut painter, theme) = (painter(), Theme::default());
        painter.paint(&theme, |canvas| {
            canvas.clickable(canvas.bounds(), 1);
            crate::extras::veil(canvas, theme.background.faded(0.5));
            canvas.clickable(Rect::new(0.0, 0.0, 2.0, 2.0), 2);
        });
        for (at, target) in [(30.0, Some(2)), (90.0, None)] {
            painter.point_at(Some((at, at)));
            assert_eq!(painter.pointed_target(), target);
        }
    }
}
