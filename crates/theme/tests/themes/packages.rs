//! Themes as folders and zips.

use std::io::{Cursor, Write};
use std::path::Path;

use downstack_theme::Library;
use zip::write::SimpleFileOptions;

use crate::assets::SAMPLE;
use crate::folder::Folder;

fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_folder_and_its_zip_install_as_the_same_theme_and_never_over_another() {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        (format!("Sunset/{}", path.file_name().unwrap().display()), std::fs::read(path).unwrap())
    };
    let files: Vec<_> =
        std::fs::read_dir(SAMPLE).unwrap().map(read).chain([("__MACOSX/._Sunset".into(), vec![0])]).collect();
    let downloads =
        Folder::new().with("neon.zip", zipped(files.iter().map(|(name, bytes)| (name.clone(), &bytes[..]))));
    let (themes, zip, expected) =
        (Folder::new(), downloads.path("neon.zip"), Library::new(None).load(SAMPLE).theme.unwrap());
    assert_eq!(Library::new(None).load(zip.to_str().unwrap()).theme.unwrap(), expected);
    assert!(themes.library().source(zip.to_str().unwrap()).unwrap_err().to_string().contains("install it"));
    assert!(
        themes
            .library()
            .install(&Path::new(SAMPLE).join("theme.ron"))
            .unwrap_err()
            .to_string()
            .contains("install the folder")
    );
    for (source, name) in [(&*zip, "neon-2"), (&zip, "neon-3"), (Path::new(SAMPLE), "theme-v2")] {
        assert_eq!(themes.library().install(source).unwrap(), name);
        assert!(themes.load(name) == Ok(expected.clone()) && themes.library().names().contains(&name.into()));
    }
}

#[test]
fn a_package_that_is_faulty_too_large_or_reaches_outside_itself_installs_nothing() {
    let outside = format!("(skin: {:?})", format!("{SAMPLE}/skin.png"));
    let theme = |text: &str| zipped([("theme.ron".into(), text.as_bytes())]);
    for (zip, remedy) in [
        (theme("(\nacent: 1)"), "theme.ron:2:"),
        (theme(&outside), "outside this theme's folder"),
        (theme(r#"(font: "../../other.ttf")"#), "outside this theme's folder"),
        (theme(r#"(extends: "../../other")"#), "outside this theme's folder"),
        (zipped([("../theme.ron".into(), &b"()"[..])]), "leads out of it"),
        (zipped([("notes.txt".into(), &b""[..])]), "has no theme in it"),
        (zipped((0..501).map(|number| (format!("{number}.ron"), &b"()"[..]))), "keep a theme to 500"),
        (zipped([("theme.ron".into(), &vec![b' '; 257 << 20][..])]), "256 MiB"),
        (b"not a zip".to_vec(), "zip the folder again"),
    ] {
        let (downloads, themes) =
            (Folder::new().with("mine.zip", zip), Folder::new().with("other.ron", "()"));
        let error = themes.library().install(&downloads.path("mine.zip")).unwrap_err().to_string();
        assert!(error.contains("mine.zip: ") && error.contains(remedy), "{error}");
        assert_eq!(std::fs::read_dir(themes.path("")).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_link_leads_no_further_than_a_path() {
    let themes = Folder::new().with("mine/theme.ron", r#"(skin: "skin.png")"#);
    std::os::unix::fs::symlink(Path::new(SAMPLE).join("skin.png"), themes.path("mine/skin.png")).unwrap();
    assert!(themes.load("mine").unwrap_err().contains("outside this theme's folder"));
}

#[test]
fn a_zip_that_is_named_after_its_ron_file_loads_by_the_name_that_it_is_listed_under() {
    let zip = zipped([("dark.ron".into(), &b"(patterns: true)"[..])]);
    let themes = Folder::new().with("dark.ron.zip", zip);
    assert_eq!(themes.library().install(&themes.path("dark.ron.zip")).unwrap(), "dark");
    assert!(themes.library().names().ends_with(&["dark".into(), "dark.ron".into()]));
    assert!(["dark", "dark.ron"].iter().all(|name| themes.load(name).unwrap().patterns));
}
