//! Kills a process that is saving as fast as it can.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use downstack_core::Micros;
use text_file::draft;

use crate::home::{Home, replay, sprint, sprint_times, start_in, watch};

/// Set for the copy of this test that is to be killed.
const VICTIM_HOME: &str = "DOWNSTACK_TEST_VICTIM_HOME";

#[test]
fn a_kill_at_any_instant_loses_nothing_that_was_saved() {
    if let Some(folder) = env::var_os(VICTIM_HOME) {
        return keep_saving(Path::new(&folder));
    }
    let home = Home::new();
    for round in 0..25 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["kills::a_kill_at_any_instant", "--nocapture"])
            .env(VICTIM_HOME, home.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<usize>().ok());
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(round * 370));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = saved.last().unwrap_or(first);

        let (store, problems) = home.start();
        // The one trace a kill may leave is part of the line that was being written.
        assert!(problems.iter().all(|problem| problem.starts_with("records.log")), "{problems:?}");
        let times = sprint_times(&store);
        assert!(times.len() > last);
        assert_eq!(times, Vec::from_iter(0..times.len() as i64));
        drop(store);
        assert_eq!(hidden_files(&home), [""; 0]);
    }
}

/// Apart from the lock, which is there to stay.
fn hidden_files(home: &Home) -> Vec<String> {
    let entries = ["", "replays"].into_iter().flat_map(|folder| fs::read_dir(home.path(folder)).unwrap());
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with('.') && name != ".lock").collect()
}

const DRAFT: &str = ".downstack-a1B2c3D4e5F6.tmp";

#[test]
fn abandoned_drafts_are_swept_and_the_players_files_are_not() {
    let home = Home::new();
    let drafts = ["", "replays/", "themes/", "openers/"].map(|folder| format!("{folder}{DRAFT}"));
    let own = [".settings.ron.backup", ".downstack-notes.tmp", "replays/a.tmp", "themes/.neon.ron.swp"];
    drafts.iter().map(String::as_str).chain(own).for_each(|name| home.write(name, "text"));
    drop(home.open());
    assert_eq!(drafts.map(|name| home.path(&name).exists()), [false; 4]);
    assert_eq!(own.map(|name| home.read(name)), ["text"; 4]);
}

#[cfg(unix)]
#[test]
fn drafts_beside_the_target_of_a_link_are_swept() {
    let home = Home::new();
    home.write("dotfiles/mine.ron", "()");
    home.write(&format!("dotfiles/{DRAFT}"), "(");
    std::os::unix::fs::symlink("dotfiles/mine.ron", home.path("settings.ron")).unwrap();
    drop(home.open());
    assert!(!home.path("dotfiles").join(DRAFT).exists());
}

#[test]
fn a_sweep_never_spoils_a_save_in_progress() {
    let home = Home::new();
    let mut store = home.open();
    thread::scope(|scope| {
        let saver = scope.spawn(move || {
            for number in 0..100 {
                let kept = store.keep(sprint(number), Some(replay()));
                crate::home::watch(&mut store, &kept.replay.unwrap()).unwrap();
                assert!(store.poll().is_none());
            }
        });
        while !saver.is_finished() {
            draft::sweep(&home.path("replays"));
        }
    });
}

fn keep_saving(folder: &Path) {
    let (mut store, _) = start_in(folder);
    for number in (sprint_times(&store).len() as i64..).take(1000) {
        store.change_settings(|settings| settings.handling.das = Micros::from_micros(number));
        let kept = store.keep(sprint(number), Some(replay()));
        // Jobs are done in order, so the game is on the disk once this is answered.
        watch(&mut store, &kept.replay.unwrap()).unwrap();
        println!("saved {number}");
    }
}
