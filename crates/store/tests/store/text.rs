//! Settings and modes in another encoding, or pasted from a web page.

use crate::home::{Home, assert_says};

#[test]
fn garbled_text_costs_settings_one_field_and_leaves_a_mode_out() {
    let home = Home::new();
    let settings = b"( // r\xe9glages\n  theme: \"caf\xe9\",\n  ghost: false,\n)";
    home.write("settings.ron", settings);
    home.write("modes/mine.ron", b"(name: \"Caf\xe9\")");
    let (store, problems) = home.start();
    assert_eq!(problems.len(), 2, "{problems:?}");
    for (problem, place) in problems.iter().zip(["settings.ron:2:14: ", "mine.ron:1:12: "]) {
        assert_says(problem, place);
        assert_says(problem, "save the file as UTF-8");
    }
    assert_eq!((&store.settings().theme, store.settings().ghost), (&None, false));
    assert!(home.has_copy("settings.ron", settings));
}

#[test]
fn no_break_spaces_are_spaces() {
    let home = Home::new();
    home.write("settings.ron", "(\n\u{a0}\u{a0}ghost:\u{a0}false,\n)");
    home.write("modes/mine.ron", "(\n\u{a0}\u{a0}name:\u{a0}\"Mine\",\n)");
    let store = home.open();
    assert!(!store.settings().ghost);
    assert_eq!(store.modes().last().unwrap().id, "mine");
}
