//! Whatever chooses moves, and the built-in one.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Effort, Level, Move, Search, Situation};

/// How many of the next best moves a slip chooses among.
const SLIP_RANGE: usize = 3;

/// Something that chooses moves: the built-in bot, or another program.
pub trait Mind: Send {
    /// What to call it on screen.
    fn name(&self) -> &str;

    /// Chooses a move, in about `time` at most. `None` means that there is no move.
    ///
    /// # Errors
    ///
    /// If it cannot play on.
    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit>;

    /// Stops any thinking ahead, until the next move is asked for.
    fn rest(&mut self) {}

    /// The same, but keeps what has been worked out, where that is possible.
    fn pause(&mut self) {
        self.rest();
    }
}

/// Why a mind cannot play on, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(pub String);

/// The built-in bot at one level. Unless its time runs out, its choices follow from its seed alone.
pub struct Builtin {
    name: String,
    level: Level,
    search: Search,
    random: Xoshiro256PlusPlus,
}

impl Builtin {
    /// The seed decides when the lower levels slip.
    pub fn new(level: Level, seed: u64) -> Self {
        let name = format!("Bot level {}", level.number());
        Self { name, level, search: Search::new(), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }
}

impl Mind for Builtin {
    fn name(&self) -> &str {
        &self.name
    }

    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit> {
        let began = Instant::now();
        let moves = self
            .search
            .attempt(situation, self.level.effort(), || began.elapsed() > time)
            .unwrap_or_else(|| self.search.rank(situation, Effort::GLANCE));
        let slips = self.random.random_ratio(self.level.slips(), 100);
        let rank = if slips { self.random.random_range(1..=SLIP_RANGE) } else { 0 };
        Ok(moves.get(rank).or(moves.first()).copied())
    }
}
