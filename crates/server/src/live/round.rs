//! One game, with its countdowns, pauses and questions.
//!
//! The game's own clock runs only in [`Phase::Playing`], so its seed and actions alone make its replay.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use downstack_core::{Command, Ending, Event, EventKind, Game, Lock, Micros, Step};

use super::deck::{Card, Deck};
use super::frame::Frame;
use super::protocol::{Announcement, Millis, Outgoing, Reason};
use crate::config::{Config, contest_setup};
use crate::db::{Action, Progress, SavedGame};

pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// The least pause time that a game has after a restart, which was not its player's doing.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);
/// Fast gravity is shown at about the rate of a display, and not row by row.
const SHORTEST_WAIT: Duration = Duration::from_millis(16);

pub struct Round {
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

struct OpenQuestion {
    card: Card,
    /// Stands through a pause, or pausing would be a way to look the answer up. Only a restart clears it.
    until: Option<Instant>,
}

/// What a round needs done, in order.
#[derive(Debug)]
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

    /// Plays a saved game again up to where it was, and leaves it paused.
    pub fn restore(config: Arc<Config>, saved: &SavedGame, mut deck: Deck, now: Instant) -> Self {
        let mut game = Game::new(&contest_setup(saved.seed, saved.length));
        for action in &saved.actions {
            game.apply(action.at, Command::Step(action.step), &mut Vec::new());
        }
        game.advance_to(saved.time, &mut Vec::new());
        let asked = config.quiz.pack.iter().find(|question| Some(question.id) == saved.question);
        let question = asked.map(|question| OpenQuestion { card: deck.shuffle(question), until: None });
        let paused_for = saved.paused_for.min(config.limits.pause.saturating_sub(TIME_TO_RECONNECT));
        let mut round =
            Self { question, paused_for, bonus: saved.bonus, ..Self::paused(config, game, deck, now) };
        round.end_if_game_has();
        round
    }

    fn paused(config: Arc<Config>, game: Game, deck: Deck, now: Instant) -> Self {
        Self {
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
                Phase::Playing { since, clock } => self.run_game(clock + to_micros(now - since), now),
                Phase::Asking { until } if until <= now => self.judge(None, now),
                Phase::Paused { .. } if self.pause_left(now).is_zero() => self.end(Reason::Pause),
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
                let wait = u64::try_from((self.game.next_change()? - clock).as_micros()).unwrap_or(0);
                Some((since + Duration::from_micros(wait)).max(now + SHORTEST_WAIT))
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

    pub fn answer(&mut self, choice: usize, now: Instant) {
        if let Phase::Asking { .. } = self.phase {
            self.judge(Some(choice), now);
        }
    }

    /// Pauses, and says so even if already paused, since the page may be a new one.
    pub fn pause(&mut self, now: Instant) {
        match self.phase {
            Phase::Over(_) => return,
            Phase::Paused { .. } => {}
            _ => self.phase = Phase::Paused { since: now },
        }
        self.announce(Announcement::Paused { ms: Millis(self.pause_left(now)) });
    }

    pub fn resume(&mut self, now: Instant) {
        if !self.is_paused() {
            return;
        }
        self.paused_for = self.pause_used(now);
        if self.question.is_some() {
            self.ask(now);
        } else {
            // The board shows in a countdown, so free ones would be unlimited time to think.
            self.paused_for += COUNTDOWN;
            self.count_down(now);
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

    /// The state to save, with the actions since the last checkpoint.
    pub fn checkpoint(&mut self, now: Instant) -> Progress {
        Progress {
            new_actions: mem::take(&mut self.unsaved),
            time: self.game.now().max(Micros::ZERO),
            score: self.score(),
            bonus: self.bonus,
            lines: self.game.lines(),
            pieces: self.game.pieces(),
            paused_for: self.pause_used(now),
            question: self.question.as_ref().map(|question| question.card.id),
        }
    }

    fn count_down(&mut self, now: Instant) {
        self.phase = Phase::Countdown { until: now + COUNTDOWN };
        self.announce(Announcement::Countdown { ms: Millis(COUNTDOWN) });
        self.effects.push(Effect::Redraw);
    }

    fn play(&mut self, since: Instant) {
        self.phase = Phase::Playing { since, clock: self.game.now().max(Micros::ZERO) };
        self.announce(Announcement::Playing);
        self.effects.push(Effect::Redraw);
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
            self.deal_question(now);
        }
    }

    fn end_if_game_has(&mut self) {
        match self.game.ending() {
            Some(Ending::Complete) => self.end(Reason::Time),
            Some(_) => self.end(Reason::TopOut),
            None => {}
        }
    }

    fn deal_question(&mut self, now: Instant) {
        if self.deck.renew_if_used_up(&self.config.quiz.pack) {
            self.effects.push(Effect::ForgetQuestions);
        }
        if let Some(card) = self.deck.deal(&self.config.quiz.pack) {
            self.effects.push(Effect::NoteQuestion(card.id));
            self.question = Some(OpenQuestion { card, until: None });
            self.ask(now);
        }
    }

    fn ask(&mut self, now: Instant) {
        let Some(question) = &mut self.question else { return };
        let until = *question.until.get_or_insert(now + self.config.quiz.answer_time);
        let (text, choices) = (question.card.text.clone(), question.card.choices.clone());
        self.phase = Phase::Asking { until };
        // Even a question that ran out in a pause is shown, so that its verdict makes sense.
        self.announce(Announcement::Question { text, choices, ms: Millis(until - now) });
    }

    fn judge(&mut self, choice: Option<usize>, now: Instant) {
        if let Some(OpenQuestion { card, .. }) = self.question.take() {
            let right = choice == Some(card.answer);
            let bonus = if right { self.config.quiz.bonus } else { 0 };
            self.bonus = self.bonus.saturating_add(bonus);
            self.effects.push(Effect::Tell(Outgoing::Verdict { right, answer: card.answer, bonus }));
        }
        self.count_down(now);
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

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(Effect::Tell(Outgoing::Phase(announcement)));
    }
}

fn to_micros(duration: Duration) -> Micros {
    Micros::from_micros(duration.as_micros().try_into().unwrap_or(i64::MAX))
}
