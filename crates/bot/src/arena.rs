//! Headless games between two minds, of which only one thinks at a time.

use std::time::{Duration, Instant};

use downstack_core::{
    Command, Event, EventKind, Gravity, Match, MatchRecorder, Micros, ModernRules, Outcome, Progression,
    Rules, Setup, Side, Step,
};

use crate::{Forfeit, Mind, Move, Search, Situation};

/// The terms of a game.
#[derive(Clone, Debug)]
pub struct Arena {
    /// Gravity is turned off, since every piece is placed in an instant.
    pub rules: ModernRules,
    /// The game is a draw once a side has placed this many pieces and is to move again.
    pub piece_limit: u32,
}

/// One side of a game.
pub struct Entrant<'a> {
    /// What chooses its moves.
    pub mind: &'a mut dyn Mind,
    /// The real time that it gets for each move.
    pub think: Duration,
    /// The game time from each of its pieces to the next.
    pub piece_time: Micros,
}

/// A finished game. Pairs are in the order of the entrants.
pub struct Bout {
    /// How it ended. At the piece limit this is a draw, though [`versus`](Self::versus) has no outcome.
    pub outcome: Outcome,
    /// Why a side forfeited, if one did.
    pub forfeit: Option<Forfeit>,
    /// The pieces placed.
    pub pieces: [u32; 2],
    /// The rows of attack earned, before cancelling.
    pub attack: [u64; 2],
    /// The match as it ended.
    pub versus: Match,
    /// Its commands, from which to make a replay.
    pub recorder: MatchRecorder,
}

impl Arena {
    /// Plays one game, with the same pieces for both. When both are due, the first entrant moves first.
    ///
    /// `progress` is told the pieces that each has placed, after every move.
    pub fn play(
        &self,
        seed: u64,
        mut entrants: [Entrant<'_>; 2],
        mut progress: impl FnMut([u32; 2]),
    ) -> Bout {
        let mut rules = self.rules.clone();
        rules.gravity = Gravity::Off;
        let mut setup = Setup::endless(Rules::Modern(rules), 1);
        setup.seed = seed;
        setup.progression = Progression::Fixed;

        let (mut versus, mut recorder) = (Match::new([&setup; 2]), MatchRecorder::new([&setup; 2]));
        let (mut events, mut forfeit) = ([Vec::new(), Vec::new()], None);
        let mut due = entrants.each_ref().map(|entrant| entrant.piece_time);
        let pieces = |versus: &Match| Side::BOTH.map(|side| versus.game(side).pieces());
        loop {
            let side = if due[0] <= due[1] { Side::First } else { Side::Second };
            let (entrant, now) = (&mut entrants[side.index()], due[side.index()]);
            versus.advance_to(now, &mut events);
            if versus.outcome().is_some() || versus.game(side).pieces() >= self.piece_limit {
                break;
            }
            due[side.index()] += entrant.piece_time.max(Micros::from_millis(1));

            let Some(situation) = Situation::of(versus.game(side)) else { continue };
            let choice = entrant.mind.choose(&situation, entrant.think);
            entrant.mind.pause();
            match choice {
                Ok(choice) => {
                    let steps = choice.and_then(|choice| choice.steps(versus.game(side)));
                    for step in steps.unwrap_or_else(|| vec![Step::HardDrop]) {
                        recorder.apply(&mut versus, side, now, Command::Step(step), &mut events);
                    }
                }
                Err(reason) => {
                    versus.forfeit(side);
                    forfeit = Some(reason);
                }
            }
            progress(pieces(&versus));
        }
        let outcome = versus.outcome().unwrap_or(Outcome::Draw);
        Bout {
            outcome,
            forfeit,
            pieces: pieces(&versus),
            attack: events.map(|events| attack(&events)),
            versus,
            recorder,
        }
    }
}

fn attack(events: &[Event]) -> u64 {
    events
        .iter()
        .map(|event| if let EventKind::Locked(lock) = event.kind { lock.attack.into() } else { 0 })
        .sum()
}

/// The search at full strength, for all the time that it is given: the built-in bot on a bot program's terms.
pub struct TimedSearch(pub Search);

impl Mind for TimedSearch {
    fn name(&self) -> &str {
        "Downstack"
    }

    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit> {
        let since = Instant::now();
        Ok(self.0.run(situation, || since.elapsed() >= time).first().copied())
    }

    fn rest(&mut self) {
        self.0.forget();
    }

    /// It never thinks ahead, and resting would lose its plan.
    fn pause(&mut self) {}
}

/// A mind that starts each search in the arena from nothing, since it takes every pause as a rest.
pub struct Afresh(pub Box<dyn Mind>);

impl Mind for Afresh {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit> {
        self.0.choose(situation, time)
    }

    fn rest(&mut self) {
        self.0.rest();
    }
}
