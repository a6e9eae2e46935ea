use std::fmt::Display;

use downstack_core::Game;
use downstack_store::Record;

/// A game that has ended, as a `game-over` scene is given it by
/// [`Context::finished_game`](crate::Context::finished_game).
#[derive(Clone)]
pub struct FinishedGame {
    pub(crate) record: Record,
    pub(crate) is_best: bool,
    pub(crate) previous_best: Option<Record>,
    pub(crate) game: Game,
    /// Seconds and pieces a second.
    pub(crate) speeds: Vec<(f32, f32)>,
}

impl FinishedGame {
    /// The game as it ended: its board, score, lines, time and ending.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The name of its mode, such as "Sprint".
    pub fn title(&self) -> &str {
        &self.record.title
    }

    /// The figure that it is ranked by, such as "0:43.127" or "412,800".
    pub fn result(&self) -> impl Display {
        crate::format::result(&self.record)
    }

    /// Whether it is the player's best of its kind.
    pub fn is_best(&self) -> bool {
        self.is_best
    }
}
