//! The shaders, pictures and sounds that a theme names.

use std::fs;
use std::path::Path;

use downstack_theme::{BUILT_IN_SHADERS, Backdrop, Figure, Lettering, Library, SoundSlot, Theme, program_of};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::folder::{Folder, load};

pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/theme-v2");

fn sample_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(SAMPLE).join(name)).unwrap()
}

/// If this fails, the code is wrong: never rewrite the sample.
#[test]
fn a_theme_with_files_opens_whole() {
    let theme = Library::new(None).load(SAMPLE).theme.unwrap();
    assert!(program_of(&theme.backdrop).unwrap().0.reads("level") && theme.lettering == Lettering::Pixel);
    assert_eq!(
        (theme.skin.unwrap().size(), &theme.figures.race.margin[..]),
        ([64, 8], &[Figure::Time, Figure::Attack][..])
    );
    assert_eq!((theme.effects.beams.get(), theme.effects.styles.clear_burst.colours.len()), (2.5, 2));
    // Each is a tenth of a second of 440 Hz. MP3 and Ogg add some silence.
    for slot in [SoundSlot::Lock, SoundSlot::Quad, SoundSlot::Spin, SoundSlot::Music] {
        let frames = theme.sounds[&slot].frames();
        let loud: Vec<_> = frames.iter().map(|frame| frame[0]).filter(|sample| sample.abs() > 2000).collect();
        let cycles = loud.windows(2).filter(|pair| pair[0] < 0 && pair[1] > 0).count();
        assert!((42..=45).contains(&cycles) && theme.sounds[&slot].rate() == 16_000, "{slot:?}: {cycles}");
    }
}

#[test]
fn a_theme_that_sets_only_a_background_keeps_it_flat() {
    for text in [r##"(background: "#123")"##, r##"(extends: "neon", background: "#123")"##] {
        assert_eq!(load(text).unwrap().backdrop, Backdrop::default());
    }
    assert_eq!(load("(patterns: true)").unwrap().backdrop, Theme::default().backdrop);
}

#[test]
fn every_built_in_shader_is_a_start_for_an_author() {
    for (name, text) in BUILT_IN_SHADERS {
        assert!(
            Backdrop::shader(text).is_ok() && load(format!("(backdrop: BuiltIn({name:?}))")).is_ok(),
            "{name}"
        );
    }
}

#[test]
fn a_faulty_shader_is_named_with_its_line_and_a_remedy() {
    let long = format!("fn backdrop(at: vec2f) -> vec4f {{\nreturn vec4f(1.0{}); }}", " + at.x".repeat(5000));
    let deep = format!("fn backdrop(at: vec2f) -> vec4f {{\n{} return vec4f(); }}", "if true {".repeat(5000));
    for (text, place, remedy) in [
        (
            "fn backdrop(at: vec2f) -> vec4f {\r\n  return vec4f(game.tim);\r\n}",
            "sky.wgsl:2:",
            "did you mean `time`?",
        ),
        ("fn backdrop(at: vec2f) -> vec4f {\n  return vec4f();\n", "sky.wgsl:2:", "ends early"),
        ("fn backdrop(at: vec2f) -> vec4f {\n  return vec4f(); // café", "sky.wgsl:2:", "ends early"),
        (
            "fn backdrop(at: vec2f) -> vec4f {\n  let a = 1.0; a = 2.0; return vec4f(a); }",
            "sky.wgsl:2:",
            "`var`",
        ),
        ("fn backdrop(at: vec2f) -> vec4f {\n  return at;\n}", "sky.wgsl:", "expected `vec4<f32>`"),
        ("fn main() {}", "sky.wgsl:1:", "fn backdrop(at: vec2f) -> vec4f"),
        (
            "\n@group(1) @binding(0) var<uniform> mine: f32;\nfn backdrop(at: vec2f) -> vec4f { return vec4f(mine); }",
            "sky.wgsl:2:",
            "read `game`",
        ),
        (&long, "sky.wgsl:2:", "split it"),
        (&deep, "sky.wgsl:2:", "nest"),
    ] {
        let error = Folder::new()
            .with("sky.wgsl", text)
            .with("mine.ron", r#"(backdrop: Shader("sky.wgsl"))"#)
            .load("mine")
            .unwrap_err();
        assert!(error.starts_with(place) && error.contains(remedy), "{error}");
    }
}

#[test]
fn a_missing_wrong_or_overlong_file_is_reported_at_the_line_that_names_it() {
    let mut long = sample_file("lock.wav");
    // Its header then says 100 frames a second.
    long[24..28].copy_from_slice(&100_u32.to_le_bytes());
    let mut wide = Vec::new();
    image::RgbImage::new(8193, 1)
        .write_to(&mut std::io::Cursor::new(&mut wide), image::ImageFormat::Png)
        .unwrap();
    let mut silence = sample_file("lock.wav")[..44].to_vec();
    silence[4..8].copy_from_slice(&400_036_u32.to_le_bytes());
    silence[40..44].copy_from_slice(&400_000_u32.to_le_bytes());
    silence.resize(400_044, 0);
    for (field, bytes, remedy) in [
        (r#"backdrop: Picture("other")"#, vec![], "check the path"),
        (r#"backdrop: Picture("file")"#, b"GIF89a".to_vec(), "PNG or JPEG"),
        (r#"backdrop: Picture("file")"#, wide, "at most 8192 pixels"),
        (r#"skin: "file""#, sample_file("sky.jpg"), "no known layout"),
        (r#"sounds: {Lock: "file"}"#, sample_file("sky.jpg"), "WAV, Ogg Vorbis, MP3 or FLAC"),
        (r#"sounds: {Lock: "file"}"#, long, "WAV, Ogg Vorbis, MP3 or FLAC"),
        (r#"sounds: {Lock: "file"}"#, silence, "at most 10 seconds"),
    ] {
        let error = Folder::new()
            .with("file", bytes)
            .with("mine.ron", format!("(\n{field})"))
            .load("mine")
            .unwrap_err();
        assert!(error.starts_with("mine.ron:2:") && error.contains(remedy), "{error}");
    }
}

#[test]
fn damage_to_any_file_is_survived() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (name, field) in [
        ("sky.wgsl", r#"backdrop: Shader("file")"#),
        ("sky.jpg", r#"backdrop: Picture("file")"#),
        ("skin.png", r#"skin: "file""#),
        ("lock.wav", r#"sounds: {Lock: "file"}"#),
        ("quad.ogg", r#"sounds: {Lock: "file"}"#),
        ("spin.mp3", r#"sounds: {Lock: "file"}"#),
        ("music.flac", r#"sounds: {Lock: "file"}"#),
    ] {
        let mut folder = Folder::new().with("mine.ron", format!("({field})")).with("file", sample_file(name));
        assert!(folder.load("mine").is_ok(), "{name}");
        for _ in 0..60 {
            let mut bytes = sample_file(name);
            let at = random.random_range(0..bytes.len().min(200));
            bytes[at] = random.random();
            bytes.truncate(random.random_range(at..4 * bytes.len()));
            folder = folder.with("file", bytes);
            assert!(
                folder.load("mine").err().is_none_or(|error| error.contains("file") && error.contains(';')),
                "{name}"
            );
        }
    }
}
