//! A session whose other games are played on other machines.

use std::time::Duration;

use downstack_core::{Contest, Micros, Setup, TimedInput};
use downstack_kit::Context;

use super::clock::GameClock;
use super::playhead::Playhead;
use super::{Games, Session, Source};
use crate::pace::Pace;

impl Session {
    /// Separate games whose clock reads `time` now, since someone else has set it. `countdown` is the whole of theirs.
    pub fn joined(
        seats: impl IntoIterator<Item = (Setup, Source)>,
        contest: Contest,
        time: Micros,
        countdown: Duration,
        cx: &mut Context,
    ) -> Self {
        let (setups, sources): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let mut games = Games::new(&setups, None);
        for (seat, _) in sources.iter().enumerate().filter(|(_, source)| matches!(source, Source::Remote)) {
            games.detach(seat);
        }
        let mut session = Self::start(games, &setups, sources, countdown, cx);
        (session.time, session.clock) = (time, GameClock::stopped_at(time));
        session.clock.start(cx.now());
        for seat in &mut session.seats {
            seat.playhead = matches!(seat.source, Source::Remote).then(|| Playhead::new(time));
            seat.observer.pace =
                if let Contest::Race(ranking) = contest { Some(Pace::new(ranking)) } else { None };
        }
        session
    }

    /// Moves a [remote](Source::Remote) game on, a little behind the session so that its pace is even. `inputs` are
    /// all that it has had up to `known`, and `is_final` says that it goes no further.
    pub fn follow(
        &mut self,
        seat: usize,
        inputs: &[TimedInput],
        known: Micros,
        is_final: bool,
        cx: &mut Context,
    ) {
        if let Some(playhead) = &mut self.seats[seat].playhead {
            let shown = playhead.advance(self.time, (!is_final).then_some(known));
            self.games.follow(seat, inputs, shown.min(known));
            self.pass_on_events(cx);
        }
    }

    /// The time at which a seat's game is shown.
    pub fn time_of(&self, seat: usize) -> Micros {
        self.seats[seat].playhead.as_ref().map_or(self.time, Playhead::shown)
    }

    /// All that a game of its own has taken in, or nothing once it has had a change that a replay cannot hold.
    pub fn inputs(&self, seat: usize) -> &[TimedInput] {
        self.games.inputs(seat)
    }

    /// Leaves a game of its own as it stands, and takes its seat from whoever played it.
    pub fn stop(&mut self, seat: usize) {
        self.games.detach(seat);
        self.seats[seat].source = Source::Scene;
    }
}
