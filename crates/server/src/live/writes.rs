//! What the arena wants remembered, and how that becomes calls on the database.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;

use super::protocol::Reason;
use crate::db::{Db, GameId, PlayerId, Progress};

/// One change to a player's record. A player has one game at a time, so none of these needs to name it.
#[derive(Debug)]
pub enum Write {
    Start {
        seed: u64,
        length: Duration,
    },
    Progress(Progress),
    Finish(Progress, Reason),
    /// Finishes the game as it was last saved.
    Abandon,
    NoteQuestion(u64),
    ForgetQuestions,
}

/// Each player's running game.
pub type GameIds = HashMap<PlayerId, GameId>;

impl Write {
    pub fn apply(&self, db: &Db, player: PlayerId, game_ids: &mut GameIds) -> anyhow::Result<()> {
        let game = game_ids.get(&player).copied();
        let game = || game.context("the start of the game was not saved");
        match self {
            Self::Start { seed, length } => {
                game_ids.insert(player, db.start_game(player, *seed, *length, Timestamp::now())?);
            }
            Self::Progress(progress) => db.save_progress(game()?, progress)?,
            Self::Finish(progress, reason) => {
                db.save_progress(game()?, progress)?;
                db.finish_game(game()?, reason.name(), Timestamp::now())?;
            }
            Self::Abandon => db.finish_game(game()?, Reason::Fault.name(), Timestamp::now())?,
            Self::NoteQuestion(id) => db.note_question(player, *id)?,
            Self::ForgetQuestions => db.forget_questions(player)?,
        }
        if self.ends_game() {
            game_ids.remove(&player);
        }
        Ok(())
    }

    pub fn ends_game(&self) -> bool {
        matches!(self, Self::Finish(..) | Self::Abandon)
    }
}
