//! One game, with its countdowns, pauses and questions.
//!
//! The game's own clock runs only in [`Phase::Playing`], so its seed and actions alone make its replay.

mod questions;
mod saving;

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use downstack_core::{Command, Ending, Event, EventKind, Game, Lock, Micros, Step};

use self::questions::OpenQuestion;
use super::deck::Deck;
use super::frame::{Frame, time_left};
use super::protocol::{Announcement, Millis, Outgoing, Reason};
use crate::config::{Config, contest_setup};
use crate::db::Action;

pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// With less pause time than this, a pause would be over before the player had read that it is.
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
/// Fast gravity is shown at about the rate of a display, and not row by row.
const SHORTEST_WAIT: Duration = Duration::from_millis(16);

pub struct Round {
    /// Whether a page is connected to it.
    pub is_attended: bool,
    config: Arc<Config>,
    game: Game,
    phase: Phase,
    deck: Deck,
    question: Option<OpenQuestion>,
    bonus: u64,
    /// Pause time used, apart from a pause that is going on.
    paused_for: Duration,
    last_lock: Option<Lock>,
    unsaved: Vec<Action>,
    events: Vec<Event>,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Countdown {
        until: Instant,
    },
    /// The game's clock read `clock` at the instant `since`.
    Playing {
        since: Instant,
        clock: Micros,
    },
    Asking {
        until: Instant,
    },
    Paused {
        since: Instant,
    },
    Over(Reason),
}

/// What a round needs done, in order.
pub enum Effect {
    Tell(Outgoing),
    /// The page has put its board away, and needs all of it again.
    Redraw,
    NoteQuestion(u64),
    ForgetQuestions,
}

impl Round {
    pub fn start(config: Arc<Config>, seed: u64, deck: Deck, now: Instant) -> Self {
        let game = Game::new(&contest_setup(seed, config.game_length));
        let mut round = Self::paused(config, game, deck, now);
        round.count_down(now);
        round
    }

    fn paused(config: Arc<Config>, game: Game, deck: Deck, now: Instant) -> Self {
        Self {
            is_attended: false,
            config,
            game,
            phase: Phase::Paused { since: now },
            deck,
            question: None,
            bonus: 0,
            paused_for: Duration::ZERO,
            last_lock: None,
            unsaved: Vec::new(),
            events: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Does all that is due by `now`. Call it before any other change at that instant.
    pub fn advance(&mut self, now: Instant) {
        loop {
            let before = self.phase;
            match before {
                Phase::Countdown { until } if until <= now => self.play(until),
                Phase::Playing { since, clock } => {
                    self.run_game(clock + Micros::from_duration(now - since), now)
                }
                Phase::Asking { until } if until <= now => self.judge(None, now),
                Phase::Paused { .. } if self.pause_left(now).is_zero() => match self.is_attended {
                    true => self.resume(now),
                    false => self.end(Reason::Pause),
                },
                _ => {}
            }
            if self.phase == before {
                return;
            }
        }
    }

    /// When [`advance`](Self::advance) next has something to do.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        match self.phase {
            Phase::Countdown { until } | Phase::Asking { until } => Some(until),
            Phase::Playing { since, clock } => {
                let wait = (self.game.next_change()? - clock).to_duration();
                Some((since + wait).max(now + SHORTEST_WAIT))
            }
            Phase::Paused { .. } => now.checked_add(self.pause_left(now)),
            Phase::Over(_) => None,
        }
    }

    pub fn act(&mut self, step: Step, now: Instant) {
        if let Phase::Playing { .. } = self.phase {
            let at = self.game.now();
            self.game.apply(at, Command::Step(step), &mut self.events);
            self.unsaved.push(Action { at, step });
            self.react_to_events(now);
        }
    }

    /// Pauses if there is pause time to do it with, and returns whether there was. If not, the game goes on.
    pub fn pause(&mut self, now: Instant) -> bool {
        match self.phase {
            Phase::Over(_) | Phase::Paused { .. } => {}
            _ if self.pause_left(now) < SHORTEST_PAUSE.min(self.config.limits.pause) => return false,
            _ => {
                self.put_question_away(now);
                self.phase = Phase::Paused { since: now };
            }
        }
        self.announce_phase(now);
        true
    }

