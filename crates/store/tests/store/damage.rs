//! Damaged files, newer files and disks that refuse.

use std::fs::{self, File};

use downstack_core::{Game, Micros};
use downstack_profile::{Key, Picks};
use downstack_store::{Store, read_replay};

use crate::home::{Home, assert_says, next_problem, replay, sprint, sprint_times, start_in, watch};

/// A folder with every kind of file, and sprints of 41, 42 and 43 seconds.
fn played_home() -> Home {
    let home = Home::new();
    let mut store = home.open();
    for seconds in 41..=43 {
        store.keep(sprint(seconds), None);
    }
    change_every_document(&mut store, 100);
    home
}

fn change_every_document(store: &mut Store, number: i64) {
    store.change_settings(|settings| {
        settings.handling.das = Micros::from_millis(number);
        settings.key_names.insert(Key::KeyA, number.to_string());
    });
    store.change_menu(|menu| menu.entry = number.to_string());
}

#[test]
fn a_damaged_file_is_reported_and_copied_and_the_game_goes_on() {
    for (name, sound, spoilt) in [
        ("records.log", "42000000", "\"fast\""),
        ("settings.ron", "das_ms: 100", "das_ms: \"fast\""),
        ("menu.ron", "\"100\"", "100"),
        ("keyboard.ron", "\"100\"", "100"),
    ] {
        let text = played_home().read(name);
        for damaged in [text.replace(sound, spoilt).as_bytes(), &text.as_bytes()[..text.len() / 2], b""] {
            let home = played_home();
            home.write(name, damaged);
            let (mut store, problems) = home.start();
            assert_eq!(problems.len(), 1, "{name}: {problems:?}");
            assert_says(&problems[0], name);
            assert!(damaged.is_empty() || home.has_copy(name, damaged), "{name}");
            for mode in store.modes() {
                Game::new(&mode.choice(&Picks::new(), store.settings()).setup);
            }

            let mut times = sprint_times(&store);
            store.keep(sprint(44), None);
            change_every_document(&mut store, 200);
            drop(store);
            times.push(44);
            // Told once is enough: `open` expects no problem.
            let store = home.open();
            assert_eq!(sprint_times(&store), times);
            assert_eq!(store.settings().handling.das, Micros::from_millis(200));
            assert_eq!(store.menu().entry, "200");
        }
    }
}

#[test]
fn any_changed_byte_in_a_game_costs_only_that_game() {
    let log = played_home().read("records.log");
    let start = log.find('\n').unwrap() + 1;
    let end = start + log[start..].find('\n').unwrap();
    for at in start..end {
        let (home, mut bytes) = (Home::new(), log.clone().into_bytes());
        bytes[at] ^= [0x01, 0x80][at % 2];
        home.write("records.log", bytes);
        let (store, problems) = home.start();
        assert_eq!(sprint_times(&store), [41, 43], "byte {at}");
        assert_says(&problems[0], "line 2");
    }
}

#[test]
fn a_log_cut_anywhere_in_its_last_line_keeps_the_rest_and_takes_more() {
    let log = played_home().read("records.log");
    for end in log.trim_end().rfind('\n').unwrap()..log.len() - 1 {
        let home = Home::new();
        home.write("records.log", &log[..end]);
        home.start().0.keep(sprint(44), None);
        assert_eq!(sprint_times(&home.open()), [41, 42, 44], "cut at {end}");
    }
}

#[test]
fn files_that_went_through_notepad_load() {
    let home = played_home();
    let store = home.open();
    for name in ["records.log", "settings.ron", "menu.ron", "keyboard.ron"] {
        home.write(name, format!("\u{feff}{}", home.read(name).replace('\n', "\r\n")));
    }
    let again = home.open();
    assert_eq!(
        (again.records(), again.settings(), again.menu()),
        (store.records(), store.settings(), store.menu())
    );
}

#[test]
fn files_whose_lines_end_in_a_lone_cr_load() {
    let home = played_home();
    let store = home.open();
    for name in ["records.log", "settings.ron"] {
        home.write(name, home.read(name).replace('\n', "\r"));
    }
    let again = home.open();
    assert_eq!((again.records(), again.settings()), (store.records(), store.settings()));
}

