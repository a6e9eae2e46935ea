//! One player's part of a replay.

use super::{GameInput, ReplayError, TimedInput, limits};
use crate::{Dismissal, Micros, Setup};

/// A checkpoint follows every this many inputs. Stored replays depend on the number.
pub(super) const COMMANDS_PER_CHECKPOINT: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Track {
    /// Empty if the player has none.
    pub(super) name: String,
    pub(super) setup: Setup,
    /// In time order.
    pub(super) commands: Vec<TimedInput>,
    /// The game's checksum after each full [`COMMANDS_PER_CHECKPOINT`] commands.
    pub(super) checkpoints: Vec<u32>,
    /// The game's clock when the recording ended.
    pub(super) end: Micros,
    pub(super) end_checksum: u32,
    /// Only a round of a room has these two.
    pub(super) handicap: u8,
    pub(super) dismissal: Option<Dismissal>,
}

impl Track {
    pub(super) fn packets(&self) -> usize {
        self.commands.iter().filter(|timed| matches!(timed.input, GameInput::Garbage(_))).count()
    }
}

/// Checks what is limited for all players together.
pub(super) fn check_totals(players: &[Track]) -> Result<(), ReplayError> {
    limits::check(players.len(), limits::PLAYERS, "players")?;
    limits::check_commands(players.iter().map(|track| track.commands.len()).sum())?;
    limits::check(players.iter().map(Track::packets).sum(), limits::PACKETS, "packets of garbage")
}
