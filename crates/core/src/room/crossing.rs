//! Cancelling across the wire.
//!
//! On one machine a packet is queued at once, so any later attack is spent on it. Here an attack may be made while a
//! packet is on its way. The host and the player each cancel the two, row for row and oldest first, and so agree with
//! no further message: the host as it hears of the attack, and the player as the packet arrives.

use std::collections::VecDeque;

use super::Packet;
use crate::Micros;

/// The host's side: the packets that one player has been sent and has not yet taken in.
#[derive(Clone, Debug, Default)]
pub(super) struct InFlight {
    /// What is left of each, which may be nothing, and when it was sent.
    packets: VecDeque<(u32, Micros)>,
}

impl InFlight {
    pub(super) fn send(&mut self, rows: u32, now: Micros) {
        self.packets.push_back((rows, now));
    }

    /// Returns what is left of `attack`.
    pub(super) fn cancel(&mut self, mut attack: u32) -> u32 {
        for (rows, _) in &mut self.packets {
            let cancelled = attack.min(*rows);
            *rows -= cancelled;
            attack -= cancelled;
        }
        attack
    }

    pub(super) fn take_oldest(&mut self) -> Option<u32> {
        self.packets.pop_front().map(|(rows, _)| rows)
    }

    pub(super) fn oldest_sent_at(&self) -> Option<Micros> {
        self.packets.front().map(|&(_, at)| at)
    }
}

/// The player's side.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrivals {
    packets: VecDeque<Packet>,
    /// Of all the rows that the player has sent, those up to this number can cancel nothing more.
    spent: u64,
}

impl Arrivals {
    pub(super) fn arrive(&mut self, packet: Packet) {
        self.packets.push_back(packet);
    }

    pub(super) fn len(&self) -> usize {
        self.packets.len()
    }

    /// What is left of the oldest packet, for a player who has `sent` this many rows in all.
    pub(super) fn take_oldest(&mut self, sent: u64) -> Option<u32> {
        let Packet { rows, seen } = self.packets.pop_front()?;
        self.spent = self.spent.max(seen);
        let cancelled = sent.saturating_sub(self.spent).min(rows.into());
        self.spent += cancelled;
        Some(rows - cancelled as u32)
    }
}
