use std::fs;

use downstack_theme::{BlockStyle, Colour, Library, contrast_warnings};

use crate::folder::{Folder, load};

const BUILT_IN: [&str; 9] =
    ["default", "paper", "console", "pocket", "neon", "contrast", "plain", "tide", "warp"];
const RED: Colour = Colour::rgb(255, 0, 0);

#[test]
fn every_built_in_theme_is_described_readable_and_the_same_when_written_out() {
    let library = Library::new(None);
    assert_eq!(library.names(), BUILT_IN);
    for name in BUILT_IN {
        let theme = library.load(name).theme.unwrap();
        assert!(theme.about.ends_with('.'), "{name}");
        assert_eq!(contrast_warnings(&theme), [""; 0], "{name}");
        assert_eq!(load(library.source(name).unwrap()).unwrap(), theme);
    }
}

#[test]
fn odd_values_survive_being_written_out() {
    let text = r##"(about: "\"é\" \\ \n", grid: "#12345678", blocks: (gap: 1e-9), levels: [()])"##;
    let folder = Folder::new().with("odd.ron", text);
    assert_eq!(load(folder.library().source("odd").unwrap()).unwrap(), folder.load("odd").unwrap());
}

#[test]
fn the_guide_names_every_field() {
    let guide = include_str!("../../../../docs/themes.md");
    let source = Library::new(None).source("default").unwrap();
    let lines = source.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    for (field, _) in lines.filter_map(|line| line.split_once(':')) {
        assert!(guide.contains(&format!("`{field}`")), "{field}");
    }
}

#[test]
fn every_listing_of_the_guide_loads() {
    let guide = include_str!("../../../../docs/themes.md");
    let listings = |language| guide.split(language).skip(1).map(|rest| rest.split("```").next().unwrap());
    let sample = |name| std::fs::read(std::path::Path::new(crate::assets::SAMPLE).join(name)).unwrap();
    let files = [
        ("sky.jpg", "sky.jpg"),
        ("blocks.png", "skin.png"),
        ("thud.wav", "lock.wav"),
        ("boom.ogg", "quad.ogg"),
        ("song.mp3", "spin.mp3"),
    ];
    let mut folder =
        files.into_iter().fold(Folder::new(), |folder, (name, source)| folder.with(name, sample(source)));
    for listing in listings("```ron\n") {
        folder = folder.with("mine.ron", listing);
        assert_eq!(folder.load("mine").err(), None);
    }
    assert_eq!(
        listings("```wgsl\n").filter(|text| downstack_theme::Backdrop::shader(text).is_ok()).count(),
        1
    );
}

#[test]
fn the_players_themes_are_listed_once_after_the_built_in_ones() {
    let files = ["Zest.ron", "ash.ron", "neon.ron", ".ash.ron", "ash.ron~", "notes.txt", "deep.ron/x.txt"];
    let folder = files.into_iter().fold(Folder::new(), |folder, file| folder.with(file, "()"));
    assert_eq!(folder.library().names(), [&BUILT_IN[..], &["ash", "Zest"]].concat());
}

#[test]
fn a_theme_extends_a_built_in_one_a_players_one_or_a_file() {
    let folder = Folder::new()
        .with("top.ron", r#"(extends: "parts/first.ron")"#)
        .with("parts/first.ron", r#"(extends: "second")"#)
        .with("parts/second.ron", r##"(extends: "own", pieces: (t: "#f00"))"##)
        .with("own.ron", r##"(extends: "neon", pieces: (t: "#00f", i: "#f00"))"##);
    let theme = folder.load("top").unwrap();
    assert_eq!((theme.pieces.t, theme.pieces.i, theme.blocks.style), (RED, RED, BlockStyle::Outline));

    let files = folder.library().load("top").files;
    for file in ["top.ron", "parts/first.ron", "parts/second.ron", "own.ron", "neon.ron"] {
        assert!(files.contains(&folder.path(file)), "{file}");
    }
}

#[test]
fn a_players_file_replaces_the_built_in_theme_of_its_name_and_may_extend_it() {
    let theme = Folder::new().with("neon.ron", r##"(extends: "neon", bad: "#f00")"##).load("neon").unwrap();
    assert_eq!((theme.bad, theme.blocks.style), (RED, BlockStyle::Outline));
}

#[test]
fn a_chain_that_cannot_end_is_an_error_at_its_extends() {
    let folder = Folder::new()
        .with("a.ron", r#"(extends: "b")"#)
        .with("b.ron", "(\n  extends: \"a\")")
        .with("me.ron", r#"(extends: "./me.ron")"#);
    assert_eq!(
        folder.load("a").unwrap_err(),
        "b.ron:2:3: `extends` goes in a circle (a.ron → b.ron → a.ron); remove one"
    );
    assert!(folder.load("me").unwrap_err().contains("circle"));

    let link = |folder: Folder, n| folder.with(&format!("{n}.ron"), format!("(extends: \"{}\")", n + 1));
    assert!((0..20).fold(folder, link).load("0").unwrap_err().contains("more than 16"));
}

#[test]
fn what_is_missing_is_named_and_watched_for() {
    let folder =
        Folder::new().with("a.ron", r#"(extends: "noen")"#).with("b.ron", r#"(extends: "gone.ron")"#);
    let error = folder.load("a").unwrap_err();
    assert!(error.starts_with("a.ron:1:2: there is no theme `noen`; did you mean `neon`?"), "{error}");
    assert!(folder.load("b").unwrap_err().starts_with("b.ron:1:2: gone.ron: cannot be read"));
    assert!(folder.load("nothing").unwrap_err().contains("`warp`, `a`, `b`"));
    assert!(folder.library().load("a").files.contains(&folder.path("noen.ron")));
    assert!(folder.library().load("b").files.contains(&folder.path("gone.ron")));
}

#[test]
fn a_copy_takes_a_fresh_name_and_overwrites_nothing() {
    let folder = Folder::new().with("neon-2.ron", "precious");
    let library = folder.library();
    assert_eq!(library.copy_for_editing("neon").unwrap(), ("neon-3".into(), folder.path("neon-3.ron")));
    assert_eq!(library.copy_for_editing("neon-3").unwrap().0, "neon-4");
    assert_eq!(folder.load("neon-4"), folder.load("neon"));
    assert_eq!(fs::read_to_string(folder.path("neon-2.ron")).unwrap(), "precious");

    assert!(Library::new(Some(folder.path("not/yet"))).copy_for_editing("paper").is_ok());
    let error = Library::new(Some(folder.path("neon-2.ron"))).copy_for_editing("paper").unwrap_err();
    assert!(error.to_string().contains("cannot be written"));
}
