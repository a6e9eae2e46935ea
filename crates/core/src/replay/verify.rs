//! Playing a replay again, and comparing the games with their checksums.

use super::checksum::checksum;
use super::rerun::Rerun;
use super::track::COMMANDS_PER_CHECKPOINT;
use super::{Part, ReplayError, limits};
use crate::{Game, Micros, Side};

/// Returns the first player's final game.
pub(super) fn play(part: Part) -> Result<Game, ReplayError> {
    let mut rerun = Rerun::new(part);
    let mut events = [Vec::new(), Vec::new()];
    while let Some((side, at)) = rerun.play_command(Game::LATEST, part, &mut events) {
        if !part.exchange.is_match() {
            limits::check_waiting(rerun.game(side).queued_packets())?;
        }
        let applied = rerun.applied(side);
        if applied.is_multiple_of(COMMANDS_PER_CHECKPOINT) {
            let checkpoints = &part.players[side.index()].checkpoints;
            compare(rerun.game(side), at, checkpoints[applied / COMMANDS_PER_CHECKPOINT - 1])?;
        }
        events.iter_mut().for_each(Vec::clear);
    }

    rerun.play_to(Game::LATEST, part, &mut events, |_, _| {});
    for (side, track) in Side::BOTH.into_iter().zip(part.players) {
        compare(rerun.game(side), track.end, track.end_checksum)?;
    }
    Ok(rerun.game(Side::First).clone())
}

fn compare(game: &Game, at: Micros, recorded: u32) -> Result<(), ReplayError> {
    // The clock stops with the game, so a replay cannot claim to go on for longer than its game did.
    if game.now() == at && checksum(game) == recorded { Ok(()) } else { Err(ReplayError::Diverged { at }) }
}
