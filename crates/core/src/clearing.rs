//! What a display needs to animate a clear.

use crate::{Board, Micros};

/// A line clear delay in progress. The rules have removed the rows already; this is how they looked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clearing {
    /// Bit y is set for each full row of [`board`](Self::board).
    pub rows: u64,
    /// The stack with the piece locked and the full rows still in it.
    pub board: Board,
    /// The instant of the lock.
    pub from: Micros,
    /// The instant at which the delay is over. An entry delay may follow.
    pub until: Micros,
}
