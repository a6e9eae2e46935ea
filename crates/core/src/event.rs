//! What a game reports. Sound, effects and statistics each decide what it means to them.

use serde::{Deserialize, Serialize};

use crate::{Failure, Finesse, Micros, Piece};

/// Something that happened, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The exact game time, which may be well before the call that reported it.
    pub at: Micros,
    /// What happened.
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A piece came into play, from the queue or from hold.
    Spawned,
    /// The piece moved one column.
    Shifted,
    /// The piece turned. For an initial rotation, this follows [`Spawned`](Self::Spawned).
    Turned,
    /// A piece went into hold. The incoming piece's [`Spawned`](Self::Spawned) follows.
    Held,
    /// The piece was hard dropped. [`Locked`](Self::Locked) follows.
    HardDropped {
        /// The piece, where it landed.
        piece: Piece,
        /// How far it fell.
        rows: u8,
    },
    /// The piece became part of the stack.
    Locked(Lock),
    /// The level rose to this. The arcade level rises all the time, and is reported only as it passes a stop.
    LevelUp(u32),
    /// A packet of this many rows is left of an attack after cancelling, for an opponent to receive.
    GarbageSent(u32),
    /// This many rows of garbage entered the board.
    GarbageEntered(u8),
    /// The board was full and has been emptied, under rules with no [top-out](crate::ModernRules::tops_out).
    Wiped,
    /// The game is over. No event follows.
    Ended(Ending),
}

/// What came of locking one piece. Spins, streaks and attack belong to the modern rules, and are zero otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The piece, where it locked.
    pub piece: Piece,
    /// How many rows it cleared. Only full rows in the start position can make this more than four.
    pub lines: u8,
    /// Bit y is set for each cleared row, numbered as before the clear.
    pub rows: u64,
    /// Whether it was a spin.
    pub spin: Spin,
    /// How many difficult clears in a row came before this one; 0 unless this clear is back-to-back.
    pub back_to_back: u32,
    /// How many clearing locks in a row came before this one; 0 unless this lock extends a combo.
    pub combo: u32,
    /// Whether it left the board empty.
    pub perfect_clear: bool,
    /// What it scored, not counting points for dropping.
    pub points: u64,
    /// The game's score, with those points.
    pub score: u64,
    /// The rows of garbage it earned, before any are spent on cancelling.
    pub attack: u32,
    /// How economically it was placed. Only the modern rules judge that, and not for a tuck, a spin into a
    /// covered place, or a piece under instant gravity.
    pub finesse: Option<Finesse>,
}

impl Lock {
    /// A lock that clears and earns nothing.
    pub(crate) fn plain(piece: Piece) -> Self {
        Self {
            piece,
            lines: 0,
            rows: 0,
            spin: Spin::None,
            back_to_back: 0,
            combo: 0,
            perfect_clear: false,
            points: 0,
            score: 0,
            attack: 0,
            finesse: None,
        }
    }
}

/// Whether a piece was turned into a tight place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spin {
    /// An ordinary placement.
    #[default]
    None,
    /// The lesser kind of spin.
    Mini,
    /// A full spin.
    Full,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// The goal was met: its count is reached or its time is up. Arcade level 999 also completes a game.
    Complete,
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// Garbage pushed a cell out of the top of the board.
    GarbagePush,
    /// The stack reached the top, as a frame-stepped rule set judges that.
    TopOut,
    /// One of the game's limits was broken.
    Failed(Failure),
}
