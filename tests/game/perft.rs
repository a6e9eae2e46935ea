//! `downstack perft`, run as a user runs it.

use std::process::Command;

use serde_json::json;

use crate::sim::{Run, json_lines, run_cases};

fn perft(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_downstack"));
    command.arg("perft").args(arguments);
    run_cases(command, input)
}

#[test]
fn counts_agree_with_two_other_generators() {
    let run = perft(&[concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/game/vectors/perft.jsonl")], "");
    assert_eq!((run.status, run.answers.len()), (Some(0), 27));
    for (case, answer) in json_lines(include_str!("vectors/perft.jsonl")).iter().zip(run.answers) {
        assert_eq!((&answer["id"], &answer["nodes"]), (&case["id"], &case["expect"]["nodes"]));
        assert!(answer["seconds"].as_f64().is_some_and(|seconds| seconds >= 0.0), "{answer}");
    }
}

#[test]
fn no_pieces_have_one_way_and_a_blocked_spawn_none() {
    let blocked = json!({"board": vec!["....X....."; 40], "queue": "TTTTTTTTTT"});
    let run = perft(&[], &format!("\u{feff}{{}}\r\n\r\n{{\"board\":null,\"queue\":\"\"}}\r\n{blocked}"));
    assert_eq!(run.status, Some(0));
    assert_eq!(Vec::from_iter(run.answers.iter().map(|answer| &answer["nodes"])), [1, 1, 0]);
}

#[test]
fn a_bad_case_is_explained_and_the_next_still_runs() {
    for (case, expected) in [
        (json!({"queue": "IQ"}), "`queue` has \"Q\""),
        (json!({"queue": 7}), "`queue` is 7"),
        (json!({"queue": "O".repeat(11)}), "11 pieces; use at most 10"),
        (json!({"queue": "O".repeat(1_000_000)}), "use at most 10"),
        (json!({"board": ["XXXXXXXXXX"]}), "in `board`"),
        (json!({"board": ["X"]}), "in `board`"),
        (json!({"board": vec!["X........."; 41]}), "use at most 40"),
        (json!({"rules": "nes"}), "`rules` is not a field"),
        (json!([]), "a JSON object"),
    ] {
        let run = perft(&[], &format!("{case}\n{{\"id\":2,\"queue\":\"O\"}}\n"));
        let error = run.answers[0]["error"].as_str().unwrap();
        assert!(error.starts_with("line 1: ") && error.contains(expected), "{error}");
        assert_eq!((run.status, &run.answers[1]["nodes"]), (Some(1), &json!(9)));
    }
}
