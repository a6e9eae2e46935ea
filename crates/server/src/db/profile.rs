//! What a player may know of themselves. None of it depends on who else has given their address.

use anyhow::Result;
use serde::Serialize;

use super::{Db, PlayerId, RankKey};
use crate::person::Ticket;

#[derive(Default)]
pub struct Profile {
    /// A player has one from their first game on.
    pub ticket: Option<Ticket>,
    pub nickname: Option<String>,
    pub has_email: bool,
    pub left_out: Option<LeftOut>,
    pub best: Option<RankKey>,
    /// Those finished.
    pub games: u32,
    /// In one finished game.
    pub most_lines: u32,
    pub last: Option<LastGame>,
}

/// Why a player is not ranked whatever they score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeftOut {
    Hidden,
    /// Their address is not among the attendees.
    Unlisted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LastGame {
    pub score: u64,
    pub lines: u32,
    /// Unknown for a game from a database of version 1.
    pub reason: Option<String>,
    /// False while the disk will not take it.
    pub saved: bool,
}

impl Db {
    pub fn profile(&self, player: PlayerId) -> Result<Profile> {
        let sql =
            "SELECT ticket, nickname, email != '' AS has_email, hidden OR barred AS is_hidden, unlisted,
                          best_score, best_finished_at, best_game, games, most_lines
                   FROM players LEFT JOIN registrations ON player = players.id WHERE cookie_hash = ?";
        let mut found = self.query(sql, [player.0], |row| {
            let flag = |column| row.get(column).map(|flag: Option<bool>| flag == Some(true));
            let left_out = match (flag("is_hidden")?, flag("unlisted")?) {
                (true, _) => Some(LeftOut::Hidden),
                (_, true) => Some(LeftOut::Unlisted),
                _ => None,
            };
            let games = row.get("games")?;
            Ok(Profile {
                ticket: row.get("ticket")?,
                nickname: row.get("nickname")?,
                has_email: flag("has_email")?,
                left_out,
                best: (games > 0).then(|| RankKey::read(row)).transpose()?,
                games,
                most_lines: row.get("most_lines")?,
                last: None,
            })
        })?;
        let Some(profile) = found.pop() else { return Ok(Profile::default()) };
        Ok(Profile { last: self.last_game(player)?, ..profile })
    }

    fn last_game(&self, player: PlayerId) -> Result<Option<LastGame>> {
        let sql = "SELECT score, lines, ending FROM games
                   WHERE player = (SELECT id FROM players WHERE cookie_hash = ?) AND finished_at IS NOT NULL
                   ORDER BY id DESC LIMIT 1";
        let mut found = self.query(sql, [player.0], |row| {
            let (score, lines, reason): (i64, _, _) = row.try_into()?;
            Ok(LastGame { score: score.cast_unsigned(), lines, reason, saved: true })
        })?;
        Ok(found.pop())
    }
}
