//! A round across a restart of the server.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use downstack_core::{Command, Game, Micros};

use super::Round;
use super::questions::OpenQuestion;
use crate::config::{Config, contest_setup};
use crate::db::{Progress, SavedGame};
use crate::live::deck::Deck;

/// The least pause time that a game has after a restart, which was not its player's doing.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);

impl Round {
    /// The state to save, with the actions since the last checkpoint.
    pub fn checkpoint(&mut self, now: Instant) -> Progress {
        Progress {
            new_actions: mem::take(&mut self.unsaved),
            time: self.game.now().max(Micros::ZERO),
            score: self.score(),
            bonus: self.bonus,
            lines: self.game.lines(),
            pieces: self.game.pieces(),
            paused_for: self.pause_used(now),
            question: self.question.as_ref().map(|question| question.card.id),
        }
    }

    /// Plays a saved game again up to where it was, and leaves it paused.
    pub fn restore(config: Arc<Config>, saved: &SavedGame, mut deck: Deck, now: Instant) -> Self {
        let mut game = Game::new(&contest_setup(saved.seed, saved.length));
        for action in &saved.actions {
            game.apply(action.at, Command::Step(action.step), &mut Vec::new());
        }
        game.advance_to(saved.time, &mut Vec::new());
        let asked = config.quiz.pack.iter().find(|question| Some(question.id) == saved.question);
        let question = asked.map(|question| OpenQuestion { card: deck.shuffle(question), time_left: None });
        let paused_for = saved.paused_for.min(config.limits.pause.saturating_sub(TIME_TO_RECONNECT));
        let mut round =
            Self { question, paused_for, bonus: saved.bonus, ..Self::paused(config, game, deck, now) };
        round.end_if_game_has();
        round
    }
}
