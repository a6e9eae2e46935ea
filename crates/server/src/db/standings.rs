//! The ranking. The view `entries` decides who is in it, for the leaderboard and the organiser alike.

use anyhow::Result;
use downstack_core::Micros;
use serde::Serialize;

use super::{Db, GameId};

const BEST_FIRST: &str = "ORDER BY best_score DESC, best_finished_at, best_game";

/// A row of the leaderboard, which anyone may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub rank: u32,
    pub nickname: String,
    pub score: u64,
}

/// A row of the ranking, for the organiser's eyes only.
pub struct Entry {
    pub standing: Standing,
    pub email: String,
    pub games: u32,
    pub best_game: GameId,
    /// Placed in the best game.
    pub pieces: u32,
    /// How long the best game lasted.
    pub time: Micros,
}

impl Db {
    /// The top of the leaderboard.
    pub fn standings(&self, limit: usize) -> Result<Vec<Standing>> {
        let mut rank = 0;
        self.query(&top_query(), [i64::try_from(limit).unwrap_or(i64::MAX)], |row| {
            next_standing(&mut rank, row)
        })
    }

    /// The players with a finished game who are not ranked: those who have not registered, and those whose
    /// address another gave first. Hidden players are left out.
    pub fn count_unranked(&self) -> Result<(usize, usize)> {
        let sql = "SELECT count(*) FILTER (WHERE own.id IS NULL),
                          count(*) FILTER (WHERE own.id > (SELECT min(id) FROM registrations WHERE email_key = own.email_key))
                   FROM players LEFT JOIN registrations AS own ON own.player = players.id
                   WHERE best_score IS NOT NULL AND NOT hidden";
        let count = |row: &rusqlite::Row, column| row.get::<_, u32>(column).map(|count| count as usize);
        Ok(self.connection.query_row(sql, [], |row| Ok((count(row, 0)?, count(row, 1)?)))?)
    }

    /// The whole ranking.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let sql =
            format!("SELECT entries.*, pieces, time FROM entries JOIN games ON id = best_game {BEST_FIRST}");
        let mut rank = 0;
        self.query(&sql, [], |row| {
            Ok(Entry {
                standing: next_standing(&mut rank, row)?,
                email: row.get("email")?,
                games: row.get("games")?,
                best_game: GameId(row.get("best_game")?),
                pieces: row.get("pieces")?,
                time: Micros::from_micros(row.get("time")?),
            })
        })
    }
}

pub(super) fn top_query() -> String {
    format!("SELECT nickname, best_score FROM entries {BEST_FIRST} LIMIT ?")
}

fn next_standing(rank: &mut u32, row: &rusqlite::Row) -> rusqlite::Result<Standing> {
    *rank += 1;
    let score = row.get("best_score").map(i64::cast_unsigned)?;
    Ok(Standing { rank: *rank, nickname: row.get("nickname")?, score })
}
