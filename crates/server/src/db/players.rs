//! Players, and the cookies and tickets that they are known by.

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

use super::Db;
use crate::person::Ticket;

/// How many browsers a ticket keeps open, besides the first. One more closes the oldest.
const MAX_COOKIES: u32 = 20;

/// A player: the hash of the random secret in their first cookie. The secret itself is never kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) [u8; 16]);

impl PlayerId {
    /// A new player, and the value of the cookie that makes a browser that player.
    pub fn issue() -> Result<(Self, String)> {
        let mut secret = [0; 16];
        SysRng.try_fill_bytes(&mut secret).context("the system has no random numbers")?;
        let cookie = format!("{:032x}", u128::from_le_bytes(secret));
        Ok((Self::hash_of(&cookie), cookie))
    }

    /// The player whose cookie has this value, if it has the form that [`issue`](Self::issue) gives.
    pub fn from_cookie(cookie: &str) -> Option<Self> {
        (cookie.len() == 32 && cookie.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then(|| Self::hash_of(cookie))
    }

    fn hash_of(cookie: &str) -> Self {
        let hash = Sha256::digest(cookie);
        Self(std::array::from_fn(|index| hash[index]))
    }
}

impl Db {
    /// The player whom a cookie stands for: itself, unless it was given for a ticket.
    pub fn player_behind(&self, cookie: PlayerId) -> Result<PlayerId> {
        let sql = "SELECT players.cookie_hash FROM cookies JOIN players ON players.id = player
                   WHERE cookies.cookie_hash = ?";
        Ok(self.query(sql, [cookie.0], |row| row.get(0).map(PlayerId))?.pop().unwrap_or(cookie))
    }

    /// Makes a new cookie stand for the ticket's player, and returns that player if there is one.
    pub fn redeem(&self, ticket: Ticket, cookie: PlayerId) -> Result<Option<PlayerId>> {
        let sql = "SELECT id, cookie_hash FROM players WHERE ticket = ?";
        let mut found: Vec<(i64, [u8; 16])> = self.query(sql, [ticket], |row| row.try_into())?;
        let Some((row, player)) = found.pop() else { return Ok(None) };
        self.batch(|db| {
            db.execute("INSERT INTO cookies (cookie_hash, player) VALUES (?, ?)", (cookie.0, row))?;
            db.execute(
                "DELETE FROM cookies WHERE id IN
                     (SELECT id FROM cookies WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                (row, MAX_COOKIES),
            )
        })?;
        Ok(Some(PlayerId(player)))
    }

    /// The player's row, which is made on first need so that a mere visit costs no write.
    pub(super) fn row_of(&self, player: PlayerId) -> Result<i64> {
        let sql = "SELECT id FROM players WHERE cookie_hash = ?";
        if let Some(row) = self.query(sql, [player.0], |row| row.get(0))?.pop() {
            return Ok(row);
        }
        self.execute(
            "INSERT INTO players (cookie_hash, ticket) VALUES (?, ?)",
            (player.0, Ticket::issue()?),
        )?;
        Ok(self.connection.last_insert_rowid())
    }
}
