//! Games, from their start to their place in a player's record.

use std::time::Duration;

use anyhow::{Context, Result};
use downstack_core::Micros;
use jiff::Timestamp;
use rusqlite::params;

use super::{Action, Db, PlayerId, actions};

/// The number by which an organiser knows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

/// How a running game stands.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Those since the last save.
    pub new_actions: Vec<Action>,
    /// The game's own clock.
    pub time: Micros,
    /// With the bonus.
    pub score: u64,
    pub bonus: u64,
    pub lines: u32,
    pub pieces: u32,
    pub paused_for: Duration,
    /// The id of the question that awaits an answer.
    pub question: Option<u64>,
}

/// A game as it was last saved. Its actions, played on to `time`, rebuild it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub player: PlayerId,
    pub seed: u64,
    pub length: Duration,
    pub actions: Vec<Action>,
    pub time: Micros,
    /// With the bonus.
    pub score: u64,
    pub bonus: u64,
    pub lines: u32,
    pub pieces: u32,
    pub paused_for: Duration,
    pub question: Option<u64>,
}

impl Db {
    pub fn start_game(
        &self,
        player: PlayerId,
        seed: u64,
        length: Duration,
        now: Timestamp,
    ) -> Result<GameId> {
        let length = Micros::from_duration(length).as_micros();
        self.batch(|db| {
            db.execute(
                "INSERT INTO games (player, seed, length, started_at) VALUES (?, ?, ?, ?)",
                params![db.row_of(player)?, seed.cast_signed(), length, now.as_microsecond()],
            )?;
            Ok(GameId(db.connection.last_insert_rowid()))
        })
    }

    /// Appends the new actions and replaces the rest. A game that has finished stays as it is.
    pub fn save_progress(&self, game: GameId, progress: &Progress) -> Result<()> {
        let packed = actions::pack(&progress.new_actions)?;
        self.batch(|db| {
            let running = db.execute(
                "UPDATE games
                 SET time = ?, score = ?, bonus = ?, lines = ?, pieces = ?, paused_for = ?, question = ?
                 WHERE id = ? AND finished_at IS NULL",
                params![
                    progress.time.as_micros(),
                    progress.score.cast_signed(),
                    progress.bonus.cast_signed(),
                    progress.lines,
                    progress.pieces,
                    Micros::from_duration(progress.paused_for).as_micros(),
                    progress.question.map(u64::cast_signed),
                    game.0,
                ],
            )?;
            if running > 0 { db.append_actions(game, &packed) } else { Ok(()) }
        })
    }

    /// Ends a game with the score that was last saved. Doing so again changes nothing.
    pub fn finish_game(&self, game: GameId, ending: &str, now: Timestamp) -> Result<()> {
        let now = now.as_microsecond();
        self.batch(|db| {
            let mut finished: Vec<(i64, i64, u32)> = db.query(
                "UPDATE games SET finished_at = ?, ending = ?, question = NULL
                 WHERE id = ? AND finished_at IS NULL
                 RETURNING player, score, lines",
                (now, ending, game.0),
                |row| row.try_into(),
            )?;
            let Some((player, score, lines)) = finished.pop() else { return Ok(()) };
            db.execute(
                "UPDATE players SET games = games + 1, most_lines = max(most_lines, ?) WHERE id = ?",
                (lines, player),
            )?;
            // Only a higher score replaces the best, since ties go to the earlier finish.
            db.execute(
                "UPDATE players SET best_game = ?1, best_score = ?2, best_finished_at = ?3
                 WHERE id = ?4 AND (best_score IS NULL OR best_score < ?2)",
                [game.0, score, now, player],
            )?;
            // Hundreds of small rows become one.
            let packed = db.packed_actions(game)?;
            db.execute("DELETE FROM actions WHERE game = ?", [game.0])?;
            db.append_actions(game, &packed)
        })
    }

    /// The games that have not finished, oldest first.
    ///
    /// One that cannot be read is finished with its saved score, so that it cannot keep the server down.
    pub fn running_games(&self) -> Result<Vec<SavedGame>> {
        let sql = "SELECT id FROM games WHERE finished_at IS NULL ORDER BY id";
        let mut games = Vec::new();
        for id in self.query(sql, [], |row| row.get(0).map(GameId))? {
            match self.game(id) {
                Ok(game) => games.extend(game),
                Err(error) => {
                    eprintln!("warning: {error:#}; it ends with its score kept");
                    self.finish_game(id, "fault", Timestamp::now())?;
                }
            }
        }
        Ok(games)
    }

    /// Any game, running or finished.
    pub fn game(&self, id: GameId) -> Result<Option<SavedGame>> {
        // The figures and the actions must come from the same save.
        let _snapshot =
            self.connection.is_autocommit().then(|| self.connection.unchecked_transaction()).transpose()?;
        let actions = actions::unpack(&self.packed_actions(id)?)
            .with_context(|| format!("game {} is damaged", id.0))?;
        let mut found = self.query(
            "SELECT cookie_hash, seed, length, time, score, bonus, lines, pieces, paused_for, question
             FROM games JOIN players ON players.id = player WHERE games.id = ?",
            [id.0],
            |row| {
                let unsigned = |column| row.get(column).map(i64::cast_unsigned);
                Ok(SavedGame {
                    id,
                    player: PlayerId(row.get("cookie_hash")?),
                    seed: unsigned("seed")?,
                    length: Duration::from_micros(unsigned("length")?),
                    actions: Vec::new(),
                    time: Micros::from_micros(row.get("time")?),
                    score: unsigned("score")?,
                    bonus: unsigned("bonus")?,
                    lines: row.get("lines")?,
                    pieces: row.get("pieces")?,
                    paused_for: Duration::from_micros(unsigned("paused_for")?),
                    question: row.get::<_, Option<i64>>("question")?.map(i64::cast_unsigned),
                })
            },
        )?;
        Ok(found.pop().map(|game| SavedGame { actions, ..game }))
    }

    fn append_actions(&self, game: GameId, packed: &[u8]) -> Result<()> {
        if !packed.is_empty() {
            self.execute("INSERT INTO actions (game, packed) VALUES (?, ?)", params![game.0, packed])?;
        }
        Ok(())
    }

    fn packed_actions(&self, game: GameId) -> Result<Vec<u8>> {
        let sql = "SELECT packed FROM actions WHERE game = ? ORDER BY id";
        Ok(self.query(sql, [game.0], |row| row.get::<_, Vec<u8>>(0))?.concat())
    }
}

impl Progress {
    /// Makes one save of this and a `later` one.
    pub fn continue_with(&mut self, later: Self) {
        let mut new_actions = std::mem::take(&mut self.new_actions);
        new_actions.extend(&later.new_actions);
        *self = Self { new_actions, ..later };
    }
}
