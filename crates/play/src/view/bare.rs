//! A game with no clock or figures, for a scene that has its own.

use downstack_canvas::{Canvas, PlayArea, extras};
use downstack_core::Micros;

use super::GameView;
use crate::effects::Callout;

impl GameView<'_> {
    /// Draws the well, the boxes, the title and the effects. The well holds still, to be painted in.
    pub fn draw_bare(&self, canvas: &mut Canvas) -> PlayArea {
        let area = extras::play_area(canvas, &self.shown_rules());
        // By the game's own clock, which stops at a top-out, the well neither fills nor crumbles: its stack is still of use.
        self.draw_pieces(canvas, &area, self.game.now());
        self.draw_title(canvas);
        self.draw_effects(canvas, &area, Callout::Solo);
        area
    }

    /// When its effects next change: the present itself while one is moving.
    pub fn next_bare_change(&self) -> Option<Micros> {
        self.observer.effects.next_change(self.time, self.aids.strengths)
    }
}