    pub fn resume(&mut self, now: Instant) {
        if !self.is_paused() {
            return;
        }
        self.paused_for = self.pause_used(now);
        if self.question.is_some() {
            self.resume_question(now);
        } else {
            // The board shows in a countdown, so free ones would be unlimited time to think.
            self.paused_for += COUNTDOWN;
            self.count_down(now);
        }
    }

    /// Gives the player time to find the board again, after the server has stood still.
    pub fn recover_from_stall(&mut self, now: Instant) {
        match self.phase {
            Phase::Playing { .. } | Phase::Countdown { .. } => self.count_down(now),
            _ => self.announce_phase(now),
        }
    }

    pub fn end(&mut self, reason: Reason) {
        if self.ending().is_none() {
            self.phase = Phase::Over(reason);
        }
    }

    pub fn ending(&self) -> Option<Reason> {
        if let Phase::Over(reason) = self.phase { Some(reason) } else { None }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused { .. })
    }

    pub fn score(&self) -> u64 {
        self.game.score().saturating_add(self.bonus)
    }

    pub fn lines(&self) -> u32 {
        self.game.lines()
    }

    /// What may be shown, which is nothing of a game that is paused or ran out of pause time.
    pub fn frame(&self) -> Option<Frame> {
        let is_concealed =
            matches!(self.phase, Phase::Paused { .. } | Phase::Over(Reason::Pause | Reason::Fault));
        (!is_concealed).then(|| Frame::of(&self.game, self.score(), self.last_lock))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    fn count_down(&mut self, now: Instant) {
        self.phase = Phase::Countdown { until: now + COUNTDOWN };
        self.announce_phase(now);
    }

    fn play(&mut self, since: Instant) {
        self.phase = Phase::Playing { since, clock: self.game.now().max(Micros::ZERO) };
        self.announce_phase(since);
    }

    /// Goes from one change to the next, because any of them may be a clear that stops the clock.
    fn run_game(&mut self, until: Micros, now: Instant) {
        while matches!(self.phase, Phase::Playing { .. }) {
            let next = self.game.next_change().map_or(until, |change| change.min(until));
            self.game.advance_to(next, &mut self.events);
            self.react_to_events(now);
            if next == until {
                return;
            }
        }
    }

    fn react_to_events(&mut self, now: Instant) {
        let min_rows = self.config.quiz.min_rows;
        let mut earned_question = false;
        for event in self.events.drain(..) {
            if let EventKind::Locked(lock) = event.kind {
                self.last_lock = Some(lock);
                earned_question |= min_rows > 0 && lock.lines >= min_rows;
            }
        }
        self.end_if_game_has();
        if earned_question && self.ending().is_none() {
            self.deal_question(self.config.quiz.answer_time, now);
        }
    }

    fn end_if_game_has(&mut self) {
        match self.game.ending() {
            Some(Ending::Complete) => self.end(Reason::Time),
            Some(_) => self.end(Reason::TopOut),
            None => {}
        }
    }

    fn pause_used(&self, now: Instant) -> Duration {
        match self.phase {
            Phase::Paused { since } => self.paused_for + (now - since),
            _ => self.paused_for,
        }
    }

    fn pause_left(&self, now: Instant) -> Duration {
        self.config.limits.pause.saturating_sub(self.pause_used(now))
    }

    /// Tells the page, which may be a new one, where the game stands.
    pub fn announce_phase(&mut self, now: Instant) {
        let announcement = match (self.phase, &self.question) {
            (Phase::Countdown { until }, _) => Announcement::Countdown { ms: Millis(until - now) },
            (Phase::Playing { .. }, _) => Announcement::Playing,
            (Phase::Asking { until }, Some(OpenQuestion { card, .. })) => Announcement::Question {
                text: card.text.clone(),
                choices: card.choices.clone(),
                ms: Millis(until - now),
            },
            (Phase::Paused { .. }, _) => Announcement::Paused {
                ms: Millis(self.pause_left(now)),
                score: self.score(),
                lines: self.lines(),
                game_ms: Millis(time_left(&self.game).to_duration()),
            },
            (Phase::Asking { .. } | Phase::Over(_), _) => return,
        };
        self.effects.push(Effect::Tell(Outgoing::Phase(announcement)));
        if matches!(self.phase, Phase::Countdown { .. } | Phase::Playing { .. }) {
            self.effects.push(Effect::Redraw);
        }
    }
}
