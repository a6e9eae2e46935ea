//! How much a replay may hold, which bounds the time and memory that any file can cost.
//!
//! A limit may be raised but never lowered: stored replays must still open.

use super::ReplayError;
use crate::Micros;

/// More than a replay can take while it keeps to the other limits.
pub(super) const BYTES: usize = 16 << 20;
/// Of all players together. This is 34 a second for the whole of [`HOURS`].
pub(super) const COMMANDS: usize = 3_000_000;
/// Of garbage, for all players together. Each is among the commands too.
pub(super) const PACKETS: usize = 100_000;
/// Of one player at one time. Every snapshot for seeking has a copy of them.
const WAITING_PACKETS: usize = 256;
pub(super) const PLAYERS: usize = 64;
pub(super) const NAME_BYTES: usize = 200;
pub(super) const OPTION_BYTES: usize = 4096;
const HOURS: usize = 24;
const QUEUED_PIECES: usize = 100_000;
pub(super) const TITLE_BYTES: usize = 200;
pub(super) const DETAIL_BYTES: usize = 1_000;

pub(super) fn check(amount: usize, limit: usize, unit: &'static str) -> Result<(), ReplayError> {
    if amount > limit { Err(ReplayError::PastLimit { limit, unit }) } else { Ok(()) }
}

pub(super) fn check_commands(commands: usize) -> Result<(), ReplayError> {
    check(commands, COMMANDS, "commands")
}

pub(super) fn check_waiting(packets: usize) -> Result<(), ReplayError> {
    check(packets, WAITING_PACKETS, "packets of garbage waiting at once")
}

pub(super) fn check_queue(pieces: usize) -> Result<(), ReplayError> {
    check(pieces, QUEUED_PIECES, "pieces in its start queue")
}

pub(super) fn check_end(end: Micros) -> Result<(), ReplayError> {
    if end > Micros::from_secs(HOURS as i64 * 3_600) {
        return Err(ReplayError::PastLimit { limit: HOURS, unit: "hours of play" });
    }
    Ok(())
}

/// As much of `text` as fits in `bytes`, in whole characters.
pub(super) fn shortened(text: &str, bytes: usize) -> String {
    text[..text.floor_char_boundary(bytes)].to_owned()
}
