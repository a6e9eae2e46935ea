//! One simulated member: plays every match, and counts what happens to it.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use downstack_core::{Game, Micros, Ruling};
use downstack_net::{Arrival, Autoplay, Client, News, Request};

use super::pilot::SteadyPilot;
use super::report::Tally;

/// What the players of one room share.
pub struct Table {
    /// For each seat, when its game's time was zero in the latest round.
    beginnings: Vec<Cell<Micros>>,
    has_played: Cell<bool>,
    measured: Range<Micros>,
    tally: Rc<RefCell<Tally>>,
}

pub struct Player {
    autoplay: Autoplay<SteadyPilot>,
    table: Rc<Table>,
    /// When the piece locked, for each attack that has come and is yet to be taken in.
    locks: Vec<Micros>,
    advanced_at: Micros,
}

impl Table {
    pub fn new(players: usize, measured: Range<Micros>, tally: Rc<RefCell<Tally>>) -> Self {
        Self { beginnings: vec![Cell::default(); players], has_played: Cell::new(false), measured, tally }
    }
}

impl Player {
    pub fn new(table: Rc<Table>) -> Self {
        Self {
            autoplay: Autoplay::new(SteadyPilot::new()),
            table,
            locks: Vec::new(),
            advanced_at: Micros::ZERO,
        }
    }

    /// Lets `note` add to the tally, if `now` is in the measured time.
    pub fn count(&self, now: Micros, note: impl FnOnce(&mut Tally)) {
        if self.table.measured.contains(&now) {
            note(&mut self.table.tally.borrow_mut());
        }
    }

    pub fn parting(&self) -> Option<String> {
        self.autoplay.guest.parting.as_ref().map(ToString::to_string)
    }

    /// Its seat, while its game goes on.
    fn seat(&self) -> Option<usize> {
        self.autoplay.guest.round.as_ref()?.playing_seat()
    }

    fn pieces(&self) -> u32 {
        self.autoplay.game().map_or(0, Game::pieces)
    }

    fn read(&mut self, rulings: &[Ruling], now: Micros) {
        let Some(own) = self.seat() else { return };
        let mut reported_at = None;
        for ruling in rulings {
            match *ruling {
                // An attack is reported in the instant of its lock, and is ruled on with that report.
                Ruling::Played { seat, clock, .. } => {
                    reported_at = self.table.beginnings.get(usize::from(seat)).map(|zero| zero.get() + clock);
                }
                Ruling::Attack { to, .. } if usize::from(to) == own => self.locks.extend(reported_at),
                Ruling::Out { seat, standing }
                    if usize::from(seat) == own && standing.dismissal.is_some() =>
                {
                    self.table.tally.borrow_mut().dismissals += 1;
                }
                _ => {}
            }
        }
        if matches!(rulings.last(), Some(Ruling::Over(standings)) if standings.get(own).is_some_and(|it| it.place == 1))
        {
            self.count(now, |tally| tally.rounds += 1);
        }
    }
}

impl Client for Player {
    fn hear(&mut self, arrival: Arrival, now: Micros) {
        if let Arrival::News(News::Rulings(rulings)) = &arrival {
            self.read(rulings, now);
        }
        let has_new_members = matches!(arrival, Arrival::News(News::Members(_)));
        self.autoplay.hear(arrival, now);
        let guest = &mut self.autoplay.guest;
        let is_full = guest.members.len() == self.table.beginnings.len();
        if has_new_members && is_full && guest.member().is_some_and(|member| !member.is_ready) {
            guest.ask(Request::Ready(true));
        }
    }

    fn advance_to(&mut self, now: Micros) -> Option<Micros> {
        let (before, since) = (self.pieces(), std::mem::replace(&mut self.advanced_at, now));
        let due = self.autoplay.advance_to(now);
        let locks = std::mem::take(&mut self.locks);
        if let (Some(seat), Some(round)) = (self.seat(), &self.autoplay.guest.round) {
            let beginning = round.moment_of(Micros::ZERO);
            self.table.beginnings[seat].set(beginning);
            self.count(now, |tally| {
                tally.played += (now - since.max(beginning).max(self.table.measured.start)).to_duration();
                tally.attack_delays.extend(locks.iter().map(|&lock| (now - lock).to_duration()));
                if self.pieces() > before {
                    tally.pieces += u64::from(self.pieces() - before);
                    tally.rooms += u32::from(!self.table.has_played.replace(true));
                }
            });
        }
        due
    }

    fn take_request(&mut self) -> Option<Request> {
        self.autoplay.take_request()
    }
}
