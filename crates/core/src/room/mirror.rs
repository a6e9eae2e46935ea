//! A round as a player or a spectator knows it.

use super::crossing::Arrivals;
use super::{Contest, Dismissal, Entrant, Report, Room, Ruling, Run, Standing, most_inputs, place, target};
use crate::replay::checksum;
use crate::{Game, Micros, Replay, ReplayError, TimedInput};

/// More than seven opponents can send in the time that one may wait.
const MOST_ARRIVALS: usize = 1_000;

/// A guest's side of a round: what the [`Room`]'s rulings have said, and the reports of the guest's own game.
///
/// It trusts no ruling, so that nothing a host sends can cost more time or memory than a real round.
#[derive(Clone, Debug)]
pub struct RoomMirror {
    contest: Contest,
    entrants: Vec<Entrant>,
    seats: Vec<Seat>,
    own: Option<usize>,
    arrivals: Arrivals,
    /// The rows that the guest's game had sent at its last report.
    reported_sent: u64,
    standings: Option<Vec<Standing>>,
}

#[derive(Clone, Debug)]
struct Seat {
    inputs: Vec<TimedInput>,
    clock: Micros,
    aim: usize,
    out: Option<Standing>,
}

impl RoomMirror {
    /// The mirror of a new room, for the player in seat `own` or for a spectator. `None` if no room has those seats.
    pub fn new(contest: Contest, entrants: Vec<Entrant>, own: Option<usize>) -> Option<Self> {
        let count = entrants.len();
        let seat = |number| Seat {
            inputs: Vec::new(),
            clock: Game::EARLIEST,
            aim: target::first_aim(number, count),
            out: None,
        };
        (Room::SEATS.contains(&count) && own.is_none_or(|own| own < count)).then(|| Self {
            contest,
            entrants,
            seats: (0..count).map(seat).collect(),
            own,
            arrivals: Arrivals::default(),
            reported_sent: 0,
            standings: None,
        })
    }

    /// What is played for.
    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// The players, in the order of their seats.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The guest's seat, unless they watch.
    pub fn own_seat(&self) -> Option<usize> {
        self.own
    }

    /// A seat's inputs so far, and the time up to which there are no others.
    pub fn track(&self, seat: usize) -> (&[TimedInput], Micros) {
        (&self.seats[seat].inputs, self.seats[seat].clock)
    }

    /// Whom a seat's next attack goes to, in a battle.
    pub fn aim(&self, seat: usize) -> usize {
        self.seats[seat].aim
    }

    /// How a seat's round went, once it is over for that player or for all.
    pub fn standing(&self, seat: usize) -> Option<Standing> {
        self.standings.as_ref().map(|all| all[seat]).or(self.seats[seat].out)
    }

    /// How the players placed, in the order of their seats; `None` while the round goes on.
    pub fn standings(&self) -> Option<&[Standing]> {
        self.standings.as_deref()
    }

    /// Takes in a ruling, and says whether it is one that a room can make. If not, nothing has changed.
    #[must_use]
    pub fn hear(&mut self, ruling: &Ruling) -> bool {
        if self.standings.is_some() || !self.is_possible(ruling) {
            return false;
        }
        match *ruling {
            Ruling::Played { seat, .. } if self.own == Some(seat.into()) => {}
            Ruling::Played { seat, ref inputs, clock } => {
                let seat = &mut self.seats[usize::from(seat)];
                seat.inputs.extend(inputs.iter());
                seat.clock = clock;
            }
            Ruling::Attack { to, packet, .. } if self.takes_garbage(to) => self.arrivals.arrive(packet),
            Ruling::Attack { .. } => {}
            Ruling::Aimed { from, to } => self.seats[usize::from(from)].aim = to.into(),
            Ruling::Out { seat, standing } => self.seats[usize::from(seat)].out = Some(standing),
            Ruling::Over(ref standings) => self.standings = Some(standings.clone()),
        }
        true
    }

