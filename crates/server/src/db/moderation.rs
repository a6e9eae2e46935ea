//! Finding, hiding and erasing people.

use anyhow::Result;

use super::players::email_key;
use super::{Db, GameId};

/// A player as the organiser sees them, ranked or not.
pub struct Person {
    row: i64,
    /// Empty, like `email`, if they have not registered.
    pub nickname: String,
    pub email: String,
    pub best_game: Option<GameId>,
    pub hidden: bool,
}

impl Person {
    pub fn has_email(&self, email: &str) -> bool {
        !self.email.is_empty() && email_key(&self.email) == email_key(email)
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

    /// The mark is on the player and not the registration, so registering again does not lift it.
    pub fn set_hidden(&self, person: &Person, hidden: bool) -> Result<()> {
        self.execute("UPDATE players SET hidden = ? WHERE id = ?", (hidden, person.row)).map(drop)
    }

    /// Deletes every registration with this address, and counts them. Traces remain until [`Db::scrub`].
    pub fn erase(&self, email: &str) -> Result<usize> {
        self.execute("DELETE FROM registrations WHERE email_key = ?", [email_key(email)])
    }

    /// Like [`Db::erase`], for every address.
    pub fn erase_everyone(&self) -> Result<usize> {
        self.execute("DELETE FROM registrations", [])
    }

    fn people_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Person>> {
        let sql = format!(
            "SELECT players.id, coalesce(nickname, ''), coalesce(email, ''), best_game, hidden
             FROM players LEFT JOIN registrations ON player = players.id
             WHERE {condition} ORDER BY players.id"
        );
        self.query(&sql, params, |row| {
            let (row, nickname, email, best_game, hidden): (_, _, _, Option<i64>, _) = row.try_into()?;
            Ok(Person { row, nickname, email, best_game: best_game.map(GameId), hidden })
        })
    }
}
