//! From ranked players to entries, of which an address has one.
//!
//! The leaderboard does not do this. A row that vanished there would tell a player who else has their address.

use std::collections::HashMap;

use crate::db::Entrant;
use crate::person::email;

pub struct Entry {
    pub rank: usize,
    /// The folded address, or the ticket of a player who gave none.
    pub key: String,
    /// Of all who gave the address, the one with the best game.
    pub entrant: Entrant,
    /// Without a plus-tag if any of them gave it so, since not every mail server knows tags.
    pub email: String,
    /// Of them all together.
    pub games: u32,
    /// The rest of those who gave the address.
    pub others: Vec<Entrant>,
}

impl Entry {
    /// Empty for a shared address, since anyone can give another's.
    pub fn ticket(&self) -> String {
        if self.others.is_empty() { self.entrant.ticket.to_string() } else { String::new() }
    }
}

/// `entrants` must be in rank order.
pub fn of(entrants: Vec<Entrant>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut indices = HashMap::new();
    for entrant in entrants {
        let key =
            if entrant.email.is_empty() { entrant.ticket.to_string() } else { email::key(&entrant.email) };
        let index = *indices.entry(key.clone()).or_insert(entries.len());
        match entries.get_mut(index) {
            Some(entry) => {
                entry.games += entrant.games;
                if entry.email.to_lowercase() != key && entrant.email.to_lowercase() == key {
                    entry.email = entrant.email.clone();
                }
                entry.others.push(entrant);
            }
            None => {
                let (email, games) = (entrant.email.clone(), entrant.games);
                entries.push(Entry { rank: index + 1, key, entrant, email, games, others: Vec::new() });
            }
        }
    }
    entries
}
