//! What the arena wants remembered, and how that becomes calls on the database.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context;
use downstack_core::Micros;
use jiff::Timestamp;

use crate::db::{Action, Db, GameId, PlayerId, Progress};

/// One change to a player's record. A player has one game at a time, so none of these needs to name it.
#[derive(Debug)]
pub enum Write {
    Start {
        seed: u64,
        length: Duration,
    },
    Progress(Checkpoint),
    Finish(Checkpoint),
    /// Finishes the game as it was last saved.
    Abandon,
    NoteQuestion(u64),
    ForgetQuestions,
}

/// A [`Progress`] that owns its actions, and so can cross to the storage thread.
#[derive(Debug)]
pub struct Checkpoint {
    pub new_actions: Vec<Action>,
    pub time: Micros,
    pub score: u64,
    pub bonus: u64,
    pub lines: u32,
    pub pieces: u32,
    pub paused_for: Duration,
    pub question: Option<u64>,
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
            Self::Progress(checkpoint) => db.save_progress(game()?, &checkpoint.as_progress())?,
            Self::Finish(checkpoint) => {
                db.save_progress(game()?, &checkpoint.as_progress())?;
                db.finish_game(game()?, Timestamp::now())?;
            }
            Self::Abandon => db.finish_game(game()?, Timestamp::now())?,
            Self::NoteQuestion(id) => db.note_question(player, *id)?,
            Self::ForgetQuestions => db.forget_questions(player)?,
        }
        Ok(())
    }

    pub fn ends_game(&self) -> bool {
        matches!(self, Self::Finish(_) | Self::Abandon)
    }
}

impl Checkpoint {
    fn as_progress(&self) -> Progress<'_> {
        let Self { ref new_actions, time, score, bonus, lines, pieces, paused_for, question } = *self;
        Progress { new_actions, time, score, bonus, lines, pieces, paused_for, question }
    }
}
