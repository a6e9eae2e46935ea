//! What keys and pads do during a match and on its results.

use downstack_core::Side;

use super::{Phase, Versus};
use crate::scenes::game_over::DEAF_FOR;
use crate::scenes::watch;
use crate::{Action, Context, Hint, Input, Nav, Transition, sounds};

impl Versus {
    pub(super) fn play_input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.seats.forget_unplugged(cx) || self.seats.seat_pad(input) {
            self.carry_on(cx);
            return Transition::Stay;
        }
        self.round.catch_up(cx.now());
        if input.is_interruption() && input.unplugged.is_none() {
            self.round.release_all();
        }
        if let Some((side, command)) = self.seats.command(input, cx).filter(|_| self.seats.are_taken()) {
            self.round.apply(side, command);
        }
        self.play(cx);

        let is_alone = self.plan.sharing().is_none();
        let has_lost_pad = is_alone && input.is_interruption() && input.unplugged.is_some();
        if self.phase == Phase::Results || self.seats.is_move(input, cx) {
            return Transition::Stay;
        } else if input.is(Nav::Pause) || input.is(Nav::Back) || has_lost_pad || input.is_suspension {
            return Transition::push("pause");
        } else if input.is(Nav::Announce) && is_alone {
            sounds::announce(cx, self.round.versus.game(Side::First));
        } else if input.is(Nav::Retry) && (is_alone || input.change.is_none()) {
            // With two at the controls a stray key must not wipe the score, so only the pause menu restarts.
            self.rematch(cx);
        }
        Transition::Stay
    }

    pub(super) fn results_input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.seats.forget_unplugged(cx);
        if cx.now() < self.results_opened + DEAF_FOR {
            return Transition::Stay;
        } else if input.is(Nav::Retry) || input.is(Nav::Confirm) {
            self.rematch(cx);
        } else if let Some(record) = self.scoreboard.record.as_ref().filter(|_| input.is(Nav::View)) {
            return watch(cx, record);
        } else if input.is(Nav::Next) {
            return Transition::replace("versus-set-up");
        } else if input.is(Nav::Back) {
            return Transition::Pop;
        }
        Transition::Stay
    }

    pub(super) fn keys(&self) -> &[Hint] {
        const PAUSE: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "Pause");
        const RESTART: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "Restart match");
        const REMATCH: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "Rematch");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "Watch last round");
        const SET_UP: Hint = Hint::new(&[Action::Nav(Nav::Next)], "Set-up");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "Menu");
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "Try again");
        match self.phase {
            Phase::Results if self.scoreboard.failure_to_start().is_some() => &[AGAIN, SET_UP, MENU],
            Phase::Results if self.scoreboard.record.is_some() => &[REMATCH, WATCH, SET_UP, MENU],
            Phase::Results => &[REMATCH, SET_UP, MENU],
            _ if self.is_counting_down() && self.plan.sharing().is_none() => &[PAUSE, RESTART],
            _ if self.is_counting_down() || !self.seats.are_taken() => &[PAUSE],
            _ => &[],
        }
    }
}
