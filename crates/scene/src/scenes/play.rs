//! The game that the menu or the command line chose, kept as a record when it ends.

use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_core::Micros;
use downstack_kit::widgets::Hint;
use downstack_kit::{Context, Destination, Input, Nav, Scene, Transition};
use downstack_play::Playfield;
use downstack_profile::Choice;

/// From the opening of a game to its first piece.
pub const COUNTDOWN: Duration = Duration::from_millis(1800);
const RETRY_COUNTDOWN: Duration = Duration::from_millis(1050);

pub(super) struct Play(Playfield);

impl Play {
    pub const NAME: &str = "play";

    pub fn new(choice: Choice, cx: &mut Context) -> Self {
        // A chosen seed is for one game.
        cx.choose(Choice { seed: None, is_retry: false, ..choice.clone() });
        let countdown = if choice.is_retry { RETRY_COUNTDOWN } else { COUNTDOWN };
        Self(Playfield::of(choice, countdown, cx))
    }

    /// Replaces the scene with a new game of the last kind.
    pub fn again(cx: &Context) -> Transition {
        Transition::replace(Destination::of(cx.chosen_game().again()))
    }
}

impl Scene for Play {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let pause = self.0.input(input, cx);
        match self.0.finish(cx) {
            _ if input.is(Nav::Retry) => Self::again(cx),
            Transition::Stay => pause,
            results => results,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.0.update(cx);
        self.0.finish(cx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn has_game_in_progress(&self) -> bool {
        self.0.game().pieces() > 0 && self.0.game().ending().is_none()
    }

    fn hints(&self) -> &[Hint] {
        if self.0.session().time() < Micros::ZERO { self.0.hints() } else { &[] }
    }
}
