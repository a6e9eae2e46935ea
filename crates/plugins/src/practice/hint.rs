//! The bot's placement for the piece in play.

use downstack_bot::{Adviser, Move, Situation};
use downstack_core::Game;
use downstack_kit::Context;
use downstack_play::Sandbox;
use downstack_words::tr;

use super::Label;
use super::note::Note;

#[derive(Default)]
pub(super) struct Hinter {
    /// Made at the first question, since it is a thread with a large buffer.
    adviser: Option<Adviser>,
    question: Option<Question>,
}

struct Question {
    revision: u64,
    game: Game,
    answer: Option<Move>,
}

impl Hinter {
    /// Asks about the position as it stands, and returns what to say meanwhile.
    pub fn ask(&mut self, sandbox: &Sandbox<Label>, cx: &Context) -> Note {
        let Some(situation) = Situation::of(sandbox.game()) else {
            return Note::refusal(tr("practice-no-advice"), tr("practice-no-piece"));
        };
        self.adviser.get_or_insert_with(|| Adviser::new(cx.waker())).ask(situation);
        self.question =
            Some(Question { revision: sandbox.revision(), game: sandbox.game().clone(), answer: None });
        Note::new(tr("practice-advice"), tr("practice-thinking"))
    }

    pub fn forget(&mut self) {
        self.question = None;
    }

    /// Returns the hint when it arrives, and again after the hold that it called for.
    pub fn update(&mut self, sandbox: &Sandbox<Label>, cx: &Context) -> Option<Note> {
        let (question, game) = (self.question.as_mut()?, sandbox.game());
        if question.revision == sandbox.revision() {
            question.answer = self.adviser.as_mut()?.answer()?;
        } else if question.was_followed_by_holding(game) {
            question.revision = sandbox.revision();
            question.answer = question.answer.map(|advice| Move { hold: false, ..advice });
        } else {
            self.question = None;
            return None;
        }
        let Some(advice) = question.answer else {
            return Some(Note::refusal(tr("practice-no-advice"), tr("practice-no-place")));
        };
        Some(Note::advising(tr("practice-advice"), advice, game, cx))
    }
}

impl Question {
    fn was_followed_by_holding(&self, game: &Game) -> bool {
        let kind = game.active().map(|piece| piece.kind());
        self.answer.is_some_and(|advice| advice.hold && Some(advice.placement.kind()) == kind)
            && !game.can_hold()
            && game.board() == self.game.board()
    }
}
