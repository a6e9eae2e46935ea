//! The bot at play without end, for measuring a window.

use downstack_bot::{Level, Player};
use downstack_canvas::Canvas;
use downstack_core::{Goal, Progression, Setup};

use crate::{Context, Input, Nav, Playfield, Scene, Transition};

const LEVEL: u8 = 8;

/// An ordinary play screen, effects and sound included, that asks for every frame.
pub struct Exhibition {
    field: Playfield,
    bot: Player,
}

impl Exhibition {
    /// The board is half full from the first frame, as in the middle of a game.
    pub fn new(cx: &mut Context) -> Self {
        let mut setup = Setup::marathon(Goal::DigEndless, 1);
        (setup.seed, setup.progression) = (cx.fresh_seed(), Progression::Fixed);
        Self {
            field: Playfield::new(&setup, cx).titled("Bench", format_args!("Bot level {LEVEL}")),
            bot: Player::builtin(Level::new(LEVEL).unwrap_or(Level::TOP), 0, cx.store.waker()),
        }
    }
}

impl Scene for Exhibition {
    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        if input.is(Nav::Pause) { Transition::Quit } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        while let Ok(Some(command)) = self.bot.next_command(self.field.game()) {
            self.field.live.apply(cx.now(), command);
        }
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
