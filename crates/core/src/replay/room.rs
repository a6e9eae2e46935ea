//! The replay of a round in a room.

use super::{Exchange, Replay, ReplayError, TimedInput, Track};
use crate::room::{Run, place};
use crate::{Contest, Entrant, Game, Recorder, Standing};

impl Replay {
    /// How the players placed, in the order of their seats, if this is a round of a [`Room`](crate::Room).
    ///
    /// No result is stored, so this plays every game again.
    pub fn standings(&self) -> Option<Vec<Standing>> {
        let contest = self.contest()?;
        let standing = |track: &Track| {
            let mut run = Run::played(&track.setup, track.handicap, &track.commands, track.end);
            run.dismissal = track.dismissal;
            run.standing(contest)
        };
        Some(place(contest, self.players.iter().map(standing).collect()))
    }

    /// What was played for, if this is a round of a [`Room`](crate::Room).
    pub fn contest(&self) -> Option<Contest> {
        if let Exchange::Room(contest) = self.exchange { Some(contest) } else { None }
    }

    /// Each game is cut off where its standing says.
    pub(crate) fn of_room<'a, I: Iterator<Item = TimedInput>>(
        contest: Contest,
        seats: impl Iterator<Item = (&'a Entrant, I, Standing)>,
        title: &str,
        detail: &str,
    ) -> Result<Self, ReplayError> {
        let (mut tracks, mut names, mut events) = (Vec::new(), Vec::new(), Vec::new());
        for (entrant, inputs, standing) in seats {
            let (mut game, mut recorder) = (Game::new(&entrant.setup), Recorder::new(&entrant.setup));
            for input in inputs.take(standing.inputs as usize) {
                recorder.take(&mut game, input, &mut events);
                events.clear();
            }
            game.advance_to(standing.clock, &mut events);
            let (handicap, dismissal) = (entrant.handicap, standing.dismissal);
            tracks.push(Track { handicap, dismissal, ..recorder.track(&game)? });
            names.push(entrant.name.as_str());
        }
        Ok(Self::of_tracks(title, detail, Exchange::Room(contest), tracks)?.with_names(names))
    }
}
