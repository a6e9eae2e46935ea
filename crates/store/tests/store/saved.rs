use downstack_store::Store;

use crate::home::{Home, assert_says};

#[test]
fn any_text_survives_a_restart() {
    let home = Home::new();
    let odd: String =
        ('\0'..'\u{400}').chain("\u{feff}\u{2028}\u{fffd}\u{10ffff}🧱\r\n\"#),".chars()).collect();
    let entries = [("odd", odd), ("\"\n\\", String::new()), ("lines", "\n".repeat(256 << 10))];
    let mut store = home.open();
    for (key, value) in &entries {
        store.save(key, value.clone()).unwrap();
    }
    drop(store);
    let store = home.open();
    assert!(entries.iter().all(|(key, value)| store.saved(key) == Some(value)));
    assert_eq!(store.saved("other"), None);
}

#[test]
fn two_copies_merge_key_by_key() {
    let home = Home::new();
    home.open().save("both", "old".into()).unwrap();
    let (mut first, mut second) = (home.open(), home.open());
    first.save("both", "new".into()).unwrap();
    first.save("first", "1".into()).unwrap();
    drop(first);
    second.save("second", "2".into()).unwrap();
    drop(second);
    let store = home.open();
    assert_eq!(["both", "first", "second"].map(|key| store.saved(key)), ["new", "1", "2"].map(Some));
}

#[test]
fn a_key_or_value_past_its_limit_is_refused() {
    let mut store = Store::in_memory();
    store.save("key", "kept".into()).unwrap();
    assert_says(&store.save("key", "x".repeat((256 << 10) + 1)).unwrap_err(), "256 KiB");
    assert_says(&store.save(&"k".repeat(257), String::new()).unwrap_err(), "256 bytes");
    assert_eq!(store.saved("key"), Some("kept"));
}

#[test]
fn the_file_never_grows_past_what_loads() {
    let home = Home::new();
    for (copy, mut store) in [home.open(), home.open(), home.open()].into_iter().enumerate() {
        let refusal = (0..).find_map(|key| store.save(&format!("{copy}-{key}"), "x".repeat(256 << 10)).err());
        assert_says(&refusal.unwrap(), "4 MiB");
    }
    let mut store = home.open();
    assert!(store.saved("1-14").is_some());
    store.save("0-0", "shorter".into()).unwrap();
}

#[test]
fn damaged_and_newer_files_are_kept() {
    let home = Home::new();
    let damaged = "(values: {\n\"good\": \"1\",\n\"bad\": 2,\n})";
    home.write("saved.ron", damaged);
    let (store, problems) = home.start();
    assert_eq!((store.saved("good"), problems.len()), (Some("1"), 1));
    assert!(home.has_copy("saved.ron", damaged.as_bytes()));

    let newer = "(version: 2, values: {})";
    home.write("saved.ron", newer);
    home.start().0.save("key", "value".into()).unwrap();
    assert_eq!(home.read("saved.ron"), newer);
}
