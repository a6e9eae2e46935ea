//! Text in other scripts. The only system fonts here are those of `fonts-dejavu-core` and `fonts-wqy-microhei`.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fs, thread};

use downstack_theme::{Lettering, Library, Theme};
use fontique::{Collection, CollectionOptions, FontInfoOverride};

use super::Source;
use super::fonts::Which;
use crate::{Canvas, Painter, Point, TextStyle, Viewport, extras};

const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const DEJAVU_BOLD: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf";
const DEJAVU_MONO: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
const EAST_ASIAN: &str = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
const NAMES: [&str; 6] = ["さくら戦士", "김철수", "方块大师", "Дмитрий", "محمد", "שלום"];

fn collection(files: &[&str]) -> Collection {
    assert_eq!(thread::current().name(), Some("fonts"));
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    collection.load_fonts_from_paths(files);
    collection
}

fn every_font() -> Collection {
    collection(&[DEJAVU, DEJAVU_BOLD, EAST_ASIAN])
}

struct Page {
    painter: Painter,
    theme: Theme,
    woken: mpsc::Receiver<()>,
}

impl Page {
    fn new() -> Self {
        Self::with(every_font)
    }

    fn with(open: fn() -> Collection) -> Self {
        for file in [DEJAVU, EAST_ASIAN] {
            assert!(Path::new(file).exists(), "{file} is missing; `./downstack.sh test` installs it");
        }
        let (mut painter, (wake, woken)) = (Painter::new(Viewport::new(1280, 720)), mpsc::channel());
        painter.typesetter.set_source(Source { open, wake: Arc::new(move || _ = wake.send(())) });
        Self { painter, theme: Theme::default(), woken }
    }

    fn paint(&mut self, draw: impl Fn(&mut Canvas)) {
        self.painter.paint(&self.theme, &draw);
        while self.painter.wait_for_fonts() {
            self.painter.paint(&self.theme, &draw);
        }
    }

    fn write(&mut self, text: &str, style: TextStyle) {
        self.paint(|canvas| _ = canvas.text(text, style, canvas.centre()));
    }

    /// The place of each glyph's font in the order, and its number there, in the order of the text.
    fn glyphs(&mut self, text: &str, style: TextStyle) -> Vec<(u16, u16)> {
        self.write(text, style);
        let super::Typesetter { runs, fonts, .. } = &mut self.painter.typesetter;
        let ids = runs.shape(fonts, text, style).glyphs.iter().map(|glyph| glyph.id);
        ids.map(|(which, id)| (if let Which::Outline(place) = which { place } else { u16::MAX }, id))
            .collect()
    }

    /// The first character of each cluster, from left to right.
    fn left_to_right(&mut self, text: &str) -> String {
        let seen = std::cell::RefCell::new(String::new());
        self.paint(|canvas| {
            let starts = canvas.clusters(text, TextStyle::Body);
            seen.replace(starts.filter_map(|(start, ..)| text[start..].chars().next()).collect());
        });
        seen.take()
    }

    fn lines(&mut self, text: &str, width: f32) -> Vec<String> {
        self.paint(|canvas| _ = canvas.paragraph(text, TextStyle::Body, Point::default(), width));
        assert!(self.painter.written().all(|line| line.area.width <= width && !line.shortened), "{text}");
        self.painter.written().map(|line| line.text.into()).collect()
    }
}

#[test]
fn names_in_six_scripts_have_a_glyph_for_every_letter() {
    let mut page = Page::new();
    for name in NAMES {
        let glyphs = page.glyphs(name, TextStyle::Body);
        assert!(glyphs.iter().all(|&(_, id)| id != 0), "{name}");
        assert_eq!(page.painter.list().front.len(), name.chars().count(), "{name}");
    }
    assert_eq!(page.painter.take_font_advice(), None);
}

#[test]
fn each_character_comes_from_the_theme_then_inter_then_the_system() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(DEJAVU_MONO, folder.path().join("mine.ttf")).unwrap();
    fs::write(folder.path().join("mine.ron"), r#"(font: "mine.ttf")"#).unwrap();
    let theme = Library::new(Some(folder.path().into())).load("mine").theme.unwrap();
    let mut page = Page { theme, ..Page::new() };
    let fonts: Vec<_> = page.glyphs("A₿名B", TextStyle::Body).into_iter().map(|(font, _)| font).collect();
    assert_eq!(fonts, [0, 1, 2, 0]);
}

