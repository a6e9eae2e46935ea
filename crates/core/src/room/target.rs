//! Whom an attack goes to.

use serde::{Deserialize, Serialize};

use super::{Contest, Room, Ruling};

/// A player's choice of target. One that names nobody who is playing counts as [`InTurn`](Self::InTurn).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// The next player after each attack.
    #[default]
    InTurn,
    /// Whoever last attacked them.
    Attacker,
    /// Whoever has the highest stack, counting the garbage that waits.
    Weakest,
    /// The player in this seat.
    Seat(u8),
}

pub(super) fn first_aim(seat: usize, seats: usize) -> usize {
    (seat + 1) % seats
}

impl Room {
    /// Changes whom a seat attacks.
    pub fn set_target(&mut self, seat: usize, target: Target, rulings: &mut Vec<Ruling>) {
        self.seats[seat].target = target;
        self.aim(seat, false, rulings);
    }

    /// Brings a seat's aim in line with its choice.
    pub(super) fn aim(&mut self, from: usize, has_attacked: bool, rulings: &mut Vec<Ruling>) {
        if self.contest != Contest::Battle || !self.is_playing(from) {
            return;
        }
        let (seat, count) = (&self.seats[from], self.seats.len());
        let is_rival = |&other: &usize| other < count && other != from && self.is_playing(other);
        let start = seat.aim + usize::from(has_attacked);
        let mut rivals = (start..start + count).map(|other| other % count).filter(is_rival);
        let height =
            |other: usize| self.game(other).stack_height() as u64 + self.game(other).queued_garbage();
        let chosen = match seat.target {
            Target::InTurn => None,
            Target::Attacker => seat.last_attacker,
            // Of equals the first wins, which is the present one.
            Target::Weakest => rivals.clone().min_by_key(|&other| std::cmp::Reverse(height(other))),
            Target::Seat(other) => Some(other.into()),
        };
        if let Some(to) = chosen.filter(is_rival).or_else(|| rivals.next()).filter(|&to| to != seat.aim) {
            self.seats[from].aim = to;
            rulings.push(Ruling::Aimed { from: from as u8, to: to as u8 });
        }
    }
}
