//! Finding, hiding and erasing people.

use std::collections::HashSet;

use anyhow::Result;
use downstack_core::Micros;

use super::{Db, GameId, PlayerId};
use crate::person::{Ticket, email};

/// A player as the organiser sees them, ranked or not.
pub struct Person {
    row: i64,
    pub ticket: Ticket,
    /// Empty, like `email`, if they have not registered.
    pub nickname: String,
    pub email: String,
    pub best_game: Option<GameId>,
    /// Themselves, or through their address.
    pub hidden: bool,
    /// `None` unless they have both played and registered.
    pub arrival: Option<Arrival>,
}

/// How a player came to be entered.
pub struct Arrival {
    /// The same for all who share a network address. Empty in a database of version 1.
    pub source: Vec<u8>,
    /// Since 1970.
    pub entered_at: Micros,
    /// From the end of their first game to their registration.
    pub time_to_enter: Micros,
    pub best_game_length: Micros,
}

impl Person {
    pub fn has_email(&self, address: &str) -> bool {
        !self.email.is_empty() && email::key(&self.email) == email::key(address)
    }
}

impl Db {
    /// Everyone who has registered or is hidden, in order of arrival.
    pub fn people(&self) -> Result<Vec<Person>> {
        self.people_where("email IS NOT NULL OR hidden", [])
    }

    pub fn player_of(&self, game: GameId) -> Result<Option<Person>> {
        Ok(self.people_where("players.id = (SELECT player FROM games WHERE id = ?)", [game.0])?.pop())
    }

    /// Those whose games the projector must not show.
    pub fn hidden_players(&self) -> Result<HashSet<PlayerId>> {
        let sql = "SELECT cookie_hash FROM players WHERE hidden
                   UNION SELECT cookie_hash FROM registrations JOIN players ON players.id = player WHERE barred";
        Ok(self.query(sql, [], |row| row.get(0).map(PlayerId))?.into_iter().collect())
    }

    /// The mark is on the player and not the registration, so registering again does not lift it.
    pub fn hide(&self, person: &Person) -> Result<()> {
        self.execute("UPDATE players SET hidden = 1 WHERE id = ?", [person.row]).map(drop)
    }

    /// Hides whoever gives a hidden person's address from now on.
    ///
    /// If a player who is not hidden has given it too, it may well be theirs, and is left alone.
    pub fn bar_address_of(&self, person: &Person) -> Result<()> {
        let key = email::key(&person.email);
        self.execute(
            "INSERT OR IGNORE INTO barred_addresses (hash, player) SELECT ?1, ?2
             WHERE ?3 != '' AND NOT EXISTS (
                 SELECT * FROM registrations JOIN players ON players.id = player WHERE email_key = ?3 AND NOT hidden)",
            (self.salted(&key)?, person.row, &key),
        )
        .map(drop)
    }

    /// Puts a person back, with their address and any other that was barred on their account.
    pub fn unhide(&self, person: &Person) -> Result<()> {
        self.execute("UPDATE players SET hidden = 0 WHERE id = ?", [person.row])?;
        let own = self.salted(&email::key(&person.email))?;
        self.execute("DELETE FROM barred_addresses WHERE player = ? OR hash = ?", (person.row, own))?;
        self.refresh_bars()
    }

    /// Lets others enter with an address, and returns whether it was barred. Hidden players stay hidden.
    pub fn unbar(&self, address: &str) -> Result<bool> {
        let hash = self.salted(&email::key(address))?;
        let was_barred = self.execute("DELETE FROM barred_addresses WHERE hash = ?", [hash])? > 0;
        self.refresh_bars()?;
        Ok(was_barred)
    }

    fn refresh_bars(&self) -> Result<()> {
        let barred = "SELECT DISTINCT email_key FROM registrations WHERE barred";
        for key in self.query(barred, [], |row| row.get::<_, String>(0))? {
            self.execute(
                "UPDATE registrations SET barred = EXISTS (SELECT * FROM barred_addresses WHERE hash = ?)
                 WHERE email_key = ?",
                (self.salted(&key)?, &key),
            )?;
        }
        Ok(())
    }

    /// The hidden person on whose account this address is barred. They may have withdrawn since.
    pub fn person_barring(&self, address: &str) -> Result<Option<Person>> {
        let condition = "players.id = (SELECT player FROM barred_addresses WHERE hash = ?)";
        Ok(self.people_where(condition, [self.salted(&email::key(address))?])?.pop())
    }

    /// Deletes every registration with this address or ticket, and counts them. Traces remain until [`Db::scrub`].
    pub fn erase(&self, who: &str) -> Result<usize> {
        let key = email::key(who);
        self.batch(|db| {
            db.execute("DELETE FROM barred_addresses WHERE hash = ?", [db.salted(&key)?])?;
            db.execute(
                "DELETE FROM registrations
                 WHERE (email_key = ? AND email_key != '') OR player = (SELECT id FROM players WHERE ticket = ?)",
                (&key, Ticket::parse(who)),
            )
        })
    }

    /// Like [`Db::erase`], for everyone.
    pub fn erase_everyone(&self) -> Result<usize> {
        self.batch(|db| {
            db.execute("DELETE FROM barred_addresses", [])?;
            db.execute("DELETE FROM registrations", [])
        })
    }

    fn people_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Person>> {
        let sql = format!(
            "SELECT players.id AS id, ticket, coalesce(nickname, '') AS nickname, coalesce(email, '') AS email,
                    best_game, hidden OR coalesce(barred, 0) AS is_hidden, coalesce(source, x'') AS source, entered_at,
                    entered_at - (SELECT finished_at FROM games WHERE player = players.id ORDER BY id) AS time_to_enter,
                    (SELECT time FROM games WHERE id = best_game) AS best_game_length
             FROM players LEFT JOIN registrations ON player = players.id
             WHERE {condition} ORDER BY players.id"
        );
        self.query(&sql, params, |row| {
            let time = |column| row.get(column).map(|micros: Option<i64>| micros.map(Micros::from_micros));
            let arrival = match (time("entered_at")?, time("time_to_enter")?, time("best_game_length")?) {
                (Some(entered_at), Some(time_to_enter), Some(best_game_length)) => {
                    Some(Arrival { source: row.get("source")?, entered_at, time_to_enter, best_game_length })
                }
                _ => None,
            };
            Ok(Person {
                row: row.get("id")?,
                ticket: row.get("ticket")?,
                nickname: row.get("nickname")?,
                email: row.get("email")?,
                best_game: row.get::<_, Option<i64>>("best_game")?.map(GameId),
                hidden: row.get("is_hidden")?,
                arrival,
            })
        })
    }
}
