use downstack_canvas::{Canvas, PlayArea};
use downstack_core::{Event, Game};

use crate::Context;

/// An addition to every game that is shown at full size, whichever scene runs it. Each seat has one of its own.
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Overlay {
    /// Draws over or beside the seat's `game`, which is in `area`.
    fn draw(&self, canvas: &mut Canvas, game: &Game, area: &PlayArea);

    /// Is told each event of that game, once.
    fn hear(&mut self, event: &Event, game: &Game, cx: &mut Context) {}

    /// Runs before every draw. Like a scene, it may ask to [animate](Context::animate).
    fn update(&mut self, game: &Game, cx: &mut Context) {}
}
