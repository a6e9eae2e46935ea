//! The question that a clear earns.

use std::time::{Duration, Instant};

use super::{Effect, Phase, Round};
use crate::live::deck::Card;
use crate::live::protocol::Outgoing;

/// The pause time that a change of question costs, so that nobody can pause until they get an easy one.
const COST_OF_CHANGE: Duration = Duration::from_secs(30);

pub(super) struct OpenQuestion {
    pub card: Card,
    /// Set by a pause. The player could then look the answer up, so another question gets this time.
    pub time_left: Option<Duration>,
}

impl Round {
    pub fn answer(&mut self, choice: usize, now: Instant) {
        if let Phase::Asking { .. } = self.phase {
            self.judge(Some(choice), now);
        }
    }

    pub(super) fn deal_question(&mut self, time: Duration, now: Instant) {
        if self.deck.renew_if_used_up(&self.config.quiz.pack) {
            self.effects.push(Effect::ForgetQuestions);
        }
        if let Some(card) = self.deck.deal(&self.config.quiz.pack) {
            self.effects.push(Effect::NoteQuestion(card.id));
            self.question = Some(OpenQuestion { card, time_left: None });
            self.ask(time, now);
        }
    }

    pub(super) fn put_question_away(&mut self, now: Instant) {
        if let (Phase::Asking { until }, Some(question)) = (self.phase, &mut self.question) {
            question.time_left = Some(until - now);
        }
    }

    pub(super) fn resume_question(&mut self, now: Instant) {
        match self.question.as_ref().and_then(|question| question.time_left) {
            Some(time_left) => {
                self.paused_for += COST_OF_CHANGE;
                self.deal_question(time_left, now);
            }
            // The server was restarted.
            None => self.ask(self.config.quiz.answer_time, now),
        }
    }

    fn ask(&mut self, time: Duration, now: Instant) {
        self.phase = Phase::Asking { until: now + time };
        self.announce_phase(now);
    }

    pub(super) fn judge(&mut self, choice: Option<usize>, now: Instant) {
        if let Some(OpenQuestion { card, .. }) = self.question.take() {
            let right = choice == Some(card.answer);
            let bonus = if right { self.config.quiz.bonus } else { 0 };
            self.bonus = self.bonus.saturating_add(bonus);
            self.effects.push(Effect::Tell(Outgoing::Verdict { right, answer: card.answer, bonus }));
        }
        self.count_down(now);
    }
}
