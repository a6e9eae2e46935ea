//! The games in progress.
//!
//! A [`round::Round`] is one game and the [`arena::Arena`] holds them all. Both are state machines that take the
//! time as an argument and know nothing of sockets or SQL. [`Hub`] runs the arena on the real clock, and
//! [`storage::Storage`] writes what it reports on a thread of its own, so no game ever waits for a disk or a network.

mod arena;
mod clock;
mod deck;
mod frame;
mod guard;
mod hub;
mod leaderboard;
mod probe;
pub mod protocol;
mod queue;
mod round;
mod schedule;
mod seat;
mod storage;
#[cfg(test)]
mod tests;
mod writes;

pub use arena::{Command, Spotlight};
pub use deck::Deck;
pub use frame::Frame;
pub use hub::Hub;
pub use leaderboard::Leaderboard;
pub use queue::Start;
pub use schedule::{LATE_REGISTRATION, Period};
pub use seat::{Page, PageId, Request, Tab};

use rand::TryRng;

/// A seed that nobody can predict.
pub fn fresh_seed() -> anyhow::Result<u64> {
    Ok(rand::rngs::SysRng.try_next_u64()?)
}
