//! One player's game, with what a room counts of it.

use super::{Contest, Dismissal, Entrant, Standing};
use crate::{
    ClearKind, Ending, Event, EventKind, Game, GameInput, Lock, Micros, PieceKind, Ranking, Setup, TimedInput,
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) game: Game,
    pub(crate) handicap: u8,
    pub(crate) dismissal: Option<Dismissal>,
    tally: Tally,
    /// Empty between calls.
    events: Vec<Event>,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    inputs: u32,
    attack: u32,
    received: u32,
    best_combo: u32,
    perfect_clears: u32,
    spins: u32,
    t_spins: u32,
}

impl Run {
    pub(crate) fn new(setup: &Setup, handicap: u8) -> Self {
        Self {
            game: Game::new(setup),
            handicap: handicap.min(Entrant::MAX_HANDICAP),
            dismissal: None,
            tally: Tally::default(),
            events: Vec::new(),
        }
    }

    /// A game played again through `inputs` and on to `clock`. What it sends goes nowhere.
    pub(crate) fn played(setup: &Setup, handicap: u8, inputs: &[TimedInput], clock: Micros) -> Self {
        let mut run = Self::new(setup, handicap);
        for &input in inputs {
            run.take(input, |_| {});
        }
        run.advance_to(clock, |_| {});
        run
    }

    pub(crate) fn is_out(&self) -> bool {
        self.dismissal.is_some() || self.game.ending().is_some()
    }

    /// `send` gets the rows of each packet that the game sends.
    pub(crate) fn take(&mut self, TimedInput { at, input }: TimedInput, send: impl FnMut(u32)) {
        input.apply(&mut self.game, at, &mut self.events);
        self.tally.inputs += 1;
        if let GameInput::Garbage(rows) = input {
            self.tally.received = self.tally.received.saturating_add(rows);
        }
        self.read_events(send);
    }

    pub(crate) fn advance_to(&mut self, time: Micros, send: impl FnMut(u32)) {
        self.game.advance_to(time, &mut self.events);
        self.read_events(send);
    }

    /// With no place yet.
    pub(crate) fn standing(&self, contest: Contest) -> Standing {
        let game = &self.game;
        Standing {
            place: 0,
            clock: game.now(),
            inputs: self.tally.inputs,
            ending: game.ending(),
            dismissal: self.dismissal,
            handicap: self.handicap,
            count: if let Contest::Race(ranking) = contest { self.count(ranking) } else { 0 },
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            attack: self.tally.attack,
            received: self.tally.received,
        }
    }

    fn count(&self, ranking: Ranking) -> u64 {
        let (game, tally) = (&self.game, &self.tally);
        let count = match ranking {
            Ranking::Score => return game.score(),
            Ranking::FewestPieces if game.ending() == Some(Ending::Complete) => game.pieces(),
            Ranking::Time | Ranking::FewestPieces => game.progress().map_or(0, |(done, _)| done),
            Ranking::Survival => 0,
            Ranking::Rows => game.dug(),
            Ranking::Lines => game.lines(),
            Ranking::Pieces => game.pieces(),
            Ranking::Combo => tally.best_combo,
            Ranking::Attack => tally.attack,
            Ranking::PerfectClears => tally.perfect_clears,
            Ranking::Spins => tally.spins,
            Ranking::TSpins => tally.t_spins,
        };
        count.into()
    }

    fn read_events(&mut self, mut send: impl FnMut(u32)) {
        for event in self.events.drain(..) {
            match event.kind {
                EventKind::Locked(lock) => self.tally.add(&lock),
                EventKind::GarbageSent(rows) => send(rows),
                _ => {}
            }
        }
    }
}

impl Tally {
    fn add(&mut self, lock: &Lock) {
        self.attack = self.attack.saturating_add(lock.attack);
        self.best_combo = self.best_combo.max(lock.combo);
        self.perfect_clears += u32::from(ClearKind::Perfect.matches(lock));
        self.spins += u32::from(ClearKind::AnySpin.matches(lock));
        self.t_spins += u32::from(ClearKind::SpinOf(PieceKind::T).matches(lock));
    }
}
