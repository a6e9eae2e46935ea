//! `downstack sim`, run as a user runs it.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

pub struct Run {
    pub status: Option<i32>,
    pub answers: Vec<Value>,
}

fn sim_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_downstack"));
    command.arg("sim");
    command
}

fn sim(input: impl AsRef<[u8]>) -> Run {
    run_cases(sim_command(), input)
}

pub fn run_cases(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    // From a file, because writing a large input to a pipe would stall once the output pipe is full.
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command.stdin(file).output().unwrap();
    Run { status: output.status.code(), answers: json_lines(str::from_utf8(&output.stdout).unwrap()) }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn answer(case: Value) -> Value {
    let mut run = sim(case.to_string());
    assert_eq!((run.status, run.answers.len()), (Some(0), 1), "{:?}", run.answers);
    run.answers.remove(0)
}

/// Checks every field that each case of a file expects, after `prepare` has been at the answer.
fn check_vectors(file: &str, count: usize, prepare: impl Fn(&mut Value)) {
    let run = sim(file);
    assert_eq!((run.status, run.answers.len()), (Some(0), count));
    for (case, mut answer) in json_lines(file).into_iter().zip(run.answers) {
        assert_eq!(answer["id"], case["id"]);
        prepare(&mut answer);
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(answer.get(field), Some(expected), "`{field}` of {}", case["id"]);
        }
    }
}

#[test]
fn kicks_clears_and_spins_agree_with_libtetris() {
    check_vectors(include_str!("vectors/srs.jsonl"), 341, fill_with_x);
}

#[test]
fn league_nes_and_arcade_games_agree_with_outside_engines() {
    check_vectors(include_str!("vectors/outside.jsonl"), 41, fill_with_x);
}

fn fill_with_x(answer: &mut Value) {
    for row in answer["board"].as_array_mut().unwrap() {
        *row = row.as_str().unwrap().replace(char::is_alphabetic, "X").into();
    }
}

#[test]
fn whole_games_agree_with_a_second_implementation() {
    check_vectors(include_str!("vectors/second-opinion.jsonl"), 150, |_| {});
}

#[test]
fn an_empty_case_shows_the_first_piece_of_seed_zero() {
    let expected = json!({
        "id": null, "board": [], "active": {"piece": "T", "cells": [[3, 19], [4, 19], [4, 20], [5, 19]]},
        "hold": null, "next": "OSIJZ", "pieces": 0, "lines": 0, "score": 0, "level": 1, "sent": 0, "queued": 0,
        "spin": "none", "over": null,
    });
    assert_eq!(answer(json!({})), expected);
    assert_eq!(
        answer(json!({"keys": null, "events": null, "options": {"sdf": null}, "level": 1.0})),
        expected
    );
}

#[test]
fn untimed_play_has_no_gravity_delay_or_move_limit() {
    let keys = format!("SD {} HD", "L R ".repeat(50));
    let answer =
        answer(json!({"level": 20, "queue": "OO", "options": {"entry_delay_ms": 500}, "keys": keys}));
    assert_eq!(answer["board"], json!(["....OO....", "....OO...."]));
    assert_eq!(answer["active"]["cells"], json!([[4, 19], [4, 20], [5, 19], [5, 20]]));
}

#[test]
fn timed_play_includes_its_last_instant_to_the_nearest_microsecond() {
    let row = |until_ms| answer(json!({"queue": "I", "until_ms": until_ms}))["active"]["cells"][0][1].clone();
    assert_eq!([row(999.9994), row(999.9996)], [19, 18]);
}

#[test]
fn inputs_after_the_end_of_timed_play_do_nothing() {
    let answer = answer(json!({"events": [[10, "+hard"]], "garbage": [[5, 1], [10, 2]], "until_ms": 9}));
    assert_eq!([&answer["pieces"], &answer["queued"]], [0, 1]);
}

#[test]
fn a_packet_arrives_ahead_of_the_events_of_its_instant() {
    let case =
        json!({"board": ["XXX....XXX"], "queue": "I", "garbage": [[10, 3]], "events": [[10, "+hard"]]});
    let answer = answer(case);
    assert_eq!([&answer["sent"], &answer["queued"]], [7, 0]);
}

