//! What keys and pads do during a match and on its results.

use std::time::Duration;

use downstack_kit::widgets::Hint;
use downstack_kit::{Action, Context, Input, Nav, Transition};
use downstack_play::{PauseRequest, RESULTS_DEAF_FOR, ReviewRequest};

use super::legend::Legend;
use super::{Phase, SCORE_SET_UP, SET_UP, Versus};

impl Versus {
    pub(super) fn play_input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.forget_unplugged(cx) || self.seat_pad(input) {
            self.wait_for_pads(cx);
            return Transition::Stay;
        }
        self.session.input(input, cx);
        self.settle(cx);

        let is_alone = self.settings.sharing().is_none();
        let has_lost_pad = is_alone && input.is_interruption() && input.unplugged().is_some();
        if self.has_results() || self.session.is_move(input, cx) {
            return Transition::Stay;
        } else if input.is(Nav::Confirm) && self.phase == Phase::Verdict {
            self.end_verdict(cx);
        } else if input.is(Nav::Pause) || input.is(Nav::Back) || has_lost_pad || input.is_suspension() {
            if !is_alone {
                let settings = self.settings.clone();
                cx.set_legends(Box::new(move |cx| {
                    settings.names().into_iter().zip(Legend::new(&settings, cx).controls).collect()
                }));
            }
            return Transition::open(PauseRequest);
        } else if input.is(Nav::Retry) && (is_alone || input.change().is_none()) {
            // With two at the controls a stray key must not wipe the score, so only the pause menu restarts.
            self.rematch(None, cx);
        }
        Transition::Stay
    }

    pub(super) fn results_input(&mut self, input: Input, opened: Duration, cx: &mut Context) -> Transition {
        self.forget_unplugged(cx);
        if cx.now() < opened + RESULTS_DEAF_FOR {
            return Transition::Stay;
        } else if input.is(Nav::Retry) || input.is(Nav::Confirm) {
            self.rematch(None, cx);
        } else if let Some(record) = self.scoreboard.record.as_ref().filter(|_| input.is(Nav::Review)) {
            return Transition::open(ReviewRequest::from(record.clone()));
        } else if input.is(Nav::ViewOther) {
            self.rematch(Some(self.seeds.first), cx);
        } else if let Some(record) = self.scoreboard.record.as_ref().filter(|_| input.is(Nav::View)) {
            return Transition::open(record.clone());
        } else if input.is(Nav::Next) {
            return Transition::replace(if self.settings.is_for_score() { SCORE_SET_UP } else { SET_UP });
        } else if input.is(Nav::Back) {
            return Transition::Pop;
        }
        Transition::Stay
    }

    pub(super) fn keys(&self) -> &[Hint] {
        const PAUSE: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "versus-hint-pause");
        const RESTART: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "versus-hint-restart");
        const REMATCH: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "versus-hint-rematch");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "versus-hint-review");
        const SAME: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "versus-hint-same");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "versus-hint-watch");
        const CHANGE: Hint = Hint::new(&[Action::Nav(Nav::Next)], "versus-hint-set-up");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "versus-hint-menu");
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "versus-hint-again");
        const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "versus-hint-go-on");
        match self.phase {
            Phase::Results { .. } if self.scoreboard.failure_to_start().is_some() => &[AGAIN, CHANGE, MENU],
            Phase::Results { .. } if self.scoreboard.record.is_some() => {
                &[REMATCH, SAME, WATCH, REVIEW, CHANGE, MENU]
            }
            Phase::Results { .. } => &[REMATCH, CHANGE, MENU],
            _ if self.is_counting_down() && self.settings.sharing().is_none() => &[PAUSE, RESTART],
            _ if self.is_counting_down() || self.has_vacancy() => &[PAUSE],
            Phase::Verdict => &[NEXT],
            _ => &[],
        }
    }
}
