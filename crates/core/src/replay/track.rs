//! One player's part of a replay.

use crate::{Command, Micros, Setup};

/// A checkpoint follows every this many commands. Stored replays depend on the number.
pub(super) const COMMANDS_PER_CHECKPOINT: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Track {
    pub(super) setup: Setup,
    /// In time order.
    pub(super) commands: Vec<TimedCommand>,
    /// The game's checksum after each full [`COMMANDS_PER_CHECKPOINT`] commands.
    pub(super) checkpoints: Vec<u32>,
    /// The game's clock when the recording ended.
    pub(super) end: Micros,
    pub(super) end_checksum: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedCommand {
    pub(super) at: Micros,
    pub(super) command: Command,
}