#[test]
fn the_largest_values_are_played() {
    let case = json!({"seed": u64::MAX, "lines": 1e9, "garbage": [[-1e12, u32::MAX]], "until_ms": 1e12});
    let answer = answer(case);
    assert_eq!(answer["level"], 20);
    assert!(answer["over"].is_string());
}

#[test]
fn a_frame_stepped_game_left_alone_tops_out() {
    for rules in ["nes", "gameboy", "arcade"] {
        assert_eq!(answer(json!({"rules": rules, "lines": 1e9, "until_ms": 1e12}))["over"], "top-out");
    }
}

#[test]
fn files_from_windows_run_and_blank_lines_are_skipped() {
    let run = sim("\u{feff}{\"id\":1}\r\n\r\n \t\r\n{\"id\":[2]}");
    assert_eq!(run.status, Some(0));
    assert_eq!(run.answers.iter().map(|answer| &answer["id"]).collect::<Vec<_>>(), [&json!(1), &json!([2])]);
}

#[test]
fn a_bad_case_is_reported_by_line_and_the_rest_still_run() {
    let run = sim(b"{\"id\":\"a\",\"level\":0}\n\n{\"id\":\"\xff\"}\n{\"id\":\"c\",\"keys\":\"HD\"}\n");
    assert_eq!(run.status, Some(1));
    assert_eq!(
        run.answers[0],
        json!({"id": "a", "error": "line 1: `level` is 0; use a whole number from 1 to 20"})
    );
    assert_eq!(
        run.answers[1],
        json!({"id": null, "error": "line 3: this is not UTF-8 text; save the file as UTF-8"})
    );
    assert_eq!(run.answers[2]["pieces"], 1);
}

