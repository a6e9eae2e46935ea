//! A member with nobody at the keys.

use downstack_bot::Player;
use downstack_core::{Command, Event, Game, GameInput, Micros, TimedInput};

use crate::{Arrival, Change, Client, Guest, Request, Round, Series};

/// What plays an [`Autoplay`]'s games.
pub trait Pilot: 'static {
    /// A command to apply at once. It is asked after each change, until it has none.
    fn next_command(&mut self, game: &Game) -> Option<Command>;

    /// The game time at which to ask again, if it knows.
    fn next_due(&self) -> Option<Micros>;

    /// Another game begins.
    fn new_game(&mut self) {}

    /// A round has ended.
    fn end_round(&mut self, _: &Round) {}
}

impl Pilot for Player {
    fn next_command(&mut self, game: &Game) -> Option<Command> {
        self.next_command(game).ok()?
    }

    fn next_due(&self) -> Option<Micros> {
        self.next_due()
    }

    fn new_game(&mut self) {
        self.new_game();
    }
}

/// A client that plays every round that it is seated in, in real time.
pub struct Autoplay<P> {
    /// What it knows of the room.
    pub guest: Guest,
    /// What plays.
    pub pilot: P,
    /// Whether it leaves once it has played a match.
    plays_once: bool,
    game: Option<Game>,
    inputs: Vec<TimedInput>,
    events: Vec<Event>,
}

impl<P: Pilot> Autoplay<P> {
    /// One that stays for as long as the room has it.
    pub fn new(pilot: P) -> Self {
        Self {
            guest: Guest::default(),
            pilot,
            plays_once: false,
            game: None,
            inputs: Vec::new(),
            events: Vec::new(),
        }
    }

    /// One that leaves after its first match.
    pub fn once(pilot: P) -> Self {
        Self { plays_once: true, ..Self::new(pilot) }
    }

    /// The last match, if it is over and this member played in it.
    pub fn result(&self) -> Option<&Series> {
        let has_played = |series: &&Series| self.guest.id.and_then(|id| series.player_of(id)).is_some();
        self.guest.series.as_ref().filter(|series| series.is_over).filter(has_played)
    }

    /// Its game in the latest round.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }
}

impl<P: Pilot> Client for Autoplay<P> {
    fn hear(&mut self, arrival: Arrival, now: Micros) {
        match (self.guest.hear(arrival, now), &self.guest.round) {
            (Some(Change::RoundOpened), Some(round)) => {
                self.game = round.playing_seat().map(|seat| Game::new(&round.mirror.entrants()[seat].setup));
                self.inputs.clear();
                self.pilot.new_game();
            }
            (Some(Change::RoundEnded), Some(round)) => self.pilot.end_round(round),
            _ => {}
        }
        if self.plays_once && self.result().is_some() {
            self.guest.ask(Request::Leave);
        }
    }

    fn advance_to(&mut self, now: Micros) -> Option<Micros> {
        let round = self.guest.round.as_mut().filter(|round| round.playing_seat().is_some())?;
        let (game, time) = (self.game.as_mut()?, round.time(now));
        game.advance_to(time, &mut self.events);
        while game.ending().is_none() {
            let garbage = round.mirror.take_packet(game).map(GameInput::Garbage);
            let Some(input) = garbage.or_else(|| self.pilot.next_command(game).map(GameInput::Command))
            else {
                break;
            };
            input.apply(game, time, &mut self.events);
            self.inputs.push(TimedInput { at: game.now(), input });
        }
        self.events.clear();
        let pilot_due = self.pilot.next_due().filter(|&due| due > time);
        let change = game.next_change().into_iter().chain(pilot_due).min().map(|time| round.moment_of(time));
        self.guest.report(game, &self.inputs, now).into_iter().chain(change).min()
    }

    fn take_request(&mut self) -> Option<Request> {
        self.guest.take_request()
    }
}
