//! Pipes where files are expected. Opening one waits until something opens its other end.

use std::fs;
use std::process::Command;

use downstack_store::News;

use crate::home::{Home, assert_says, next_news, sprint, watch};

fn with_pipes(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
        assert!(Command::new("mkfifo").arg(home.path(name)).status().unwrap().success());
    }
    home
}

#[test]
fn pipes_in_place_of_files_are_reported() {
    let names = ["settings.ron", "keyboard.ron", "menu.ron", "saved.ron", "modes/a.ron", "records.log"];
    let home = with_pipes(&[&names[..], &["replays/a.replay"]].concat());
    let (mut store, problems) = home.start();
    assert_eq!(problems.len(), names.len());
    problems.iter().for_each(|problem| assert_says(problem, "not an ordinary file"));
    store.keep(sprint(1), None);
    assert_says(&watch(&mut store, "a.replay").unwrap_err(), "not an ordinary file");
}

#[test]
fn a_pipe_in_place_of_the_lock_does_not_stop_saving() {
    let home = with_pipes(&[".lock"]);
    home.open().change_settings(|settings| settings.ghost = false);
    assert!(!home.open().settings().ghost);
}

#[test]
fn a_pipe_named_as_the_theme_is_reported() {
    let home = with_pipes(&["pipe.ron"]);
    let mut store = home.open();
    store.follow_theme(home.path("pipe.ron").to_str().unwrap());
    let News::Theme(_, outcome) = next_news(&mut store) else { panic!("expected the theme") };
    assert_says(&outcome.unwrap_err(), "not an ordinary file");
}
