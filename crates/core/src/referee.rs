//! Judges a game by its goal and its limits, in every rule set.

use crate::state::State;
use crate::{Ending, Failure, Goal, Limits, Lock, Measure, Micros, Streaks};

/// The goal, the limits, and what only they need counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Referee {
    pub(crate) goal: Goal,
    /// Boxed, to keep the snapshots of games that have none small.
    limits: Option<Box<Limits>>,
    /// The measure of a [`Goal::Reach`], where the game keeps no such figure anyway.
    counted: u32,
    finesse_faults: u32,
    /// As the last lock left them.
    streaks: Streaks,
}

impl Referee {
    pub(crate) fn new(goal: Goal, limits: Limits) -> Self {
        Self { goal, limits: (limits != Limits::default()).then(|| limits.into()), ..Self::default() }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits.as_deref().copied().unwrap_or_default()
    }

    /// The instant at which the clock ends the game, and how.
    pub(crate) fn deadline(&self) -> Option<(Micros, Ending)> {
        let complete = if let Goal::Time(at) = self.goal { Some((at, Ending::Complete)) } else { None };
        let failed = self.limits().time.map(|at| (at, Ending::Failed(Failure::OutOfTime)));
        let both = complete.into_iter().chain(failed);
        both.map(|(at, ending)| (at.max(Micros::ZERO), ending)).min_by_key(|&(at, _)| at)
    }

    fn count(&mut self, lock: &Lock) {
        self.counted = match self.goal {
            Goal::Reach(Measure::Attack, _) => self.counted.saturating_add(lock.attack),
            Goal::Reach(Measure::Combo, _) => self.counted.max(lock.combo),
            Goal::Reach(Measure::Clears(kind), _) => self.counted.saturating_add(kind.matches(lock).into()),
            _ => 0,
        };
        let is_faulty = lock.finesse.is_some_and(|finesse| finesse.faults() > 0);
        self.finesse_faults = self.finesse_faults.saturating_add(is_faulty.into());
    }

    fn broken_limit(&self, lock: &Lock, after: Streaks) -> Option<Failure> {
        let (limits, before) = (self.limits.as_ref()?, self.streaks);
        if limits.forbidden.iter().any(|kind| kind.matches(lock)) {
            Some(Failure::ForbiddenClear)
        } else if limits.keeps_combo && before.combo > 0 && after.combo == 0 {
            Some(Failure::BrokenCombo)
        } else if limits.keeps_back_to_back && before.back_to_back > 0 && after.back_to_back == 0 {
            Some(Failure::BrokenBackToBack)
        } else if limits.finesse_faults.is_some_and(|allowed| self.finesse_faults > allowed) {
            Some(Failure::FinesseFault)
        } else {
            None
        }
    }
}

impl State {
    /// How far the goal has come and how far it must, if it is a matter of counting.
    pub(crate) fn progress(&self) -> Option<(u32, u32)> {
        Some(match self.referee.goal {
            Goal::Lines(lines) => (self.lines, lines),
            Goal::Dig(rows) => (self.cheese.dug(), rows),
            Goal::Reach(Measure::Pieces, pieces) => (self.pieces, pieces),
            Goal::Reach(Measure::Score, points) => (self.score.try_into().unwrap_or(u32::MAX), points),
            Goal::Reach(_, wanted) => (self.referee.counted, wanted),
            Goal::Endless | Goal::Time(_) | Goal::DigEndless => return None,
        })
    }

    /// Takes in a lock that has been scored, and says whether it ends the game.
    pub(crate) fn judge(&mut self, lock: &Lock, streaks: Streaks) -> Option<Ending> {
        self.referee.count(lock);
        let broken = self.referee.broken_limit(lock, streaks);
        self.referee.streaks = streaks;
        let is_met = self.progress().is_some_and(|(done, wanted)| done >= wanted);
        let is_out = self.referee.limits().pieces.is_some_and(|most| self.pieces >= most);
        match broken {
            Some(failure) => Some(Ending::Failed(failure)),
            None if is_met => Some(Ending::Complete),
            None if is_out => Some(Ending::Failed(Failure::OutOfPieces)),
            None => None,
        }
    }
}
