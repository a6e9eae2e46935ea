//! Perfect clears: the moves of one for a known queue, and the chance of one over a pattern of queues.
//!
//! The search asks where the pieces go before it asks when. `tilings` lists the ways to cover the empty cells with
//! the pieces at hand, and `order` plays each in every order that gravity, the placement generator and hold allow,
//! for 64 `queues` at once.

mod cells;
mod chance;
mod known;
mod order;
mod queues;
mod tiles;
mod tilings;

pub use chance::{Chance, ChanceError, ChanceSearch};
pub use known::find_perfect_clear;

/// The most rows of a perfect clear that the solver looks for.
pub const MOST_CLEAR_ROWS: u32 = 6;
/// As many as fill that many rows.
const MOST_PIECES: usize = 15;

/// A search was told to stop before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;