#[test]
fn newer_settings_are_used_as_far_as_they_can_be_and_never_rewritten() {
    let home = Home::new();
    let text = "(\nversion: 99,\nhaptics: (strength: Firm(3)),\nghost: false,\n)";
    home.write("settings.ron", text);
    let (mut store, problems) = home.start();
    assert_says(&problems[0], "settings.ron is from a newer version");
    assert!(!store.settings().ghost);
    store.change_settings(|settings| settings.previews = 1);
    assert_says(&next_problem(&mut store), "are not saved");
    drop(store);
    assert_eq!(home.read("settings.ron"), text);
}

#[test]
fn newer_records_are_kept_beside_ours() {
    let home = played_home();
    let fields = "99\tanything";
    let log = format!("{}{fields}\t{:08x}\n", home.read("records.log"), crc32fast::hash(fields.as_bytes()));
    home.write("records.log", &log);
    home.start().0.keep(sprint(44), None);
    let (store, problems) = home.start();
    assert_says(&problems[0], "newer version");
    assert_eq!(sprint_times(&store), [41, 42, 43, 44]);
    assert!(home.read("records.log").starts_with(&log));
}

#[test]
fn files_past_their_limits_are_refused_and_kept() {
    let home = Home::new();
    let size = 257 << 20;
    let names = ["settings.ron", "modes/big.ron", "big.replay"];
    for name in names {
        home.write(name, "");
        File::options().write(true).open(home.path(name)).unwrap().set_len(size).unwrap();
    }
    let (mut store, mut problems) = home.start();
    problems.push(read_replay(&home.path("big.replay")).unwrap_err());
    for ((problem, name), limit) in problems.iter().zip(names).zip(["256 KiB", "256 KiB", "16 MiB"]) {
        assert_says(problem, &format!("{name}: is larger than {limit}"));
    }
    store.change_settings(|settings| settings.ghost = false);
    drop(store);
    assert_eq!(fs::metadata(home.path("settings.ron")).unwrap().len(), size);
}

#[test]
fn what_the_disk_refuses_is_usable_at_once_and_saved_when_it_relents() {
    let home = Home::new();
    home.write("blocked", "a file where the folder should be");
    let (mut store, _) = start_in(&home.path("blocked"));
    let name = store.keep(sprint(41), Some(replay())).replay.unwrap();
    assert_says(&next_problem(&mut store), "This game could not be saved");
    store.change_settings(|settings| settings.ghost = false);
    assert_says(&next_problem(&mut store), "The settings could not be saved");
    assert!(watch(&mut store, &name).is_ok());

    fs::remove_file(home.path("blocked")).unwrap();
    drop(store);
    let (mut store, problems) = start_in(&home.path("blocked"));
    assert_eq!((sprint_times(&store), store.settings().ghost, problems), (vec![41], false, vec![]));
    assert!(watch(&mut store, &name).is_ok());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    let home = played_home();
    let mut store = home.open();
    fs::rename(home.path("records.log"), home.path("aside")).unwrap();
    std::os::unix::fs::symlink("/dev/full", home.path("records.log")).unwrap();
    store.keep(sprint(44), None);
    assert_says(&next_problem(&mut store), "No space left");

    fs::rename(home.path("aside"), home.path("records.log")).unwrap();
    store.keep(sprint(45), None);
    drop(store);
    assert_eq!(sprint_times(&home.open()), [41, 42, 43, 44, 45]);
}

#[test]
fn settings_marked_read_only_stay_as_they_are() {
    let home = played_home();
    let mut permissions = fs::metadata(home.path("settings.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("settings.ron"), permissions).unwrap();
    let mut store = home.open();
    store.change_settings(|settings| settings.ghost = false);
    assert_says(&next_problem(&mut store), "read-only");
    drop(store);
    assert!(home.open().settings().ghost);
}

#[test]
fn folders_in_place_of_files_do_not_stop_the_game() {
    let home = Home::new();
    for name in ["records.log", "settings.ron", "menu.ron", "keyboard.ron", "modes/odd.ron"] {
        fs::create_dir_all(home.path(name)).unwrap();
    }
    let (mut store, problems) = home.start();
    assert_eq!(problems.len(), 5);
    change_every_document(&mut store, 1);
    store.keep(sprint(41), None);
    assert_eq!(sprint_times(&store), [41]);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_files_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let home = played_home();
    fs::set_permissions(home.path("settings.ron"), fs::Permissions::from_mode(0o640)).unwrap();
    home.open().change_settings(|settings| settings.ghost = false);
    assert!(!home.open().settings().ghost);
    assert_eq!(fs::metadata(home.path("settings.ron")).unwrap().permissions().mode() & 0o777, 0o640);
}
