//! Hints.

use std::time::Duration;

use crate::thinker::Thinker;
use crate::{Builtin, Level, Move, Situation};

/// Finds the top level's move on another thread.
pub struct Adviser(Thinker);

impl Adviser {
    /// `wake` is called from that thread when an answer is ready.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self(Thinker::start(|| Ok(Builtin::new(Level::TOP, 0)), wake))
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