#[test]
fn errors_name_the_field_and_the_remedy() {
    let too_tall = json!({"board": vec!["X........."; 41]}).to_string();
    let too_tall_for_game_boy = json!({"rules": "gameboy", "board": vec!["X........."; 19]}).to_string();
    let too_deep = "[".repeat(10_000);
    let long_key = json!({"keys": "é".repeat(10_000)}).to_string();
    let cases = [
        (
            r#"{"keys":"#,
            "this is not JSON (EOF while parsing a value at column 8); write each case as one object",
        ),
        (&too_deep, "this is not JSON (recursion limit exceeded"),
        ("{}\r{}\r", "lines end in a carriage return alone; save the file with LF or CRLF line ends"),
        ("[]", "the case is []; use a JSON object"),
        ("null", "the case is null; use a JSON object"),
        (r#"{"key":"HD"}"#, "`key` is not a field; use one of id, mode, puzzle, rules"),
        (r#"{"rules":"snes"}"#, r#"`rules` is "snes"; use one of "modern", "nes", "gameboy", "arcade""#),
        (r#"{"rules":"nes","level":30}"#, "`level` is 30; use a whole number from 0 to 29"),
        (r#"{"rules":"gameboy","level":21}"#, "`level` is 21; use a whole number from 0 to 20"),
        (r#"{"rules":"arcade","level":999}"#, "`level` is 999; use a whole number from 0 to 998"),
        (r#"{"rules":"nes","hold":"T"}"#, r#"`hold` is only for the modern rules and `rules` is "nes""#),
        (r#"{"rules":"gameboy","options":{}}"#, "`options` is only for the modern rules"),
        (r#"{"rules":"arcade","garbage":[]}"#, "`garbage` is only for the modern rules"),
        (&too_tall_for_game_boy, "in `board`, there are 19 rows; use at most 18"),
        (r#"{"seed":-1}"#, "`seed` is -1; use a whole number from 0 to 18446744073709551615"),
        (r#"{"seed":18446744073709551616}"#, "`seed` is 1.8"),
        (r#"{"level":21}"#, "`level` is 21; use a whole number from 1 to 20"),
        (r#"{"level":"3"}"#, r#"`level` is "3"; use a whole number"#),
        (r#"{"lines":1.5}"#, "`lines` is 1.5; use a whole number"),
        (r#"{"board":"X........."}"#, r#"`board` is "X........."; use a list of rows"#),
        (r#"{"board":["X"]}"#, "in `board`, row 1 from the top has length 1; use exactly 10"),
        (
            r#"{"board":["X.........","XXXXXXXXXX"]}"#,
            "in `board`, row 2 from the top is full; leave at least one",
        ),
        (r#"{"board":["é........."]}"#, "in `board`, row 1 from the top has 'é'; use `.` for empty"),
        (&too_tall, "in `board`, there are 41 rows; use at most 40"),
        (r#"{"queue":"TiO"}"#, r#"`queue` has "i"; use only the capitals IJLOSTZ"#),
        (r#"{"hold":"TI"}"#, r#"`hold` is "TI"; use one of the capitals IJLOSTZ"#),
        (r#"{"options":{"das":1}}"#, "`options.das` is not a field; use one of kicks, das_ms"),
        (
            r#"{"options":{"das_ms":501}}"#,
            "`options.das_ms` is 501; use a number of milliseconds from 0 to 500",
        ),
        (r#"{"options":{"sdf":0}}"#, r#"`options.sdf` is 0; use a whole number from 1 to 40, or "inf""#),
        (r#"{"options":{"kicks":"ars"}}"#, r#"`options.kicks` is "ars"; use one of "srs", "srs+""#),
        (r#"{"keys":"CW,HD"}"#, r#"`keys` has "CW,HD"; use any of "L", "R""#),
        (&long_key, "`keys` has \"éééé"),
        (
            r#"{"keys":"","events":[]}"#,
            "`keys` is for untimed play and `events` is for timed play; remove one",
        ),
        (r#"{"keys":"","until_ms":0}"#, "`keys` is for untimed play and `until_ms` is for timed play"),
        (r#"{"events":[[0]]}"#, r#"`events[0]` is [0]; use a pair such as [110.5, "+left"]"#),
        (r#"{"events":[[0,"left"]]}"#, r#"`events[0][1]` is "left"; use + or - followed by one of "left""#),
        (r#"{"events":[[0,"−left"]]}"#, r#"`events[0][1]` is "−left"; use + or -"#),
        (r#"{"events":[[1e300,"+cw"]]}"#, "`events[0][0]` is 1e"),
        (
            r#"{"events":[[5,"+cw"],[4,"-cw"]]}"#,
            "`events[1]` is earlier than the one before it; put `events` in",
        ),
        (r#"{"until_ms":-1}"#, "`until_ms` is -1; use a number of milliseconds from 0 to 1000000000000"),
        (r#"{"garbage":[[0,0]]}"#, "`garbage[0][1]` is 0; use a whole number from 1 to"),
        (r#"{"garbage":[[5,1],[4,1]]}"#, "`garbage[1]` is earlier than the one before it"),
    ];
    let run = sim(cases.map(|(line, _)| line).join("\n"));
    assert_eq!((run.status, run.answers.len()), (Some(1), cases.len()));
    for ((number, (_, opening)), answer) in (1..).zip(cases).zip(run.answers) {
        let error = answer["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("line {number}: {opening}")), "{error}");
        assert!(error.len() < 250, "{error}");
    }
}

#[test]
fn a_line_past_the_size_limit_is_refused_and_the_next_one_runs() {
    let line_of = |bytes: usize| format!("{{}}{}\n", " ".repeat(bytes - 2));
    let run = sim([line_of(16 << 20), line_of((16 << 20) + 100), line_of(2)].concat());
    let errors: Vec<_> = run.answers.iter().map(|answer| answer["error"].as_str()).collect();
    assert_eq!(
        errors,
        [None, Some("line 2: the line is longer than 16 MiB; put each case on its own line"), None]
    );
}

#[test]
fn a_line_of_countless_objects_or_lists_is_refused_before_it_is_parsed() {
    let run = sim(format!("[{}\n[{}\n{{}}\n", r#"{"":0},"#.repeat(10_001), "[],".repeat(2_000_000)));
    let errors: Vec<_> = run.answers.iter().map(|answer| answer["error"].as_str()).collect();
    assert_eq!(
        errors,
        [
            Some("line 1: the line has over 10000 fields; put each case on its own line"),
            Some("line 2: the line has over 2000000 lists; put each case on its own line"),
            None
        ]
    );
}

#[test]
fn each_answer_comes_before_the_next_case_is_needed() {
    let mut child = sim_command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut cases = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for id in 0..3 {
        writeln!(cases, "{{\"id\":{id}}}").unwrap();
        assert_eq!(json_lines(&answers.next().unwrap().unwrap())[0]["id"], id);
    }
    drop(cases);
    assert!(child.wait().unwrap().success());
}
