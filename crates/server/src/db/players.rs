//! Players, and what they tell of themselves.

use anyhow::{Context, Result};
use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;
use rusqlite::params;
use sha2::{Digest, Sha256};

use super::{Db, Registration};

/// A player: the hash of the random secret in their cookie.
///
/// The secret itself is never kept, so a copy of the database lets nobody play as someone else.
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

/// What a player may know of themselves. It is the same whether or not they own their address's entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub nickname: Option<String>,
    pub best: Option<u64>,
    /// Those finished.
    pub games: u32,
}

impl Db {
    pub fn profile(&self, player: PlayerId) -> Result<Profile> {
        let mut found = self.query(
            "SELECT nickname, best_score, games
             FROM players LEFT JOIN registrations ON player = players.id WHERE cookie_hash = ?",
            [player.0],
            |row| {
                let best = row.get::<_, Option<i64>>(1)?.map(i64::cast_unsigned);
                Ok(Profile { nickname: row.get(0)?, best, games: row.get(2)? })
            },
        )?;
        Ok(found.pop().unwrap_or_default())
    }

    /// The name that others may see: none if the player has given none or is hidden.
    pub fn public_name(&self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT nickname FROM players JOIN registrations ON player = players.id
                   WHERE cookie_hash = ? AND NOT hidden";
        Ok(self.query(sql, [player.0], |row| row.get(0))?.pop())
    }

    /// Records a nickname and an address, in place of any that the player gave before.
    pub fn register(
        &self,
        player: PlayerId,
        registration: &Registration,
        consent: &str,
        now: Timestamp,
    ) -> Result<()> {
        let Registration { nickname, email } = registration;
        let key = email_key(email);
        self.batch(|db| {
            let player = db.row_of(player)?;
            // The oldest row for an address owns its entry. So a new nickname keeps its row, and a new
            // address joins the back of that address's queue.
            db.execute("DELETE FROM registrations WHERE player = ? AND email_key != ?", params![player, key])?;
            db.execute(
                "INSERT INTO registrations (player, nickname, email, email_key, consent, registered_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT (player) DO UPDATE SET nickname = ?2, email = ?3, consent = ?5, registered_at = ?6",
                params![player, nickname, email, key, consent, now.as_microsecond()],
            )?;
            Ok(())
        })
    }

    /// Erases the player's nickname and address. Their games stay, with no name.
    pub fn withdraw(&self, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM registrations WHERE player = (SELECT id FROM players WHERE cookie_hash = ?)";
        self.execute(sql, [player.0]).map(drop)
    }

    /// The player's row, which is made on first need so that a mere visit costs no write.
    pub(super) fn row_of(&self, player: PlayerId) -> Result<i64> {
        self.execute("INSERT OR IGNORE INTO players (cookie_hash) VALUES (?)", [player.0])?;
        let mut select = self.connection.prepare_cached("SELECT id FROM players WHERE cookie_hash = ?")?;
        Ok(select.query_row([player.0], |row| row.get(0))?)
    }
}

/// The form in which addresses are compared.
pub(super) fn email_key(email: &str) -> String {
    email.trim().to_lowercase()
}
