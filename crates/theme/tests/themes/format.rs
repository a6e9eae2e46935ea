use downstack_theme::{Colour, Note, Theme, contrast_warnings, palette_at};

use crate::folder::load;

const DEFAULT_THEME: &str = include_str!("../../../../assets/themes/default.ron");

#[test]
fn the_default_theme_leaves_no_field_blank() {
    let theme = format!("{:?}", Theme::default());
    assert!(!theme.contains("[0, 0, 0, 0]") && !theme.contains("(0.0)"), "{theme}");
}

#[test]
fn a_theme_changes_only_what_it_names() {
    let mut expected = Theme::default();
    (expected.background, expected.about) = (Colour::rgb(0x20, 0x40, 0x60), String::new());
    expected.backdrop = Default::default();
    assert_eq!(load(r##"(background: "#204060")"##).unwrap(), expected);

    expected.pieces.t = Colour::rgb(255, 0, 0);
    assert_eq!(load(r##"Theme(background: "#204060", pieces: (t: "#f00"))"##).unwrap(), expected);
}

#[test]
fn files_load_as_editors_save_them() {
    let text = "\u{feff}// café\r\n(\r\n\taccent: \"#ABC\",\r\n)\r\n// no line end";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, b"// caf\xe9\n(accent: \"#abc\")"] {
        assert_eq!(load(bytes).unwrap().accent, Colour::rgb(0xaa, 0xbb, 0xcc));
    }
}

#[test]
fn errors_name_file_line_column_and_remedy() {
    let cases = [
        (
            "(\n  backgrund: \"#000\",\n)",
            "mine.ron:2:3: there is no field `backgrund`; did you mean `background`?",
        ),
        ("(pieces: (T: \"#000\"))", "mine.ron:1:11: there is no field `T`; did you mean `t`?"),
        (
            "(ghost: (size: 1))",
            "mine.ron:1:10: there is no field `size`; use one of `fill`, `outline`, `width`",
        ),
        ("(blocks: (gap: 0.9))", "mine.ron:1:16: 0.9 is out of range; use a number from 0 to 0.5"),
        ("(blocks: (radius: NaN))", "mine.ron:1:19: NaN is out of range; use a number from 0 to 1"),
        ("(blocks: (style: Flatt))", "mine.ron:1:18: `Flatt` is not a choice here; did you mean `Flat`?"),
        (
            "(blocks: (style: Shiny))",
            "mine.ron:1:18: `Shiny` is not a choice here; use one of `Flat`, `Bevel`, `Rounded`, `Outline`, `Connected`, `Pixel`",
        ),
        ("(well: #000000)", "mine.ron:1:8: expected text; put the value in double quotes"),
        (
            "(well: \"#000\"\n grid: \"#111\")",
            "mine.ron:2:2: expected a comma; put one after the previous value",
        ),
        (
            "(well: \"black\")",
            r##"mine.ron:1:9: "black" is not a colour; write a colour in quotes, as "#rgb", "#rrggbb" or "#rrggbbaa""##,
        ),
    ];
    for (text, message) in cases {
        assert_eq!(load(text).unwrap_err(), message);
    }
}

#[test]
fn slips_from_other_formats_get_their_own_remedy() {
    let cases = [
        ("", "ends early"),
        (r#"(font: "C:\fonts\mine.ttf")"#, "double each one or use `/`"),
        ("(well: \"#fff\"\n", "ends early"),
        ("# mine\n()", "use `//`"),
        ("(blocks: (gap: 0,1))", "with a point"),
        ("(well: “#fff”)", "curly"),
        ("(blocks: (style: 2))", "and not a number"),
        ("(effects: (lock-flash: 1))", "only letters, digits and `_`"),
        ("well: \"#fff\"", "mine.ron:1:1: expected `(`"),
    ];
    for (text, words) in cases {
        let error = load(text).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn every_cut_of_a_good_theme_is_an_error_with_a_position() {
    for end in 0..DEFAULT_THEME.trim_end().len() {
        let error = load(&DEFAULT_THEME[..end]).unwrap_err();
        assert!(error.starts_with("mine.ron:") && error.contains("; "), "{error}");
    }
}

#[test]
fn a_huge_file_is_refused() {
    assert!(load(vec![b' '; 2 << 20]).unwrap_err().contains("larger than 1 MiB"));
}

#[test]
fn a_field_in_the_wrong_section_is_told_where_it_belongs() {
    let cases = [
        ("(t: \"#f00\")", "mine.ron:1:2: `t` belongs in `pieces`; write `pieces: (t: …)`"),
        ("(sound: (wave: Saw))", "write `sound: (bleeps: (wave: …))`"),
        ("(blocks: (patterns: true))", "`patterns` belongs at the top level"),
        ("(pieces: (levels: []))", "`levels` belongs at the top level"),
    ];
    for (text, words) in cases {
        let error = load(text).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn absurd_values_are_refused_with_their_line() {
    let cases = [
        ("sound: (tempo: 4000)".into(), "from 40 to 180"),
        ("sound: (tempo: -90)".into(), "from 40 to 180"),
        ("sound: (tempo: 90.5)".into(), "a whole number"),
        ("sound: (music: (detune: inf))".into(), "from 0 to 1"),
        ("ghost: (width: 1e30)".into(), "from 0 to 0.25"),
        ("effects: (danger: -1)".into(), "from 0 to 3"),
        (format!("levels: [{}]", "(),".repeat(257)), "keep to 256"),
        (format!("about: \"{}\"", "a".repeat(201)), "keep to 200"),
    ];
    for (field, words) in cases {
        let error = load(format!("(\n{field}\n)")).unwrap_err();
        assert!(error.starts_with("mine.ron:2:") && error.contains(words), "{error}");
    }
}

#[test]
fn notes_count_from_c_and_have_both_their_names() {
    let key = |name| load(format!("(sound: (key: {name}))")).unwrap().sound.key;
    assert_eq!(["C", "FSharp", "B"].map(|name| key(name).semitones()), [0, 6, 11]);
    assert_eq!(key("BFlat"), Note::ASharp);
}

#[test]
fn level_palettes_repeat_and_fall_back_on_the_pieces() {
    let theme = load(r##"(levels: [(t: "#f00"), (t: "#0f0")], pieces: (i: "#123"))"##).unwrap();
    let (red, green) = (Colour::rgb(255, 0, 0), Colour::rgb(0, 255, 0));
    assert_eq!([0, 1, 2, u32::MAX].map(|level| palette_at(&theme, level).t), [red, green, red, green]);
    assert_eq!(palette_at(&theme, 1).i, theme.pieces.i);
    assert_eq!(palette_at(&Theme::default(), 7), &Theme::default().pieces);
}

#[test]
fn poor_contrast_is_a_warning_that_names_fields_and_remedy() {
    // WCAG's own example of a near miss: 4.48 to 1.
    let grey = load(r##"(extends: "paper", panel: "#fff", background: "#fff", dim: "#777")"##).unwrap();
    assert_eq!(
        contrast_warnings(&grey)[1],
        "`dim` is hard to see on `panel`: the contrast is 4.4 to 1 and should be at least 4.5; make `dim` darker"
    );

    let warnings =
        contrast_warnings(&load(r##"(pieces: (t: "#ffffff10"), levels: [(), (s: "#111")])"##).unwrap());
    let fields: Vec<_> = warnings.iter().map(|warning| warning.split('`').nth(1).unwrap()).collect();
    assert_eq!(fields, ["pieces.t", "levels[1].s"]);
}

/// If this fails, the code is wrong: never rewrite the sample.
#[test]
fn a_first_release_theme_with_every_field_opens_whole() {
    let theme = load(include_str!("../../../../tests/formats/theme-v1.ron")).unwrap();
    assert_eq!((theme.patterns, theme.blocks.radius.get(), theme.ghost.outline.get()), (true, 0.14, 0.8));
    assert_eq!((theme.effects.danger.get(), theme.sound.key), (0.3, Note::E));
    assert_eq!((theme.levels.len(), palette_at(&theme, 9).l), (10, Colour::rgb(0xfc, 0xa8, 0x48)));
}

#[test]
fn a_guess_is_made_for_a_slip_and_not_for_another_word() {
    let slips = [
        ("abuot: 1", "about"),
        ("peices: 1", "pieces"),
        ("lbocks: 1", "blocks"),
        ("host: 1", "ghost"),
        ("patern: 1", "patterns"),
        ("affects: 1", "effects"),
        ("backgroundd: 1", "background"),
        ("boxes: (gridStrength: 1)", "grid_strength"),
    ];
    for (field, meant) in slips {
        let error = load(format!("({field})")).unwrap_err();
        assert!(error.ends_with(&format!("did you mean `{meant}`?")), "{error}");
    }
    let words = ["layout", "next", "cell", "round", "label", "labels", "modes", "clock", "hold", "ground"];
    // The last is as near to `ASharp` as to `FSharp`.
    for field in words.map(|word| format!("{word}: 1")).into_iter().chain(["sound: (key: Sharp)".into()]) {
        let error = load(format!("({field})")).unwrap_err();
        assert!(error.contains("; use one of `"), "{error}");
    }
}
