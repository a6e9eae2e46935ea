//! Who is ahead, and when that can no longer change.

use serde::{Deserialize, Serialize};

use super::{Contest, Entrant};
use crate::{Ending, Micros, Ranking};

/// How one player's round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Players who tie share the better place.
    pub place: u8,
    /// How far their game ran. It is negative if that was not past the countdown.
    pub clock: Micros,
    /// How many of its inputs count.
    pub inputs: u32,
    /// How it ended by its own rules, if it did.
    pub ending: Option<Ending>,
    /// Why the room ended it, if it did.
    pub dismissal: Option<Dismissal>,
    /// Their [handicap](super::Entrant::handicap), which none of these figures has had taken off.
    pub handicap: u8,
    /// What a race's ranking counts. In one to a goal that they did not reach, it is how far they came.
    pub count: u64,
    /// The points scored.
    pub score: u64,
    /// The rows cleared.
    pub lines: u32,
    /// The pieces locked.
    pub pieces: u32,
    /// The rows of garbage earned, whether they were sent or spent on cancelling.
    pub attack: u32,
    /// The rows of garbage taken in, whether or not they were then cancelled.
    pub received: u32,
}

/// Why a room ended a player's round.
// Replays store places in this list, so it only grows, and at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dismissal {
    /// They gave up or went away.
    Left,
    /// The host removed them.
    Removed,
    /// Their link was down or their clock was slow, by more than [`Room::MOST_BEHIND`](super::Room::MOST_BEHIND).
    FellBehind,
    /// Their clock was fast, by more than [`Room::MOST_AHEAD`](super::Room::MOST_AHEAD).
    RanAhead,
    /// They played on without taking in a packet.
    IgnoredGarbage,
    /// Their game was not the one that their inputs make.
    Mismatch,
    /// They sent more than any player can.
    Flooded,
    /// Nobody was left to play against. Unlike the others, this takes nothing from their result.
    Called,
}

/// Of two, the greater is the better.
type Merit = (u8, i128, i128);

impl Standing {
    /// Whether their game ended before the round did.
    pub fn is_out(&self) -> bool {
        self.ending.is_some() || self.dismissal.is_some()
    }

    /// How long their game lasted.
    pub fn time(&self) -> Micros {
        self.clock.max(Micros::ZERO)
    }

    /// A time or a number of pieces to reach a goal, as the handicap makes it count.
    pub fn raised(&self, cost: u64) -> u64 {
        cost.saturating_mul(100) / u64::from(100 - self.handicap.min(Entrant::MAX_HANDICAP))
    }

    /// A score or any other count of which more is better, as the handicap makes it count.
    pub fn lowered(&self, count: u64) -> u64 {
        count.saturating_mul((100 - self.handicap.min(Entrant::MAX_HANDICAP)).into()) / 100
    }

    fn merit(&self, contest: Contest) -> Merit {
        let (time, pieces) = (i128::from(self.time().as_micros()), i128::from(self.pieces));
        let share = i128::from(100 - self.handicap);
        let is_counted = u8::from(self.dismissal.is_none_or(|why| why == Dismissal::Called));
        // Fine enough that no two different results are rounded together.
        let raised = |cost: i128| -cost * 1_000_000 / share;
        let is_finished = self.ending == Some(Ending::Complete) && self.dismissal.is_none();
        match contest {
            Contest::Battle if self.is_out() => (0, time, is_counted.into()),
            Contest::Battle => (1, 0, 0),
            Contest::Race(Ranking::Time) if is_finished => (2, raised(time), -pieces),
            Contest::Race(Ranking::FewestPieces) if is_finished => (2, raised(pieces), -time),
            Contest::Race(Ranking::Survival) => (is_counted, time * share, 0),
            Contest::Race(_) => (is_counted, i128::from(self.count) * share, 0),
        }
    }
}

/// Fills in each place.
pub(crate) fn place(contest: Contest, standings: Vec<Standing>) -> Vec<Standing> {
    let placed = |standing: &Standing| {
        let ahead = standings.iter().filter(|other| other.merit(contest) > standing.merit(contest)).count();
        Standing { place: ahead as u8 + 1, ..*standing }
    };
    standings.iter().map(placed).collect()
}

/// Whether nobody plays on, or only one whose place is certain.
pub(super) fn is_decided(contest: Contest, standings: &[Standing]) -> bool {
    let mut playing = standings.iter().filter(|standing| !standing.is_out());
    let (Some(last), None) = (playing.next(), playing.next()) else {
        return standings.iter().all(Standing::is_out);
    };
    let is_settled = |other: &Standing| match contest {
        // Reports come late, so the last one playing may yet turn out to have fallen first.
        Contest::Battle => last.clock > other.time(),
        Contest::Race(ranking) => {
            let at_best = Standing { ending: Some(Ending::Complete), ..*last };
            last.merit(contest) > other.merit(contest)
                || (ranking.is_race() && at_best.merit(contest) < other.merit(contest))
        }
    };
    standings.iter().filter(|other| other.is_out()).all(is_settled)
}
