//! Pipes, devices and folders where a file is expected.

use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use crate::folder::Folder;

fn with_pipe(name: &str) -> Folder {
    let folder = Folder::new();
    assert!(Command::new("mkfifo").arg(folder.path(name)).status().unwrap().success());
    folder
}

#[test]
fn a_theme_can_name_only_ordinary_files() {
    for field in ["extends", "font"] {
        for name in ["pipe.ron", "/dev/null", "folder.ron"] {
            let folder = with_pipe("pipe.ron")
                .with("folder.ron/file", "")
                .with("mine.ron", format!("({field}: \"{name}\")"));
            let (sender, outcome) = mpsc::channel();
            thread::spawn(move || drop(sender.send(folder.load("mine"))));
            let error = outcome.recv_timeout(Duration::from_secs(30)).expect("loading hangs").unwrap_err();
            assert!(error.starts_with("mine.ron:1:2: ") && error.contains(name), "{error}");
            assert!(error.contains("not an ordinary file"), "{error}");
        }
    }
}

#[test]
fn a_pipe_that_the_caller_names_is_read() {
    let folder = with_pipe("pipe.ron");
    let path = folder.path("pipe.ron");
    thread::spawn(move || fs::write(path, "(about: \"Piped\")"));
    assert_eq!(folder.load(folder.path("pipe.ron").to_str().unwrap()).unwrap().about, "Piped");
}
