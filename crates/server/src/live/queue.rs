//! Those who wait for a game: first come, first served.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::deck::Deck;
use crate::db::PlayerId;

/// How long a place is kept for a page that is reloading, or a phone that has gone dark.
pub const PLACE_KEPT: Duration = Duration::from_secs(120);

/// All that a game needs to begin.
pub struct Start {
    pub seed: u64,
    pub deck: Deck,
}

#[derive(Default)]
pub struct Queue {
    numbers_given: u64,
    waiters: HashMap<PlayerId, Waiter>,
    /// Those who are connected, by number. Nobody waits behind someone who has gone.
    present: VecDeque<(u64, PlayerId)>,
    away: BTreeSet<(Instant, PlayerId)>,
}

struct Waiter {
    number: u64,
    start: Start,
    away_since: Option<Instant>,
}

impl Queue {
    /// Asking again keeps the first place.
    pub fn join(&mut self, player: PlayerId, start: Start) {
        if !self.waiters.contains_key(&player) {
            self.numbers_given += 1;
            self.waiters.insert(player, Waiter { number: self.numbers_given, start, away_since: None });
            self.present.push_back((self.numbers_given, player));
        }
    }

    pub fn leave(&mut self, player: PlayerId) -> Option<Start> {
        self.unlist(player);
        self.waiters.remove(&player).map(|waiter| waiter.start)
    }

    pub fn step_away(&mut self, player: PlayerId, now: Instant) {
        self.unlist(player);
        if let Some(waiter) = self.waiters.get_mut(&player) {
            waiter.away_since = Some(now);
            self.away.insert((now, player));
        }
    }

    pub fn come_back(&mut self, player: PlayerId) {
        self.unlist(player);
        if let Some(waiter) = self.waiters.get_mut(&player) {
            waiter.away_since = None;
            let entry = (waiter.number, player);
            self.present.insert(self.present.partition_point(|other| *other < entry), entry);
        }
    }

    /// From 1, if the player is waiting and connected.
    pub fn position(&self, player: PlayerId) -> Option<usize> {
        Some(self.present.binary_search(&(self.waiters.get(&player)?.number, player)).ok()? + 1)
    }

    pub fn take_first(&mut self) -> Option<(PlayerId, Start)> {
        let &(_, player) = self.present.front()?;
        Some((player, self.leave(player)?))
    }

    /// Gives up the places of those who have been away too long, and of all but the last `most` to go.
    pub fn forget_the_absent(&mut self, most: usize, now: Instant) {
        while let Some(&(since, player)) = self.away.first()
            && (now - since > PLACE_KEPT || self.away.len() > most)
        {
            self.leave(player);
        }
    }

    fn unlist(&mut self, player: PlayerId) {
        if let Some(position) = self.position(player) {
            self.present.remove(position - 1);
        } else if let Some(since) = self.waiters.get(&player).and_then(|waiter| waiter.away_since) {
            self.away.remove(&(since, player));
        }
    }
}
