//! `downstack solve`: counts the queues of a pattern that make a perfect clear.

use std::num::NonZero;
use std::thread;
use std::time::Instant;

use downstack_bot::{Chance, ChanceSearch, MOST_CLEAR_ROWS};
use downstack_core::{Kicks, ModernRules, Pattern, RuleSet};
use serde::Serialize;
use serde_json::Value;

use super::cases::{Field, Problem, read_board};

const A_PATTERN: &str = "a pattern of queues, such as \"T,*p4\"";

#[derive(Serialize)]
pub struct Count {
    queues: u64,
    solved: u64,
    seconds: f64,
}

pub fn answer(json: &Value, threads: Option<u8>) -> Result<Count, Problem> {
    let case = Field::root(json);
    case.expect_members(&["id", "board", "rows", "pattern", "hold", "expect"])?;
    let required = |name, expected: &str| {
        case.member(name).ok_or_else(|| Problem::new(format!("`{name}` is missing; add {expected}")))
    };
    let board = case.member("board").map(|field| read_board(field, RuleSet::Modern)).transpose()?;
    let rows = required("rows", "the height of the clear, such as 4")?.whole_number(1..=MOST_CLEAR_ROWS)?;
    let pattern = required("pattern", A_PATTERN)?.text(A_PATTERN)?.parse::<Pattern>();
    let pattern = pattern.map_err(|error| Problem::new(format!("in `pattern`, {error}")))?;
    let mut rules = ModernRules::default();
    (rules.kicks, rules.half_turns) = (Kicks::Srs, false);
    rules.hold = case.member("hold").map_or(Ok(true), |field| field.switch())?;
    let threads = threads.and_then(|threads| NonZero::new(threads.into()));
    let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);

    let start = Instant::now();
    let search = ChanceSearch::new(&rules, &board.unwrap_or_default(), rows, &pattern)
        .map_err(|error| Problem::new(error.to_string()))?;
    // Ctrl+C ends the process, and there is nothing to tidy first.
    let Chance { queues, solved } =
        search.run(threads, || false).map_err(|error| Problem::new(error.to_string()))?;
    Ok(Count { queues, solved, seconds: start.elapsed().as_secs_f64() })
}
