//! The scene in which one opener is played, deal after deal.

use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_core::RuleSet;
use downstack_kit::widgets::Hint;
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};
use downstack_profile::openers::Opener;
use downstack_theme::Cue;

use super::attempt::Attempt;
use super::dealer::Dealer;
use super::score::Score;
use crate::sandboxes::wake_for_effects;

const OUTLINE_KEY: &str = "openers-outline";
/// On a pad the button that deals again is also a turn, and the player may be in the middle of the next piece.
const DEAF_FOR: Duration = Duration::from_millis(500);
const DEAL: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "openers-hint-deal");
const RETRY: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "openers-hint-deal");
const UNDO: Hint = Hint::new(&[Action::Nav(Nav::Undo)], "practice-undo");
const HIDE: Hint = Hint::new(&[Action::Nav(Nav::View)], "openers-hint-hide");
const SHOW: Hint = Hint::new(&[Action::Nav(Nav::View)], "openers-hint-show");
const LIST: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "openers-hint-list");

pub(super) struct Trainer {
    pub opener: Opener,
    /// The last stays on show while the next is dealt.
    pub attempt: Option<Attempt>,
    dealer: Option<Dealer>,
    /// Why there is no deal.
    pub problem: Option<String>,
    pub score: Score,
    /// Successes in a row, since the scene opened.
    pub streak: u32,
    counted: Counted,
    pub has_outline: bool,
    hints: Vec<Hint>,
}

/// What the score has of the present attempt.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Nothing,
    Attempt,
    Success,
}

impl Trainer {
    pub fn new(opener: Opener, cx: &mut Context) -> Self {
        cx.set_rule_set(RuleSet::Modern);
        Self {
            attempt: None,
            dealer: Some(Dealer::start(&opener, cx)),
            problem: None,
            score: Score::of(&opener, cx),
            streak: 0,
            counted: Counted::Nothing,
            has_outline: cx.saved(OUTLINE_KEY).unwrap_or(true),
            hints: Vec::new(),
            opener,
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if let Some(answer) = self.dealer.as_ref().and_then(|dealer| dealer.answer(cx)) {
            if self.counted == Counted::Attempt {
                self.streak = 0;
            }
            (self.dealer, self.counted) = (None, Counted::Nothing);
            self.problem = answer.as_ref().err().cloned();
            self.attempt = answer.ok().map(|deal| Attempt::new(deal, cx));
        }
        let Some(attempt) = &mut self.attempt else { return };
        attempt.update(cx);
        if self.counted == Counted::Nothing && attempt.has_begun() {
            (self.counted, self.score.attempts) = (Counted::Attempt, self.score.attempts.saturating_add(1));
            self.score.save(&self.opener, cx);
        }
        if self.counted == Counted::Attempt && !attempt.is_clean {
            self.streak = 0;
        } else if self.counted == Counted::Attempt && attempt.is_finished() {
            (self.counted, self.score.successes) = (Counted::Success, self.score.successes.saturating_add(1));
            self.streak += 1;
            self.score.save(&self.opener, cx);
            cx.play(Cue::Complete);
        }
        cx.set_playing(!attempt.is_stopped());
    }

    fn is_stopped(&self) -> bool {
        self.attempt.as_ref().is_none_or(Attempt::is_stopped)
    }
}

impl Scene for Trainer {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        let is_listening =
            |attempt: &Attempt| attempt.is_stopped() && cx.now() >= attempt.stopped_at + DEAF_FOR;
        let is_move = input.command().is_some() && !self.attempt.as_ref().is_none_or(is_listening);
        if input.is_interruption() {
            if let Some(attempt) = &mut self.attempt {
                attempt.sandbox.stand_by(cx.now());
            }
        } else if input.stops_play() {
            return Transition::Pop;
        } else if input.is(Nav::Retry) || (input.is(Nav::Confirm) && self.is_stopped() && !is_move) {
            self.dealer.get_or_insert_with(|| Dealer::start(&self.opener, cx));
        } else if input.is(Nav::Hint) || (input.is(Nav::View) && !is_move) {
            self.has_outline ^= true;
            cx.save(OUTLINE_KEY, self.has_outline);
        } else if let Some(attempt) = self.attempt.as_mut().filter(|_| self.dealer.is_none()) {
            if input.is(Nav::Undo) {
                attempt.undo(cx);
            } else {
                attempt.play(input, cx);
            }
        }
        self.catch_up(cx);
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        if let Some(attempt) = &self.attempt {
            wake_for_effects(attempt.sandbox.session(), cx);
        }
        let deal = if self.is_stopped() { DEAL } else { RETRY };
        self.hints.clear();
        self.hints.extend([deal, UNDO, if self.has_outline { HIDE } else { SHOW }, LIST]);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_trainer(canvas);
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}
