//! Entering the contest, and leaving it.

use std::collections::HashSet;

use anyhow::Result;
use jiff::Timestamp;

use super::{Db, PlayerId};
use crate::person::email;

/// What a player has sent, once checked. It has no `Debug`, so it cannot reach a log.
pub struct Registration {
    pub nickname: String,
    /// `None` keeps any address that the player gave before.
    pub email: Option<String>,
    /// The words that they agreed to.
    pub consent: String,
    /// The network address that it came from.
    pub source: String,
}

impl Db {
    /// Records a registration, in place of any that the player made before.
    pub fn register(&self, player: PlayerId, registration: &Registration, now: Timestamp) -> Result<()> {
        let Registration { nickname, email, consent, source } = registration;
        self.batch(|db| {
            let player = db.row_of(player)?;
            db.execute(
                "INSERT INTO registrations
                     (player, nickname, email, email_key, consent, registered_at, entered_at, source)
                 VALUES (?1, ?2, '', '', ?3, ?4, ?4, ?5)
                 ON CONFLICT (player) DO UPDATE SET nickname = ?2, consent = ?3, registered_at = ?4",
                (player, nickname, consent, now.as_microsecond(), db.salted(source)?),
            )?;
            let Some(address) = email else { return Ok(()) };
            let key = email::key(address);
            db.execute(
                "UPDATE registrations SET email = ?, email_key = ?, unlisted = 0,
                     barred = EXISTS (SELECT * FROM barred_addresses WHERE hash = ?)
                 WHERE player = ?",
                (address, &key, db.salted(&key)?, player),
            )?;
            Ok(())
        })
    }

    /// Deletes the player's registration, and returns whether they had one. Their games stay, with no name.
    pub fn withdraw(&self, player: PlayerId) -> Result<bool> {
        let own = "player = (SELECT id FROM players WHERE cookie_hash = ?)";
        self.batch(|db| {
            // Or entering again with no address would turn a prize that an address won into the ticket's.
            let with_address = format!("SELECT player FROM registrations WHERE email != '' AND {own}");
            db.execute(&format!("DELETE FROM prizes WHERE player IN ({with_address})"), [player.0])?;
            Ok(db.execute(&format!("DELETE FROM registrations WHERE {own}"), [player.0])? > 0)
        })
    }

    /// Leaves out those whose address is not among `attendees`, or with no list, takes them all back.
    pub fn limit_to(&self, attendees: Option<&HashSet<String>>) -> Result<()> {
        let sql = "SELECT id, email_key, unlisted FROM registrations";
        self.batch(|db| {
            for (id, key, was_unlisted) in db.query(sql, [], |row| <(i64, String, bool)>::try_from(row))? {
                let is_unlisted = attendees.is_some_and(|attendees| !attendees.contains(&key));
                if is_unlisted != was_unlisted {
                    db.execute("UPDATE registrations SET unlisted = ? WHERE id = ?", (is_unlisted, id))?;
                }
            }
            Ok(())
        })
    }
}
