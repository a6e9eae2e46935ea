//! Garbage that has been received and has not yet entered the board.

use std::collections::VecDeque;

use crate::random::Random;
use crate::{Board, Micros};

/// The warning that a player gets: a packet can be cancelled at once, but enters no sooner than this.
const TRAVEL_TIME: Micros = Micros::from_millis(333);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GarbageQueue {
    /// Oldest first. None is empty.
    packets: VecDeque<Packet>,
    random: Random,
    messiness: u8,
    /// The rows that this player has sent in all.
    sent: u64,
    /// The percentage of them that comes back.
    backfire: u8,
    /// The rows that have come back in all.
    returned: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Packet {
    rows: u32,
    ready_at: Micros,
    /// Drawn when the first row enters, and kept if the rest must wait for another lock.
    hole: Option<i8>,
}

impl GarbageQueue {
    pub(super) fn new(seed: u64, messiness: u8, backfire: u8) -> Self {
        // Nothing is sent until nothing waits, so room for one packet keeps backfire from allocating.
        let packets = VecDeque::with_capacity((backfire > 0).into());
        Self { packets, random: Random::for_garbage(seed), messiness, sent: 0, backfire, returned: 0 }
    }

    /// Queues the share of all that has been sent that is yet to come back. Fractions of a row add up.
    pub(super) fn backfire(&mut self, now: Micros) {
        let due = self.sent.saturating_mul(self.backfire.into()) / 100 - self.returned;
        self.returned += due;
        self.receive(now, due.try_into().unwrap_or(u32::MAX));
    }

    pub(super) fn rows(&self) -> u64 {
        self.packets.iter().map(|packet| u64::from(packet.rows)).sum()
    }

    pub(super) fn ready_rows(&self, now: Micros) -> u64 {
        let ready = self.packets.iter().take_while(|packet| packet.ready_at <= now);
        ready.map(|packet| u64::from(packet.rows)).sum()
    }

    pub(super) fn receive(&mut self, now: Micros, rows: u32) {
        if rows > 0 {
            self.packets.push_back(Packet { rows, ready_at: now + TRAVEL_TIME, hole: None });
        }
    }

    pub(super) fn sent(&self) -> u64 {
        self.sent
    }

    pub(super) fn packets(&self) -> usize {
        self.packets.len()
    }

    /// Whether at least as many rows wait as have been sent.
    pub(super) fn is_behind(&self) -> bool {
        self.rows() >= self.sent
    }

    /// Spends an attack on the queue, and returns what is left to send. An opening's extra is never sent.
    pub(super) fn counter(&mut self, attack: u32, is_opening: bool) -> u32 {
        let extra = if is_opening && self.is_behind() { attack } else { 0 };
        let left = self.cancel(attack);
        self.cancel(extra);
        self.sent += u64::from(left);
        left
    }

    /// Cancels row for row, and returns what is left of `attack`.
    fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0
            && let Some(oldest) = self.packets.front()
        {
            let cancelled = attack.min(oldest.rows);
            self.remove_from_oldest(cancelled);
            attack -= cancelled;
        }
        attack
    }

    /// Takes the oldest row, if it is ready, and returns the column of its hole.
    pub(super) fn take_ready_row(&mut self, now: Micros) -> Option<i8> {
        let packet = self.packets.front_mut().filter(|packet| packet.ready_at <= now)?;
        let hole = match packet.hole {
            Some(hole) if self.messiness == 0 || self.random.below(100) >= self.messiness.into() => hole,
            _ => self.random.below(Board::WIDTH as usize) as i8,
        };
        packet.hole = Some(hole);
        self.remove_from_oldest(1);
        Some(hole)
    }

    fn remove_from_oldest(&mut self, rows: u32) {
        self.packets[0].rows -= rows;
        self.packets.pop_front_if(|packet| packet.rows == 0);
    }
}
