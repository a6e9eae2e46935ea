//! The question that a clear earns.

use std::time::Instant;

use super::{Effect, Phase, Round};
use crate::live::deck::Card;
use crate::live::protocol::{Announcement, Millis, Outgoing};

pub(super) struct OpenQuestion {
    pub card: Card,
    /// Stands through a pause, or pausing would be a way to look the answer up. Only a restart clears it.
    pub until: Option<Instant>,
}

impl Round {
    pub fn answer(&mut self, choice: usize, now: Instant) {
        if let Phase::Asking { .. } = self.phase {
            self.judge(Some(choice), now);
        }
    }

    pub(super) fn deal_question(&mut self, now: Instant) {
        if self.deck.renew_if_used_up(&self.config.quiz.pack) {
            self.effects.push(Effect::ForgetQuestions);
        }
        if let Some(card) = self.deck.deal(&self.config.quiz.pack) {
            self.effects.push(Effect::NoteQuestion(card.id));
            self.question = Some(OpenQuestion { card, until: None });
            self.ask(now);
        }
    }

    pub(super) fn ask(&mut self, now: Instant) {
        let Some(question) = &mut self.question else { return };
        let until = *question.until.get_or_insert(now + self.config.quiz.answer_time);
        let (text, choices) = (question.card.text.clone(), question.card.choices.clone());
        self.phase = Phase::Asking { until };
        // Even a question that ran out in a pause is shown, so that its verdict makes sense.
        self.announce(Announcement::Question { text, choices, ms: Millis(until - now) });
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
