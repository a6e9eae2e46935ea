use crate::folder::{Folder, load};

const FONT: &[u8] = include_bytes!("../../../../assets/fonts/InterVariable.ttf");

fn with_font(bytes: &[u8]) -> Folder {
    Folder::new().with("mine.ron", "(\n  font: \"type/a.ttf\")").with("type/a.ttf", bytes)
}

#[test]
fn a_font_is_found_beside_the_file_that_names_it() {
    let folder = with_font(FONT)
        .with("other/child.ron", r#"(extends: "mine")"#)
        .with("plain.ron", r#"(extends: "mine", font: "")"#);
    let child = folder.library().load(&folder.path("other/child.ron").to_string_lossy());
    assert!(child.files.contains(&folder.path("type/a.ttf")));
    assert!(child.theme.unwrap().font.unwrap().bytes() == FONT);
    assert_eq!(folder.load("plain").unwrap().font, None);
    assert_eq!(load(folder.library().source("mine").unwrap()), folder.load("mine"));
}

#[test]
fn a_font_that_cannot_be_used_is_an_error_at_its_field() {
    let cases = [
        (&b""[..], "is not a TrueType or OpenType font"),
        (b"<html>Not found</html>", "is not a TrueType or OpenType font"),
        (&FONT[..2000], "is damaged"),
        (&vec![0; 33 << 20], "larger than 32 MiB"),
    ];
    for (bytes, words) in cases {
        let error = with_font(bytes).load("mine").unwrap_err();
        assert!(error.starts_with("mine.ron:2:3: the font type/a.ttf: ") && error.contains(words), "{error}");
    }

    let folder = Folder::new().with("mine.ron", r#"(font: "gone.ttf")"#);
    assert!(folder.load("mine").unwrap_err().contains("cannot be read"));
    assert!(folder.library().load("mine").files.contains(&folder.path("gone.ttf")));
}
