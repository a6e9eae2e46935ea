//! A replay's game or match, partway through being played again.

use super::{Exchange, GameInput, Part, TimedInput};
use crate::{Event, Game, Match, Micros, Side};

#[derive(Clone, Debug)]
pub(super) struct Rerun {
    games: Games,
    /// How many of each side's commands have been played.
    applied: [usize; 2],
    /// The time of the last [`play_to`](Self::play_to), which may be past the end of the games.
    at: Micros,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would make every seek allocate")]
enum Games {
    Solo(Game),
    Versus(Match),
}

impl Rerun {
    pub(super) fn new(part: Part) -> Self {
        let setup = |side: Side| &part.players[side.index()].setup;
        let games = match part.exchange {
            Exchange::Nothing | Exchange::Room(_) => Games::Solo(Game::new(setup(Side::First))),
            Exchange::Match { is_for_score: false, .. } => Games::Versus(Match::new(Side::BOTH.map(setup))),
            Exchange::Match { is_for_score: true, .. } => {
                Games::Versus(Match::for_score(Side::BOTH.map(setup)))
            }
        };
        Self { games, applied: [0; 2], at: Game::EARLIEST }
    }

    pub(super) fn at(&self) -> Micros {
        self.at
    }

    pub(super) fn applied(&self, side: Side) -> usize {
        self.applied[side.index()]
    }

    pub(super) fn game(&self, side: Side) -> &Game {
        match &self.games {
            Games::Solo(game) => game,
            Games::Versus(versus) => versus.game(side),
        }
    }

    pub(super) fn versus(&self) -> Option<&Match> {
        match &self.games {
            Games::Solo(_) => None,
            Games::Versus(versus) => Some(versus),
        }
    }

    pub(super) fn commands_left<'a>(&self, part: Part<'a>) -> impl Iterator<Item = (Side, &'a [TimedInput])> {
        let sides = Side::BOTH.into_iter().zip(part.players);
        sides.map(|(side, track)| (side, &track.commands[self.applied(side)..]))
    }

    /// The first side's at a tie.
    fn next_command(&self, part: Part) -> Option<(Side, TimedInput)> {
        let next = self.commands_left(part).filter_map(|(side, commands)| Some((side, *commands.first()?)));
        next.min_by_key(|(_, next)| next.at)
    }

    /// Plays the next command, unless it is later than `time`.
    pub(super) fn play_command(
        &mut self,
        time: Micros,
        part: Part,
        events: &mut [Vec<Event>; 2],
    ) -> Option<(Side, Micros)> {
        let (side, TimedInput { at, input }) = self.next_command(part).filter(|(_, next)| next.at <= time)?;
        match (&mut self.games, input) {
            (Games::Solo(game), _) => input.apply(game, at, &mut events[0]),
            (Games::Versus(versus), GameInput::Command(command)) => versus.apply(side, at, command, events),
            // No match is read or recorded with any.
            (Games::Versus(_), GameInput::Garbage(_)) => {}
        }
        self.applied[side.index()] += 1;
        Some((side, at))
    }

    /// Plays the next instant of timers, or else the next input, which it returns with its side. `None` at the end.
    pub(super) fn step(
        &mut self,
        part: Part,
        events: &mut [Vec<Event>; 2],
    ) -> Option<Option<(Side, GameInput)>> {
        let next = self.next_command(part);
        let end = part.end();
        let is_first = |due: &Micros| *due <= next.map_or(end, |(_, next)| next.at);
        match &mut self.games {
            Games::Solo(game) if let Some(due) = game.next_change().filter(is_first) => {
                game.advance_to(due, &mut events[0])
            }
            Games::Versus(versus) if let Some(due) = versus.next_change().filter(is_first) => {
                versus.advance_to(due, events)
            }
            _ => {
                self.play_command(Game::LATEST, part, events)?;
                return Some(next.map(|(side, next)| (side, next.input)));
            }
        }
        Some(None)
    }

    /// Plays everything up to and including `time`.
    ///
    /// `events` is only a buffer. It is emptied after each command, as an instant may hold any number of them.
    pub(super) fn play_to(
        &mut self,
        time: Micros,
        part: Part,
        events: &mut [Vec<Event>; 2],
        mut report: impl FnMut(Side, Event),
    ) {
        let mut drain = |events: &mut [Vec<Event>; 2]| {
            for (side, events) in Side::BOTH.into_iter().zip(events) {
                events.drain(..).for_each(|event| report(side, event));
            }
        };
        while self.play_command(time, part, events).is_some() {
            drain(events);
        }
        let end = part.end();
        match &mut self.games {
            Games::Solo(game) => game.advance_to(time.min(end), &mut events[0]),
            Games::Versus(versus) => {
                versus.advance_to(time.min(end), events);
                if let Exchange::Match { forfeit: Some(side), .. } = part.exchange
                    && time >= end
                {
                    versus.forfeit(side);
                }
            }
        }
        drain(events);
        self.at = time;
    }
}
