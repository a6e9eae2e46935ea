//! Encodings, and the characters that come with text pasted from a web page.

use crate::folder::load;

#[test]
fn text_in_another_encoding_is_refused_where_it_would_be_garbled() {
    let unmarked_utf16: Vec<u8> = "()".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &str); 6] = [
        (b"(about: \"Caf\xe9 colours\")", "1:13"),
        (b"// caf\xe9\r\n(about: \"http://caf\xe9\")", "2:20"),
        (b"(about: \"\\\" // \xe9\")", "1:16"),
        (b"(about: r#\"\" // \xe9\"#)", "1:17"),
        (b"(\n\xa0about: \"\")", "2:1"),
        (&unmarked_utf16, "1:2"),
    ];
    for (bytes, place) in cases {
        let error = load(bytes).unwrap_err();
        assert!(error.starts_with(&format!("mine.ron:{place}: ")), "{error}");
        assert!(error.ends_with("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn comments_may_be_in_any_encoding() {
    let theme = load(b"/* \"\xe9 /* \xe9 */ \xe9 */ (about: r\"C:\\\") // \xe9");
    assert_eq!(theme.unwrap().about, "C:\\");
}

#[test]
fn a_replacement_character_that_was_really_saved_is_kept() {
    assert_eq!(load("(about: \"Caf\u{fffd}\")").unwrap().about, "Caf\u{fffd}");
}

#[test]
fn any_space_is_a_space_between_values_and_itself_within_text() {
    for space in ['\u{a0}', '\u{202f}', '\u{2003}', '\u{3000}', '\u{200b}', '\u{feff}'] {
        let text = "(_// \"\n__about_:_\"a_b\",_patterns:_true_)_".replace('_', &space.to_string());
        let theme = load(text).unwrap();
        assert_eq!((theme.about, theme.patterns), (format!("a{space}b"), true));
    }
    assert!(load("(\u{a0}\u{a0}acent: 1)").unwrap_err().starts_with("mine.ron:1:4: there is no field"));
}
