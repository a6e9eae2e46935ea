//! `downstack sim`: plays games described in JSON Lines, with no window, and prints how each one stands.

mod case;
mod options;
mod outcome;
mod script;

use serde_json::Value;

use super::cases::Problem;
use case::Case;
use outcome::Outcome;

pub fn solve(json: &Value) -> Result<Outcome, Problem> {
    Ok(Case::read(json)?.play())
}
