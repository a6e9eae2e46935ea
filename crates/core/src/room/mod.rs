//! One round between players whose games each have a clock of their own.

mod crossing;
mod mirror;
mod run;
mod seat;
mod standing;
mod target;
mod words;

use std::ops::RangeInclusive;

pub use self::mirror::RoomMirror;
pub(crate) use self::run::Run;
use self::seat::Seat;
pub(crate) use self::standing::place;
pub use self::standing::{Dismissal, Standing};
pub use self::target::Target;
pub use self::words::{Contest, Entrant, Packet, Report, Ruling};
use crate::{Game, InputLog, Micros, Replay, ReplayError};

/// So that catching up on a long round takes messages of a bounded size.
const INPUTS_PER_RULING: usize = 2_000;

/// The host's side of a round. It plays every game again from the players' [`Report`]s, and it alone decides attacks,
/// top-outs and placings. Its [`Ruling`]s go to a [`RoomMirror`] at every other end.
///
/// It has no clock: `now` is the host's time since the first piece. A seat that it does not have is a panic, as with
/// a slice.
///
/// ```
/// use downstack_core::{Contest, Entrant, Game, Micros, Room, RoomMirror, Setup};
///
/// let entrants = vec![Entrant::new("Left", Setup::default()), Entrant::new("Right", Setup::default())];
/// let mut room = Room::new(Contest::Battle, entrants.clone());
/// let mut mirror = RoomMirror::new(Contest::Battle, entrants, Some(0)).unwrap();
/// let (mut game, mut rulings, now) = (Game::new(&Setup::default()), Vec::new(), Micros::from_secs(13));
///
/// // The first player reports, and nothing has been heard of the second.
/// game.advance_to(now, &mut Vec::new());
/// room.hear(0, &mirror.report(&game, &[]), now, &mut rulings);
/// room.advance_to(now, &mut rulings);
/// assert_eq!(room.standings().unwrap()[0].place, 1);
/// ```
#[derive(Clone, Debug)]
pub struct Room {
    contest: Contest,
    seats: Vec<Seat>,
    standings: Option<Vec<Standing>>,
}

impl Room {
    /// How many can play.
    pub const SEATS: RangeInclusive<usize> = 2..=8;
    /// How far a game's clock may fall behind the host's, and how long garbage may wait to be taken in. It covers a
    /// link that is down for ten seconds, and two more to connect again.
    pub const MOST_BEHIND: Micros = Micros::from_secs(12);
    /// How far a game's clock may be ahead, since no two machines agree on the time exactly.
    pub const MOST_AHEAD: Micros = Micros::from_secs(1);
    /// After this long the round is judged as it stands.
    pub const LONGEST: Micros = Micros::from_secs(3_600);

    /// A round in its countdown.
    ///
    /// # Panics
    /// Unless there are as many entrants as [`SEATS`](Self::SEATS) allows.
    pub fn new(contest: Contest, entrants: Vec<Entrant>) -> Self {
        let count = entrants.len();
        assert!(Self::SEATS.contains(&count), "a room seats two to eight");
        let seat = |(number, entrant): (usize, Entrant)| Seat::new(entrant, target::first_aim(number, count));
        Self { contest, seats: entrants.into_iter().enumerate().map(seat).collect(), standings: None }
    }

    /// A seat's game, as far as it has been reported.
    pub fn game(&self, seat: usize) -> &Game {
        &self.seats[seat].run.game
    }

    /// How the players placed, in the order of their seats; `None` while the round goes on.
    pub fn standings(&self) -> Option<&[Standing]> {
        self.standings.as_deref()
    }

    /// Plays a seat's report. One that breaks a rule ends that player's round.
    pub fn hear(&mut self, seat: usize, report: &Report, now: Micros, rulings: &mut Vec<Ruling>) {
        if !self.is_playing(seat) {
            return;
        }
        let (mut taken, mut attacks) = (InputLog::default(), Vec::new());
        let dismissal = self.seats[seat].play(report, now, &mut taken, &mut attacks).err();
        rulings.push(Ruling::Played { seat: seat as u8, inputs: taken, clock: self.game(seat).now() });
        if self.contest == Contest::Battle {
            self.attack(seat, &attacks, now, rulings);
        }
        self.seats[seat].run.dismissal = dismissal;
        self.judge(&[seat], rulings);
    }

