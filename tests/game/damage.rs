//! The cases of `sim` and `perft` under seeded damage.

use std::process::Command;

use crate::mangler::Mangler;
use crate::sim::run_cases;

const CASES: usize = 3_000;

/// Every line gets an answer, and a good share get as far as being solved.
fn check(command: &str, samples: &[&str]) {
    let mut mangler = Mangler::new(7);
    let mut input = Vec::new();
    for sample in samples.iter().cycle().take(CASES) {
        let mut line = mangler.mangle(sample);
        line.retain(|&byte| byte != b'\n');
        input.extend(if line.is_empty() { b"{".into() } else { line });
        input.push(b'\n');
    }
    let mut program = Command::new(env!("CARGO_BIN_EXE_downstack"));
    program.arg(command);
    let run = run_cases(program, input);
    assert_eq!((run.status, run.answers.len()), (Some(1), CASES));
    let errors: Vec<_> = run.answers.iter().filter_map(|answer| answer["error"].as_str()).collect();
    assert_eq!(errors.iter().find(|error| error.len() > 600), None);
    assert!(errors.len() < CASES * 5 / 6, "{} cases were refused", errors.len());
}

#[test]
fn every_damaged_game_is_answered() {
    let cases = include_str!("vectors/second-opinion.jsonl").lines();
    // Without `expect`, which is not read and would draw the damage away.
    let cases: Vec<_> =
        cases.map(|case| format!("{}}}", case.split_once(",\"expect\"").unwrap().0)).collect();
    check("sim", &Vec::from_iter(cases.iter().map(String::as_str)));
}

#[test]
fn every_damaged_position_is_answered() {
    check(
        "perft",
        &[
            r#"{"id":1,"board":["X.........","XXX...XXXX","XXXX.XXXXX"],"queue":"TI"}"#,
            r#"{"id":2,"queue":"S"}"#,
        ],
    );
}
