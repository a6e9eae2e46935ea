use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use downstack_store::{Folders, News, Store};
use downstack_theme::Theme;

use crate::home::{Home, assert_says, next_news};

const MINE: &str = "themes/mine.ron";

fn text(shade: u8) -> String {
    format!("(background: \"#0000{shade:02x}\")")
}

fn next_theme(store: &mut Store) -> Result<Box<Theme>, String> {
    loop {
        match next_news(store) {
            News::Theme(_, outcome) => return outcome,
            News::Problem(problem) => panic!("{problem}"),
            _ => {}
        }
    }
}

/// The very next answer must be this one, so a repeat or a spurious error fails too.
#[track_caller]
fn expect_shade(store: &mut Store, shade: u8) {
    let home = Home::new();
    home.write("expected.ron", text(shade));
    let expected = store.theme_library().load(&home.path("expected.ron").to_string_lossy()).theme.unwrap();
    assert_eq!(next_theme(store).unwrap().background, expected.background);
}

fn following(home: &Home, name: &str) -> Store {
    let mut store = home.open();
    store.follow_theme(name);
    expect_shade(&mut store, 0);
    store
}

fn wait_until_listed(store: &mut Store, name: &str, listed: bool) {
    while store.theme_names().contains(&name.into()) != listed {
        assert!(matches!(next_news(store), News::ThemeNames));
    }
}

#[test]
fn every_way_of_saving_is_followed() {
    let home = Home::new();
    home.write(MINE, text(0));
    let mut store = following(&home, "mine");
    for shade in [10, 20] {
        home.write(MINE, "");
        std::thread::sleep(Duration::from_millis(50));
        home.write(MINE, text(shade));
        expect_shade(&mut store, shade);

        home.write("draft", text(shade + 1));
        fs::rename(home.path("draft"), home.path(MINE)).unwrap();
        expect_shade(&mut store, shade + 1);

        fs::remove_file(home.path(MINE)).unwrap();
        home.write(MINE, text(shade + 2));
        expect_shade(&mut store, shade + 2);

        fs::remove_dir_all(home.path("themes")).unwrap();
        home.write(MINE, text(shade + 3));
        expect_shade(&mut store, shade + 3);
    }
}

#[test]
fn mending_a_missing_or_faulty_file_recovers() {
    let home = Home::new();
    let mut store = home.open();
    store.follow_theme(&home.path("not/yet/mine.ron").to_string_lossy());
    assert_says(&next_theme(&mut store).unwrap_err(), "mine.ron");
    home.write("not/yet/mine.ron", text(1));
    expect_shade(&mut store, 1);
    home.write("not/yet/mine.ron", "(\nbackgrund: 1)");
    assert_says(&next_theme(&mut store).unwrap_err(), "mine.ron:2:");
    home.write("not/yet/mine.ron", text(1));
    expect_shade(&mut store, 1);
}

#[test]
fn an_extended_theme_is_followed_and_a_replaced_one_is_not() {
    let home = Home::new();
    home.write("themes/base.ron", text(0));
    home.write("themes/old.ron", text(0));
    home.write(MINE, "(extends: \"base\")");
    let mut store = following(&home, "old");
    home.write("themes/old.ron", text(1));
    store.follow_theme("mine");
    expect_shade(&mut store, 0);
    home.write("themes/base.ron", text(2));
    expect_shade(&mut store, 2);
}

#[cfg(unix)]
#[test]
fn links_are_followed_to_their_targets_and_may_be_repointed() {
    use std::os::unix::fs::symlink;

    let home = Home::new();
    home.write("first/look.ron", text(0));
    home.write("second/look.ron", text(2));
    fs::create_dir(home.path("themes")).unwrap();
    symlink("first", home.path("current")).unwrap();
    symlink("../current/look.ron", home.path(MINE)).unwrap();
    let mut store = following(&home, "mine");
    home.write("first/look.ron", text(1));
    expect_shade(&mut store, 1);

    symlink("second", home.path("next")).unwrap();
    fs::rename(home.path("next"), home.path("current")).unwrap();
    expect_shade(&mut store, 2);
    home.write("second/look.ron", text(3));
    expect_shade(&mut store, 3);
}

#[test]
fn an_unchanged_outcome_is_not_news() {
    let home = Home::new();
    home.write(MINE, text(0));
    let mut store = following(&home, "mine");
    home.write(MINE, format!("// A comment.\n{}", text(0)));
    // The new name shows that the first save has been looked at too.
    home.write("themes/other.ron", "()");
    wait_until_listed(&mut store, "other", true);
    home.write(MINE, text(1));
    expect_shade(&mut store, 1);
}

#[test]
fn names_follow_the_folder_as_it_comes_and_goes() {
    let home = Home::new();
    let mut store = home.open();
    for round in 0..2 {
        home.write(MINE, "()");
        wait_until_listed(&mut store, "mine", true);
        fs::remove_file(home.path(MINE)).unwrap();
        wait_until_listed(&mut store, "mine", false);
        home.write(MINE, "()");
        wait_until_listed(&mut store, "mine", true);
        fs::rename(home.path("themes"), home.path(&format!("old-{round}"))).unwrap();
        wait_until_listed(&mut store, "mine", false);
    }
}

#[test]
fn a_copy_is_listed_by_the_time_it_is_announced() {
    let home = Home::new();
    let mut store = home.open();
    let (name, path) = crate::home::wait_for(store.copy_theme(&store.theme_names()[0].clone())).unwrap();
    assert!(matches!(store.poll(), Some(News::ThemeNames)));
    assert!(store.theme_names().contains(&name) && path.starts_with(home.path("themes")) && path.is_file());
}

#[test]
fn in_memory_the_answers_are_there_at_once() {
    let mut store = Store::in_memory();
    while store.poll().is_some() {}
    let name = store.theme_names()[0].clone();
    store.follow_theme(&name);
    assert!(matches!(store.poll(), Some(News::Theme(answered, Ok(_))) if answered == name));
    assert!(matches!(store.copy_theme(&name).take(), Some(Err(why)) if why.contains("no folder")));
}

#[test]
fn dropping_the_store_ends_its_threads() {
    let home = Home::new();
    let (wake, woken) = mpsc::channel();
    drop(Store::open(Folders::at(home.path("")), move || wake.send(()).unwrap_or(())));
    let end = std::iter::repeat_with(|| woken.recv_timeout(Duration::from_secs(60))).find_map(Result::err);
    assert_eq!(end, Some(mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_zip_or_a_folder_that_is_copied_in_during_play_is_listed() {
    let home = Home::new();
    home.write(MINE, text(0));
    let mut store = following(&home, "mine");
    home.write("themes/sunset/sky.png", "");
    home.write("themes/dawn.zip", "");
    wait_until_listed(&mut store, "dawn", true);
    home.write("themes/sunset/theme.ron", text(1));
    wait_until_listed(&mut store, "sunset", true);
}
