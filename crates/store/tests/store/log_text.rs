//! The log of games as editors save it, and at any length.

use std::fs::{self, File};
use std::io::Write;

use downstack_profile::{Choice, Record};

use crate::home::{Home, assert_says, sprint, sprint_times};

type Encode = fn(&str) -> Vec<u8>;

const UTF_8: Encode = |text| text.into();
const UTF_16: [Encode; 2] = [
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// In UTF-16, this title has the bytes of LF and of CR in it.
fn game(seconds: i64) -> Record {
    Record { title: "Café 上不 \u{a0d}🎮".into(), ended_at: 1, ..sprint(seconds) }
}

fn log_of(games: impl IntoIterator<Item = Record>) -> String {
    let home = Home::new();
    let mut store = home.open();
    games.into_iter().for_each(|game| _ = store.keep(game, None));
    drop(store);
    home.read("records.log")
}

/// Sprints of 1 and 2 seconds with each kind of line end, and with or without one after the last.
fn edited_logs() -> Vec<String> {
    let log = format!("\u{feff}{}", log_of([1, 2].map(game)));
    let logs = ["\n", "\r\n", "\r"].map(|end| log.replace('\n', end));
    logs.into_iter().flat_map(|log| [log.trim_end().into(), log]).collect()
}

#[test]
fn a_log_takes_more_games_in_the_encoding_that_it_was_saved_in() {
    let later = log_of([3, 4].map(game));
    for log in edited_logs() {
        for encode in [UTF_16[0], UTF_16[1], UTF_8] {
            let home = Home::new();
            home.write("records.log", encode(&log));
            home.open().keep(game(3), None);
            home.open().keep(game(4), None);
            assert_eq!(sprint_times(&home.open()), [1, 2, 3, 4], "{log:?}");
            assert!(fs::read(home.path("records.log")).unwrap().ends_with(&encode(&later)));
        }
    }
}

#[test]
fn games_that_were_appended_to_utf16_as_utf8_are_all_read() {
    // The two differ by a byte, so one of them leaves the file with an odd length.
    for (last, later) in [4, 40].map(|last| (last, log_of([3, last].map(game)))) {
        for log in edited_logs() {
            for encode in UTF_16 {
                let (home, mut bytes) = (Home::new(), encode(&log));
                if bytes.last() != Some(&b'\n') {
                    bytes.push(b'\n');
                }
                home.write("records.log", [&bytes, later.as_bytes()].concat());
                home.open().keep(game(5), None);
                home.open().keep(game(6), None);
                assert_eq!(sprint_times(&home.open()), [1, 2, 3, last, 5, 6], "{log:?}");
            }
        }
    }
}

#[test]
fn a_utf16_log_cut_at_any_byte_keeps_the_rest_and_takes_more() {
    let log = format!("\u{feff}{}", log_of([1, 2].map(game)));
    for encode in UTF_16 {
        let (bytes, first_line) = (encode(&log), encode(log.lines().next().unwrap()));
        for end in (first_line.len()..first_line.len() + 100).chain([bytes.len() - 5]) {
            let home = Home::new();
            home.write("records.log", &bytes[..end]);
            home.start().0.keep(game(3), None);
            assert_eq!(sprint_times(&home.start().0), [1, 3], "cut at {end}");
        }
    }
}

#[test]
fn damage_is_reported_at_its_line_with_any_line_end() {
    for log in edited_logs() {
        for encode in [UTF_16[0], UTF_16[1], UTF_8] {
            let home = Home::new();
            home.write("records.log", encode(&log.replace("2000000", "fast")));
            assert_says(&home.start().1[0], "line 2 is damaged");
        }
    }
}

#[test]
fn logs_that_were_joined_keep_every_game() {
    let home = Home::new();
    home.write("records.log", format!("\u{feff}{}", log_of([game(1)])).repeat(2));
    assert_eq!(sprint_times(&home.open()), [1, 1]);
}

#[test]
fn every_game_of_a_very_long_log_counts() {
    let text = "🎮".repeat(200);
    let wordy = Record { title: text.clone(), detail: text.as_str().into(), grade: Some(text), ..sprint(50) };
    let (home, thousand) = (Home::new(), log_of([wordy]).repeat(1000));
    let thousands = (256 << 20) / thousand.len() + 1;
    let mut file = File::create(home.path("records.log")).unwrap();
    file.write_all(log_of([game(30)]).as_bytes()).unwrap();
    (0..thousands).for_each(|_| file.write_all(thousand.as_bytes()).unwrap());
    file.write_all(log_of([game(40)]).as_bytes()).unwrap();

    let store = home.open();
    let table = store.records().table(Choice::default().table()).unwrap();
    assert_eq!(table.games().len(), thousands * 1000 + 2);
    assert_eq!((table.best(), table.games().last()), (Some(&game(30)), Some(&game(40))));
}

#[test]
fn games_on_both_sides_of_a_long_run_of_rubbish_are_read() {
    let home = Home::new();
    home.write("records.log", log_of([game(1)]) + &"\0".repeat(5 << 20));
    home.start().0.keep(game(2), None);
    assert_eq!(sprint_times(&home.open()), [1, 2]);
}
