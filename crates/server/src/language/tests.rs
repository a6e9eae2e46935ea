//! The built-in files, against each other and against the code that uses them.

use std::collections::BTreeSet;
use std::fs;

use super::pattern::Part;
use super::*;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// What follows each of `marks`, up to the next quote, in the code under `folder`.
fn ids_after(marks: &[&str], folder: &Path) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids.extend(ids_after(marks, &path));
        } else if let Ok(code) = fs::read_to_string(&path)
            && !path.ends_with("tests.rs")
        {
            for (at, mark) in marks.iter().flat_map(|mark| code.match_indices(mark)) {
                if !code[..at].ends_with(char::is_alphanumeric) {
                    ids.extend(code[at + mark.len()..].split('"').next().map(String::from));
                }
            }
        }
    }
    ids
}

fn servers_ids() -> BTreeSet<String> {
    ids_after(&["Sentence::new(\"", "text(code, \""], &Path::new(CRATE).join("src"))
}

fn english() -> Messages {
    pattern::messages_of(&parse_built_in(BUILT_IN[0]))
}

#[test]
fn every_shipped_file_is_built_in_valid_and_complete() {
    let english = parse_built_in(BUILT_IN[0]);
    let files = read_folder(&Path::new(CRATE).join("../../assets/lang/contest"));
    assert_eq!(files.len(), BUILT_IN.len());
    for (code, text) in BUILT_IN {
        let coverage = parse_built_in((code, text)).check_against(&[&english]).unwrap();
        assert!(coverage.missing.is_empty(), "{code} lacks {:?}", coverage.missing);
        assert!(code == ENGLISH || text.lines().next().unwrap().contains("model-translated"), "{code}");
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let marks = ["t(\"", "data-text=\"", "data-label=\"", "data-alt=\""];
    let used = &ids_after(&marks, &Path::new(CRATE).join("page")) | &servers_ids();
    let written: BTreeSet<String> = english().into_keys().collect();
    assert_eq!(&used - &written, BTreeSet::new(), "these are not in en.ftl");
    assert_eq!(&written - &used, BTreeSet::new(), "nothing uses these");
}

#[test]
fn the_server_can_write_all_its_own_sentences_in_english() {
    let english = english();
    for id in servers_ids() {
        assert!(
            english[&id].iter().all(|part| matches!(part, Part::Text(_) | Part::Variable { .. })),
            "{id}"
        );
    }
}

#[test]
fn the_consent_that_is_shown_is_the_one_that_is_stored() {
    let english = include_str!("../../../../assets/lang/contest/en.ftl");
    assert!(
        english
            .lines()
            .any(|line| line.strip_prefix("entry-consent = ") == Some(crate::config::DEFAULT_CONSENT))
    );
}
