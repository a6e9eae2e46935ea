//! Playing a replay again, and comparing the games with their checksums.

use super::ReplayError;
use super::checksum::checksum;
use super::track::{COMMANDS_PER_CHECKPOINT, TimedCommand, Track};
use crate::{Event, Game, Micros};

/// Plays all commands in time order, the earlier player's first at a tie, and returns the final games.
pub(super) fn play(tracks: &[Track]) -> Result<Vec<Game>, ReplayError> {
    let mut players: Vec<_> = tracks.iter().map(Player::new).collect();
    let mut events = Vec::new();
    while let Some((next, player)) = players
        .iter_mut()
        .filter_map(|player| Some((player.next_command()?, player)))
        .min_by_key(|(next, _)| next.at)
    {
        player.apply(next, &mut events)?;
        events.clear();
    }
    players.into_iter().map(|player| player.finish(&mut events)).collect()
}

struct Player<'a> {
    track: &'a Track,
    game: Game,
    applied: usize,
}

impl<'a> Player<'a> {
    fn new(track: &'a Track) -> Self {
        Self { track, game: Game::new(&track.setup), applied: 0 }
    }

    fn next_command(&self) -> Option<TimedCommand> {
        self.track.commands.get(self.applied).copied()
    }

    fn apply(&mut self, next: TimedCommand, events: &mut Vec<Event>) -> Result<(), ReplayError> {
        self.game.apply(next.at, next.command, events);
        self.applied += 1;
        if self.applied.is_multiple_of(COMMANDS_PER_CHECKPOINT) {
            self.compare(next.at, self.track.checkpoints[self.applied / COMMANDS_PER_CHECKPOINT - 1])?;
        }
        Ok(())
    }

    fn finish(mut self, events: &mut Vec<Event>) -> Result<Game, ReplayError> {
        self.game.advance_to(self.track.end, events);
        self.compare(self.track.end, self.track.end_checksum)?;
        Ok(self.game)
    }

    fn compare(&self, at: Micros, recorded: u32) -> Result<(), ReplayError> {
        // The clock stops with the game, so a replay cannot claim to go on for longer than its game did.
        let matches = self.game.now() == at && checksum(&self.game) == recorded;
        if matches { Ok(()) } else { Err(ReplayError::Diverged { at }) }
    }
}
