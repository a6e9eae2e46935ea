//! The ranking. The view `entrants` decides who is in it, for the leaderboard and the organiser alike.

use std::cmp::Reverse;

use anyhow::Result;
use downstack_core::Micros;
use jiff::{SignedDuration, Timestamp};
use rusqlite::Row;

use super::{Db, GameId, PlayerId};
use crate::person::Ticket;

const BEST_FIRST: &str = "ORDER BY best_score DESC, best_finished_at, best_game";

/// What a player is ranked by. The least comes first: the highest score, and then the earliest finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey {
    score: Reverse<u64>,
    finished_at: i64,
    game: GameId,
}

/// As much of a ranked player as anyone may see.
pub struct Ranked {
    pub player: PlayerId,
    pub nickname: String,
    pub key: RankKey,
}

/// A ranked player, for the organiser's eyes only.
#[derive(Clone)]
pub struct Entrant {
    pub player: PlayerId,
    pub ticket: Ticket,
    pub nickname: String,
    /// Empty if none was asked for.
    pub email: String,
    pub games: u32,
    pub best: GameResult,
    /// Not ranked, and only because their address is barred.
    pub is_barred: bool,
}

#[derive(Clone, Copy)]
pub struct GameResult {
    pub id: GameId,
    pub score: u64,
    pub pieces: u32,
    pub time: Micros,
}

impl RankKey {
    pub fn score(self) -> u64 {
        self.score.0
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            score: Reverse(row.get("best_score").map(i64::cast_unsigned)?),
            finished_at: row.get("best_finished_at")?,
            game: GameId(row.get("best_game")?),
        })
    }
}

impl GameResult {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: GameId(row.get("id")?),
            score: row.get("score").map(i64::cast_unsigned)?,
            pieces: row.get("pieces")?,
            time: Micros::from_micros(row.get("time")?),
        })
    }
}

impl Db {
    /// Every ranked player, best first.
    pub fn ranking(&self) -> Result<Vec<Ranked>> {
        let sql = format!(
            "SELECT cookie_hash, nickname, best_score, best_finished_at, best_game FROM entrants {BEST_FIRST}"
        );
        self.query(&sql, [], |row| {
            Ok(Ranked { player: PlayerId(row.get(0)?), nickname: row.get(1)?, key: RankKey::read(row)? })
        })
    }

    /// The same players in the same order, with all that is known of them.
    pub fn entrants(&self) -> Result<Vec<Entrant>> {
        self.entrants_where("players.id IN (SELECT player FROM entrants)")
    }

    /// The same, with those who would be ranked if their address were not barred.
    pub fn entrants_and_barred(&self) -> Result<Vec<Entrant>> {
        self.entrants_where("NOT hidden AND NOT unlisted")
    }

    /// The best games of those who have not registered, and are playing or ended a game `within` this of `now`.
    pub fn unentered_games(&self, now: Timestamp, within: SignedDuration) -> Result<Vec<GameResult>> {
        let sql = "SELECT games.id AS id, score, pieces, time FROM players JOIN games ON games.id = best_game
                   WHERE NOT hidden AND players.id NOT IN (SELECT player FROM registrations)
                       AND players.id IN (SELECT player FROM games WHERE finished_at IS NULL OR abs(finished_at - ?) <= ?)";
        self.query(sql, [now.as_microsecond(), within.as_secs() * 1_000_000], GameResult::read)
    }

    fn entrants_where(&self, condition: &str) -> Result<Vec<Entrant>> {
        let sql = format!(
            "SELECT cookie_hash, ticket, nickname, email, barred, games, games.id AS id, score, pieces, time
             FROM players JOIN registrations ON registrations.player = players.id
                 JOIN games ON games.id = best_game
             WHERE {condition} {BEST_FIRST}"
        );
        self.query(&sql, [], |row| {
            Ok(Entrant {
                player: PlayerId(row.get("cookie_hash")?),
                ticket: row.get("ticket")?,
                nickname: row.get("nickname")?,
                email: row.get("email")?,
                games: row.get("games")?,
                best: GameResult::read(row)?,
                is_barred: row.get("barred")?,
            })
        })
    }

    /// The games that have not ended, as last saved, but for those of players who are left out.
    pub fn unfinished_games(&self) -> Result<Vec<(PlayerId, GameResult)>> {
        let sql = "SELECT cookie_hash, games.id AS id, score, pieces, time
                   FROM games JOIN players ON players.id = games.player
                       LEFT JOIN registrations ON registrations.player = players.id
                   WHERE finished_at IS NULL AND NOT hidden AND NOT coalesce(barred OR unlisted, 0)";
        self.query(sql, [], |row| Ok((PlayerId(row.get(0)?), GameResult::read(row)?)))
    }

    /// The players with a finished game who are not ranked: those who have not registered, and those who are not
    /// among the attendees. Hidden players are not counted.
    pub fn count_unranked(&self) -> Result<(usize, usize)> {
        let sql = "SELECT count(*) FILTER (WHERE player IS NULL), count(*) FILTER (WHERE unlisted)
                   FROM players LEFT JOIN registrations ON player = players.id
                   WHERE best_score IS NOT NULL AND NOT hidden";
        let count = |row: &Row, column| row.get::<_, u32>(column).map(|count| count as usize);
        Ok(self.connection.query_row(sql, [], |row| Ok((count(row, 0)?, count(row, 1)?)))?)
    }
}
