//! Colours and theme files under seeded damage.

use downstack_theme::{Colour, Library, contrast_warnings};

use crate::folder::Folder;
use crate::mangler::Mangler;

#[test]
fn a_damaged_colour_is_refused_in_one_short_line_or_survives_being_written() {
    let (mut mangler, mut read) = (Mangler::new(1), 0);
    for sample in ["#2aF", "#0d1017", "#10203080", " #fff "].repeat(2_000) {
        let text = String::from_utf8_lossy(&mangler.mangle(sample)).into_owned();
        match text.parse::<Colour>() {
            Ok(colour) => {
                assert_eq!(colour.to_string().parse(), Ok(colour));
                read += usize::from(text != sample);
            }
            Err(advice) => assert!(advice.chars().count() < 150 && !advice.contains('\n'), "{advice}"),
        }
    }
    assert!(read > 100, "only {read} changed colours were read");
}

#[test]
fn a_damaged_theme_is_refused_by_name_or_survives_being_written() {
    let (mut mangler, mut folder, mut read) = (Mangler::new(2), Folder::new(), 0);
    let built_in = Library::new(None);
    for name in built_in.names() {
        let source = built_in.source(&name).unwrap();
        for _ in 0..200 {
            folder = folder.with("mine.ron", mangler.mangle(&source));
            match folder.load("mine") {
                Ok(theme) => {
                    assert!(contrast_warnings(&theme).iter().all(|warning| !warning.contains("NaN")));
                    let written = folder.library().source("mine").unwrap();
                    folder = folder.with("again.ron", written);
                    assert_eq!(folder.load("again"), Ok(theme));
                    read += 1;
                }
                Err(problem) => assert!(problem.starts_with("mine.ron:") && problem.len() < 600, "{problem}"),
            }
        }
    }
    assert!((200..1_000).contains(&read), "{read} of the damaged themes were read");
}