    /// Dismisses whoever has fallen too far behind, and ends a round that has lasted too long.
    pub fn advance_to(&mut self, now: Micros, rulings: &mut Vec<Ruling>) {
        let is_late = |&seat: &usize| {
            self.is_playing(seat) && self.game(seat).now().max(Micros::ZERO) + Self::MOST_BEHIND < now
        };
        let late: Vec<_> = (0..self.seats.len()).filter(is_late).collect();
        if !late.is_empty() {
            for &seat in &late {
                self.seats[seat].run.dismissal = Some(Dismissal::FellBehind);
            }
            self.judge(&late, rulings);
        }
        if now >= Self::LONGEST {
            self.stop(rulings);
        }
    }

    /// Ends a player's round where their last report left it, unless it is over.
    pub fn dismiss(&mut self, seat: usize, why: Dismissal, rulings: &mut Vec<Ruling>) {
        if self.is_playing(seat) {
            self.seats[seat].run.dismissal = Some(why);
            self.judge(&[seat], rulings);
        }
    }

    /// Judges the round as it stands, unless it is over.
    pub fn stop(&mut self, rulings: &mut Vec<Ruling>) {
        if self.standings.is_none() {
            rulings.push(Ruling::Over(self.standings.insert(self.standings_so_far()).clone()));
        }
    }

    /// The rulings that bring a spectator's new mirror up to the present.
    pub fn so_far(&self) -> Vec<Ruling> {
        let mut rulings = Vec::new();
        for ((number, seat), standing) in (0..).zip(&self.seats).zip(self.standings_so_far()) {
            let mut inputs = seat.log.iter().peekable();
            while let Some(clock) = inputs.peek().map(|first| first.at) {
                let inputs: InputLog = inputs.by_ref().take(INPUTS_PER_RULING).collect();
                let clock = inputs.iter().last().map_or(clock, |last| last.at);
                rulings.push(Ruling::Played { seat: number, inputs, clock });
            }
            rulings.push(Ruling::Played { seat: number, inputs: InputLog::default(), clock: standing.clock });
            rulings.push(Ruling::Aimed { from: number, to: seat.aim as u8 });
            rulings.extend(standing.is_out().then_some(Ruling::Out { seat: number, standing }));
        }
        rulings.extend(self.standings.clone().map(Ruling::Over));
        rulings
    }

    /// The replay of the round so far, with every board.
    ///
    /// # Errors
    /// As for [`Recorder::finish_all`](crate::Recorder::finish_all).
    pub fn replay(&self, title: &str, detail: &str) -> Result<Replay, ReplayError> {
        let seats = self.seats.iter().zip(self.standings_so_far());
        let seats = seats.map(|(seat, standing)| (&seat.entrant, seat.log.iter(), standing));
        Replay::of_room(self.contest, seats, title, detail)
    }

    /// Whether the round goes on, with that seat still in it.
    pub fn is_playing(&self, seat: usize) -> bool {
        self.standings.is_none() && !self.seats[seat].run.is_out()
    }

    fn standings_so_far(&self) -> Vec<Standing> {
        place(self.contest, self.seats.iter().map(|seat| seat.run.standing(self.contest)).collect())
    }

    /// All the packets of one report go to the same player.
    fn attack(&mut self, from: usize, attacks: &[u32], now: Micros, rulings: &mut Vec<Ruling>) {
        let (to, before) = (self.seats[from].aim, rulings.len());
        for &rows in attacks {
            let rows = self.seats[from].after_handicap(rows);
            if rows > 0 && self.is_playing(to) {
                let victim = &mut self.seats[to];
                let packet = Packet { rows, seen: victim.run.game.sent_garbage() };
                victim.in_flight.send(rows, now);
                victim.last_attacker = Some(from);
                rulings.push(Ruling::Attack { from: from as u8, to: to as u8, packet });
            }
        }
        if rulings.len() > before {
            self.aim(from, true, rulings);
        }
    }

    /// Follows a change to the games of `changed`, which were all being played before it.
    fn judge(&mut self, changed: &[usize], rulings: &mut Vec<Ruling>) {
        if self.seats.iter().any(|seat| seat.run.is_out()) {
            let standings = self.standings_so_far();
            for &seat in changed.iter().filter(|&&seat| standings[seat].is_out()) {
                rulings.push(Ruling::Out { seat: seat as u8, standing: standings[seat] });
            }
            if standing::is_decided(self.contest, &standings) {
                return self.stop(rulings);
            }
        }
        (0..self.seats.len()).for_each(|seat| self.aim(seat, false, rulings));
    }
}

/// How many inputs a game may have had by `clock`. Rolling on the NES reaches 60 a second, and only in bursts.
fn most_inputs(clock: Micros) -> usize {
    const AT_FIRST: usize = 1_000;
    const PER_SECOND: usize = 100;
    AT_FIRST + PER_SECOND * (clock.clamp(Micros::ZERO, Room::LONGEST).as_micros() / 1_000_000) as usize
}
