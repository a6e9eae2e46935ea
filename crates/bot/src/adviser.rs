//! Hints.

use std::time::Duration;

use crate::thinker::Thinker;
use crate::{Builtin, Digger, Forfeit, Level, Mind, Move, Situation};

/// Finds a move on another thread: the top level's, or in cheese the one that digs in the fewest pieces.
pub struct Adviser(Thinker);

impl Adviser {
    /// `wake` is called from that thread when an answer is ready.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self(Thinker::start(|| Ok(Advice { bot: Builtin::new(Level::TOP, 0), digger: Digger::new() }), wake))
    }

    /// Replaces any earlier question.
    pub fn ask(&mut self, situation: Situation) {
        self.0.ask(situation, Duration::MAX);
    }

    /// Hands over the answer to the latest question, once. The inner `None` means that there is no move.
    pub fn answer(&mut self) -> Option<Option<Move>> {
        self.0.take_answer().map(Result::unwrap_or_default)
    }

    /// Blocks until the answer is ready.
    pub fn wait(&mut self) {
        self.0.wait();
    }
}

struct Advice {
    bot: Builtin,
    digger: Digger,
}

impl Mind for Advice {
    fn name(&self) -> &str {
        self.bot.name()
    }

    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit> {
        match situation.rows_to_dig {
            Some(rows) => Ok(self.digger.rank(situation, rows, Level::TOP.effort()).first().copied()),
            None => self.bot.choose(situation, time),
        }
    }
}