    /// The rows of the next packet that has arrived, less any that the guest's attacks cancelled on the way.
    ///
    /// `game` must have been advanced to the present, and must now receive them, even if they are none.
    pub fn take_packet(&mut self, game: &Game) -> Option<u32> {
        self.arrivals.take_oldest(game.sent_garbage())
    }

    /// Whether `game` has attacked since its last report, which should then not wait.
    pub fn has_unreported_attack(&self, game: &Game) -> bool {
        self.contest == Contest::Battle && game.sent_garbage() > self.reported_sent
    }

    /// The next report of the guest's `game`, given all the `inputs` that it has had.
    ///
    /// # Panics
    /// For a spectator, or if there are fewer inputs than last time.
    pub fn report(&mut self, game: &Game, inputs: &[TimedInput]) -> Report {
        let seat = &mut self.seats[self.own.expect("a spectator has no game")];
        let new = &inputs[seat.inputs.len()..];
        seat.inputs.extend(new);
        seat.clock = game.now();
        self.reported_sent = game.sent_garbage();
        Report { inputs: new.iter().copied().collect(), clock: game.now(), checksum: checksum(game) }
    }

    /// Judges the round by what is known of it, for when the host has gone. One that is over stays as it is.
    pub fn stop(&mut self) {
        if self.standings.is_none() {
            let standings = (0..self.seats.len()).map(|seat| self.standing_so_far(seat)).collect();
            self.standings = Some(place(self.contest, standings));
        }
    }

    /// Notes that the guest is leaving, and so will not hear the room's word on that.
    pub fn give_up(&mut self) {
        if let Some(own) = self.own.filter(|&own| self.standing(own).is_none()) {
            let dismissal = Some(Dismissal::Left);
            self.seats[own].out = Some(Standing { dismissal, ..self.standing_so_far(own) });
        }
    }

    /// The replay of the round, once it is over. It is the same as the room's own.
    pub fn replay(&self, title: &str, detail: &str) -> Option<Result<Replay, ReplayError>> {
        let seats = self.entrants.iter().zip(&self.seats).zip(self.standings.as_ref()?);
        let seats =
            seats.map(|((entrant, seat), &standing)| (entrant, seat.inputs.iter().copied(), standing));
        Some(Replay::of_room(self.contest, seats, title, detail))
    }

    fn standing_so_far(&self, seat: usize) -> Standing {
        let (entrant, seat) = (&self.entrants[seat], &self.seats[seat]);
        seat.out.unwrap_or_else(|| {
            Run::played(&entrant.setup, entrant.handicap, &seat.inputs, seat.clock).standing(self.contest)
        })
    }

    fn takes_garbage(&self, seat: u8) -> bool {
        self.own == Some(seat.into()) && self.seats[usize::from(seat)].out.is_none()
    }

    fn is_possible(&self, ruling: &Ruling) -> bool {
        let latest = Room::LONGEST + Room::MOST_BEHIND;
        let has = |seat: u8| usize::from(seat) < self.seats.len();
        let is_sound = |standing: &Standing| {
            standing.clock <= latest
                && standing.handicap <= Entrant::MAX_HANDICAP
                && (1..=self.seats.len()).contains(&standing.place.into())
        };
        match *ruling {
            Ruling::Played { seat, .. } if self.own == Some(seat.into()) => true,
            Ruling::Played { seat, ref inputs, clock } => {
                self.seats.get(usize::from(seat)).is_some_and(|seat| {
                    (seat.clock..=latest).contains(&clock)
                        && inputs.iter().all(|input| (seat.clock..=clock).contains(&input.at))
                        && seat.inputs.len() + inputs.len() <= most_inputs(latest)
                })
            }
            Ruling::Attack { from, to, .. } => has(from) && has(to) && self.arrivals.len() < MOST_ARRIVALS,
            Ruling::Aimed { from, to } => has(from) && has(to),
            Ruling::Out { seat, ref standing } => has(seat) && is_sound(standing),
            Ruling::Over(ref standings) => {
                standings.len() == self.seats.len() && standings.iter().all(is_sound)
            }
        }
    }
}