#[test]
fn japanese_has_its_own_letterforms_where_the_system_would_offer_chinese_ones() {
    fn with_japanese() -> Collection {
        let mut collection = every_font();
        let chinese = collection.family_id("WenQuanYi Micro Hei").unwrap();
        assert!(
            collection.set_fallbacks((fontique::Script::from_bytes(*b"Hani"), "ja"), [chinese].into_iter())
        );
        // The same font stands in, and a byte more tells the two apart.
        let bytes = [fs::read(EAST_ASIAN).unwrap(), vec![0]].concat();
        let name = FontInfoOverride { family_name: Some("Noto Sans CJK JP"), ..FontInfoOverride::default() };
        collection.register_fonts(bytes.into(), Some(name));
        collection
    }
    let mut page = Page::with(with_japanese);
    page.painter.set_language("ja");
    page.write("直", TextStyle::Body);
    let used = page.painter.typesetter.fonts.system.found()[0].outlines().data.len();
    assert_eq!(used as u64, fs::metadata(EAST_ASIAN).unwrap().len() + 1);
}

#[test]
fn heavy_text_has_the_bold_of_a_system_font() {
    let mut page = Page::new();
    assert_ne!(page.glyphs("ש", TextStyle::Body)[0].0, page.glyphs("ש", TextStyle::Title)[0].0);
}

#[test]
fn the_system_is_asked_only_for_what_is_missing_and_wakes_the_next_frame() {
    let mut page = Page::new();
    page.write("Ünïcode ← \u{2068}Дмитрий\u{2069}\t…", TextStyle::Body);
    assert!(page.woken.try_recv().is_err() && page.painter.typesetter.fonts.system.found().is_empty());

    let draw = |canvas: &mut Canvas| _ = canvas.text("a名", TextStyle::Body, canvas.centre());
    assert_eq!(page.painter.paint(&page.theme, draw).front.len(), 1, "a gap, and no box");
    page.woken.recv_timeout(Duration::from_secs(30)).unwrap();
    assert_eq!(page.painter.paint(&page.theme, draw).front.len(), 2);
    assert!(!page.painter.wait_for_fonts());
}

#[test]
fn a_painter_uses_no_system_font_unless_it_is_told_to() {
    let mut page = Page { painter: Painter::new(Viewport::new(640, 480)), ..Page::new() };
    assert_eq!(page.glyphs("名ש", TextStyle::Body), [(0, 0); 2]);
    assert_eq!(page.painter.take_font_advice(), None);
}

#[test]
fn a_script_with_no_font_is_boxes_and_one_piece_of_advice() {
    let mut page = Page::with(|| collection(&[DEJAVU]));
    page.write("שלום 🦩", TextStyle::Body);
    assert_eq!(page.painter.take_font_advice(), None);
    assert_eq!(page.glyphs("さ戦", TextStyle::Body), [(0, 0); 2]);
    assert!(page.painter.take_font_advice().unwrap().contains("Japanese"));
    page.theme.lettering = Lettering::Pixel;
    page.painter.set_language("ko");
    page.write("김철수さ", TextStyle::Body);
    assert_eq!(page.painter.take_font_advice(), None);
}

#[test]
fn a_search_that_fails_leaves_boxes() {
    assert_eq!(Page::with(|| panic!("no fonts")).glyphs("名", TextStyle::Body), [(0, 0)]);
}

#[test]
fn right_to_left_text_is_put_in_order() {
    let mut page = Page::new();
    assert_eq!(page.left_to_right("אבג!"), "!גבא");
    assert_eq!(page.left_to_right("Hi אב 12 גד ok"), "Hi דג 12 בא ok");
    assert_eq!(page.left_to_right("אב cd גד"), "דג cd בא");
    assert_eq!(page.left_to_right("\u{2068}אב\u{2069} wins"), "\u{2068}בא\u{2069} wins");
}

#[test]
fn arabic_letters_join_and_are_never_spaced_out() {
    let mut page = Page::new();
    let [alone] = page.glyphs("ب", TextStyle::Body)[..] else { panic!() };
    let [first, middle, last] = page.glyphs("ببب", TextStyle::Body)[..] else { panic!() };
    assert!(![first, middle, last].contains(&alone) && first != middle && middle != last);

    let widths = [TextStyle::Label.sized(1.0), TextStyle::Body.sized(1.0).weight(600)].map(|style| {
        page.write("محمد", style);
        page.painter.written().next().unwrap().area.width
    });
    assert_eq!(widths[0], widths[1]);
}

#[test]
fn a_shortened_name_keeps_its_beginning_in_either_direction() {
    let mut page = Page::new();
    for name in NAMES {
        page.write(&name.repeat(30), TextStyle::Body.within(4.0));
        let line = page.painter.written().next().unwrap();
        assert!(line.shortened && (3.4..=4.0).contains(&line.area.width), "{line:?}");
        assert!(page.painter.typesetter.stub.starts_with(name));
    }
    let stub = page.painter.typesetter.stub.clone();
    assert!(page.left_to_right(&stub).starts_with('…'));
}

