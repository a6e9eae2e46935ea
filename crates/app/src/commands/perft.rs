//! `downstack perft`: counts the ways to place a queue of pieces.

use std::time::Instant;

use downstack_core::{RuleSet, perft};
use serde::Serialize;
use serde_json::Value;

use super::cases::{Field, Problem, read_board, read_pieces};

/// This many take hours on an open board, and a few more would take years.
const MAX_PIECES: usize = 10;

#[derive(Serialize)]
pub struct Count {
    nodes: u64,
    seconds: f64,
}

pub fn solve(json: &Value) -> Result<Count, Problem> {
    let case = Field::root(json);
    case.expect_members(&["id", "board", "queue", "expect"])?;
    let board = case.member("board").map(|field| read_board(field, RuleSet::Modern)).transpose()?;
    let queue = case.member("queue").map(read_pieces).transpose()?.unwrap_or_default();
    if queue.len() > MAX_PIECES {
        return Err(Problem::new(format!("`queue` has {} pieces; use at most {MAX_PIECES}", queue.len())));
    }
    let start = Instant::now();
    let nodes = perft(&board.unwrap_or_default(), &queue);
    Ok(Count { nodes, seconds: start.elapsed().as_secs_f64() })
}
