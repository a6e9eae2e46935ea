use downstack_core::Replay;
use downstack_profile::Record;

use crate::Context;

/// A part of a plugin that has no screen, and runs whichever scene is open.
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Service {
    /// A game has been [kept](Context::keep) or, unless `is_finished`, [abandoned](Context::abandon).
    fn hear_of_game(&mut self, record: &Record, replay: &Replay, is_finished: bool, cx: &mut Context) {}

    /// Runs after the scenes at every update, in play too, so it must be quick.
    fn update(&mut self, cx: &mut Context) {}
}