#[test]
fn japanese_wraps_without_spaces_and_no_line_starts_with_a_stop() {
    let (mut page, text) =
        (Page::new(), "できるだけ速く、「四十ライン」を消してください。もう一度、挑戦しましょう。");
    for tenths in 25..80 {
        let lines = page.lines(text, tenths as f32 / 10.0);
        assert_eq!(lines.concat(), text);
        assert!(
            lines.iter().all(|line| !line.starts_with(['、', '。', '」']) && !line.ends_with('「')),
            "{lines:?}"
        );
    }
    assert_eq!(page.lines(text, 12.0).len(), 2);
}

#[test]
fn words_stay_whole_where_they_can_and_a_long_path_breaks_after_a_folder() {
    let mut page = Page::new();
    assert_eq!(page.lines("Now try a T-spin", 3.8), ["Now try a", "T-spin"]);
    assert_eq!(page.lines("최대한 빠르게 지우세요", 5.0), ["최대한 빠르게", "지우세요"]);
    for path in
        ["/home/somebody/.config/downstack/themes/mine.ron", r"C:\Users\somebody\AppData\downstack\mine.ron"]
    {
        let lines = page.lines(path, 6.0);
        assert!(lines.len() > 2 && lines.concat() == path);
        assert!(lines.iter().rev().skip(1).all(|line| line.ends_with(['/', '\\'])), "{lines:?}");
    }
    let word = "e\u{301}".repeat(90);
    assert!(page.lines(&word, 3.0).iter().all(|line| line.starts_with('e')));
}

#[test]
fn pixel_lettering_ignores_the_marks_around_a_name() {
    let mut page = Page::new();
    page.theme.lettering = Lettering::Pixel;
    assert_eq!(
        page.glyphs("\u{2068}Ann\u{2069} wins", TextStyle::Body),
        page.glyphs("Ann wins", TextStyle::Body)
    );
    assert!(page.lines("Clear forty lines 名 as fast as you can, and then try again.", 5.0).len() > 3);
}

#[test]
fn a_caret_follows_the_direction_of_the_text() {
    Page::new().paint(|canvas| {
        for (text, is_rtl) in [("abc", false), ("אבג", true)] {
            let width = canvas.text_width(text, TextStyle::Body);
            let [start, end] =
                [0, text.len()].map(|byte| extras::caret_offset(canvas, text, TextStyle::Body, byte));
            assert_eq!((start, end), if is_rtl { (width, 0.0) } else { (0.0, width) });
        }
    });
}

#[test]
fn steady_frames_in_japanese_allocate_nothing() {
    let mut page = Page::new();
    page.painter.set_language("ja");
    let draw = |canvas: &mut Canvas, tenths: u32| {
        canvas.text(
            format_args!("残り {}.{} 秒", tenths / 10, tenths % 10),
            TextStyle::Figure,
            canvas.centre(),
        );
        canvas.text(format_args!("שלום {tenths}"), TextStyle::Figure.within(2.0), canvas.centre());
        canvas.paragraph(
            "できるだけ速く、四十ラインを消してください。",
            TextStyle::Body,
            Point::default(),
            5.0,
        );
    };
    (100..102).for_each(|tenths| page.paint(|canvas| draw(canvas, tenths)));
    let mut steady = 0;
    for tenths in 102..300 {
        let glyphs = page.painter.list().glyphs.images.len();
        let counted = allocation_counter::measure(|| page.paint(|canvas| draw(canvas, tenths)));
        if page.painter.list().glyphs.images.len() == glyphs {
            steady += usize::from(counted.count_total == 0);
        }
    }
    assert!(steady > 190, "{steady}");
}

#[test]
fn no_text_panics_or_hangs() {
    let pieces = [
        "a",
        " ",
        "\n",
        "\r",
        "\t",
        "\0",
        "/",
        "名",
        "。",
        "ב",
        "لا",
        "\u{64e}",
        "\u{301}",
        "\u{200d}",
        "\u{202e}",
        "\u{2067}",
        "\u{2069}",
        "\u{2028}",
        "\u{3000}",
        "\u{fffc}",
        "👩",
        "🇯",
        "\u{fe0f}",
        "ß",
        "ก",
        "ि",
        "\u{10ffff}",
        "1",
        "(",
    ];
    let (mut page, mut seed) = (Page::new(), 1_u32);
    for round in 0..400 {
        let mut next = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            pieces[(seed >> 16) as usize % pieces.len()]
        };
        let text: String =
            (0..round % 40).map(|_| next().repeat(if round % 97 == 0 { 300 } else { 1 })).collect();
        page.theme.lettering = if round < 300 { Lettering::Smooth } else { Lettering::Pixel };
        let width = [-1.0, f32::NAN, 0.3, 2.0, f32::INFINITY][round % 5];
        page.paint(|canvas| {
            canvas.text(&text, TextStyle::Label.within(width), canvas.centre());
            canvas.paragraph(&text, TextStyle::Label, canvas.centre(), width);
            extras::caret_offset(canvas, &text, TextStyle::Body, round);
        });
    }
}
