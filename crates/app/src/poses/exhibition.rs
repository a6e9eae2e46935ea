//! The bot at play without end, for measuring a window.

use downstack_canvas::Canvas;
use downstack_core::{Goal, Progression, Setup};
use downstack_kit::{Context, Input, Nav, Scene, Transition};
use downstack_play::{Playfield, Source};

const LEVEL: u8 = 8;

/// An ordinary play screen, effects and sound included, that asks for every frame.
pub struct Exhibition {
    field: Playfield,
}

impl Exhibition {
    /// The board is half full from the first frame, as in the middle of a game.
    pub fn new(cx: &mut Context) -> Self {
        let mut setup = Setup::marathon(Goal::DigEndless, 1);
        setup.seed = cx.fresh_seed();
        setup.progression = Progression::Fixed;
        let field = Playfield::new(&setup, cx).titled("Bench", format_args!("Bot level {LEVEL}"));
        Self { field: field.played_by(Source::bot(LEVEL, cx)) }
    }
}

impl Scene for Exhibition {
    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        if input.is(Nav::Pause) { Transition::Quit } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.field.update(cx);
        if self.field.game().ending().is_some() {
            *self = Self::new(cx);
        }
        cx.animate();
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }
}
