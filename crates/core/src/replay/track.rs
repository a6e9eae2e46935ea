//! One player's part of a replay.

use super::{ReplayError, limits};
use crate::{Command, Event, Game, Micros, Setup};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedInput {
    pub(super) at: Micros,
    pub(super) input: Input,
}

/// Anything that changes a game, apart from time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Command(Command),
    /// A packet of this many rows was taken in.
    Garbage(u32),
}

impl Input {
    pub(super) fn apply(self, game: &mut Game, at: Micros, events: &mut Vec<Event>) {
        match self {
            Self::Command(command) => game.apply(at, command, events),
            Self::Garbage(rows) => game.receive_garbage(at, rows, events),
        }
    }
}

impl Track {
    pub(super) fn packets(&self) -> usize {
        self.commands.iter().filter(|timed| matches!(timed.input, Input::Garbage(_))).count()
    }
}

/// Checks what is limited for all players together.
pub(super) fn check_totals(players: &[Track]) -> Result<(), ReplayError> {
    limits::check(players.len(), limits::PLAYERS, "players")?;
    limits::check_commands(players.iter().map(|track| track.commands.len()).sum())?;
    limits::check(players.iter().map(Track::packets).sum(), limits::PACKETS, "packets of garbage")
}
