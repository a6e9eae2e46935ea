//! What the ends of a room say to each other.

use serde::{Deserialize, Serialize};

use super::Standing;
use crate::{InputLog, Micros, Ranking, Setup};

/// What a round is played for.
// Replays store places in this list, so it only grows, and at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Contest {
    /// Attacks become garbage for the others, and whoever lasts longest wins.
    Battle,
    /// The games do not touch, and the best result wins.
    Race(Ranking),
}

/// One player of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// For the replay.
    pub name: String,
    /// Their game.
    pub setup: Setup,
    /// The percentage that is taken off their attacks in a battle, and off their result in a race, up to
    /// [`MAX_HANDICAP`](Self::MAX_HANDICAP). With 50, a time to finish counts double.
    pub handicap: u8,
}

impl Entrant {
    /// The greatest [`handicap`](Self::handicap).
    pub const MAX_HANDICAP: u8 = 90;

    /// One with no handicap.
    pub fn new(name: &str, setup: Setup) -> Self {
        Self { name: name.into(), setup, handicap: 0 }
    }
}

/// What a player's game has done since their last report. It states no score and no attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Its commands and the packets that it took in. Their order tells which packets an attack came after.
    pub inputs: InputLog,
    /// How far it has run.
    pub clock: Micros,
    /// Of the game at that time.
    pub checksum: u32,
}

/// Garbage on its way to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packet {
    /// Before any attack that crosses it has cancelled some.
    pub rows: u32,
    /// The rows that this player had sent in all, as far as the host knew. Any later ones crossed the packet.
    pub seen: u64,
}

/// Something that a [`Room`](super::Room) has decided. Seats are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ruling {
    /// A game went on. Its own player need not be told.
    Played {
        /// Whose.
        seat: u8,
        /// What it took.
        inputs: InputLog,
        /// How far it has now run.
        clock: Micros,
    },
    /// Garbage was sent.
    Attack {
        /// Who sent it.
        from: u8,
        /// Who must take it in.
        to: u8,
        /// How much.
        packet: Packet,
    },
    /// A player's next attack goes to someone else.
    Aimed {
        /// The player.
        from: u8,
        /// Their target.
        to: u8,
    },
    /// A player's round is over.
    Out {
        /// Whose.
        seat: u8,
        /// With their place so far.
        standing: Standing,
    },
    /// The round is over, with these standings in the order of the seats.
    Over(Vec<Standing>),
}
