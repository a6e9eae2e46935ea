//! `downstack solve`, run as a user runs it.

use std::process::Command;

use serde_json::json;

use crate::sim::{Run, json_lines, run_cases};

fn solve(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_downstack"));
    command.arg("solve").args(arguments);
    run_cases(command, input)
}

#[test]
fn counts_agree_with_solution_finder() {
    let cases = include_str!("vectors/perfect-clear.jsonl");
    let run = solve(&[], cases);
    assert_eq!((run.status, run.answers.len()), (Some(0), cases.lines().count()));
    for (case, answer) in json_lines(cases).iter().zip(run.answers) {
        assert_eq!(json!({"solved": answer["solved"], "queues": answer["queues"]}), case["expect"], "{case}");
        assert!(answer["seconds"].as_f64().is_some_and(|seconds| seconds >= 0.0), "{answer}");
    }
}

#[test]
fn threads_and_pieces_beyond_the_clear_change_no_share() {
    let case = |pattern| json!({"rows": 2, "pattern": pattern}).to_string();
    let counts = |threads, pattern| {
        let answer = &solve(&["--threads", threads], &case(pattern)).answers[0];
        [&answer["solved"], &answer["queues"]].map(|count| count.as_u64().unwrap())
    };
    let short = counts("1", "*p3,*p3");
    assert!(short[0] > 0 && short[1] == 210 * 210, "{short:?}");
    assert_eq!(counts("3", "*p3,*p3"), short);
    assert_eq!(counts("2", "*p3,*!,*!"), short.map(|count| count * 24 * 5040));
    assert_eq!(counts("1", "*p4"), [0, 840]);
    assert_eq!(solve(&["--threads", "0"], "").status, Some(2));
}

#[test]
fn a_bad_case_is_explained_and_the_next_still_runs() {
    for (case, expected) in [
        (json!({"pattern": "*p4"}), "`rows` is missing"),
        (json!({"rows": 4}), "`pattern` is missing"),
        (json!({"rows": 7, "pattern": "*"}), "from 1 to 6"),
        (json!({"rows": 4, "pattern": "[SZ"}), "in `pattern`, a `[` is never closed"),
        (json!({"rows": 4, "pattern": "*", "hold": "no"}), "use true or false"),
        (json!({"rows": 1, "pattern": "*", "board": ["X.........", "X........."]}), "ask for more rows"),
        (json!({"rows": 4, "pattern": "*!,*p5".repeat(400)}), "fix its first pieces"),
        (json!({"rows": 6, "pattern": "*!,*!"}), "over 5,000,000 queues"),
    ] {
        let run = solve(&[], &format!("{case}\n{}\n", json!({"rows": 2, "pattern": "OOOOO"})));
        let error = run.answers[0]["error"].as_str().unwrap();
        assert!(error.starts_with("line 1: ") && error.contains(expected), "{error}");
        assert_eq!((run.status, &run.answers[1]["solved"]), (Some(1), &json!(1)));
    }
}
