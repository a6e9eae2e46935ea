//! The built-in scenes. They are registered and reached by name, like anyone else's.

mod game_over;
mod menu;
mod pause;
mod play;
mod splash;

pub(crate) use game_over::FinishedGame;
pub(crate) use play::COUNTDOWN;

use crate::{Context, Registry, Transition};

pub(crate) fn register(registry: &mut Registry) {
    registry.add("splash", splash::Splash::new);
    registry.add("menu", menu::Menu::new);
    registry.add("play", play::Play::new);
    registry.add("pause", pause::Pause::new);
    registry.add("game-over", game_over::GameOver::new);
}

/// Replaces the scene with a new game of the same kind.
fn retry(cx: &mut Context) -> Transition {
    cx.is_retry = true;
    Transition::replace("play")
}
