//! One game of a battle, in a match or a room, and the meter of its garbage.

use downstack_canvas::{Canvas, PlayArea, Rect, extras};
use downstack_core::Game;

use super::{GameView, panels};
use crate::effects::Callout;

const METER_WIDTH: f32 = 0.3;

impl GameView<'_> {
    /// Fills `area` with the game, its meter and the figures of a battle.
    pub(super) fn draw_in_battle(&self, canvas: &mut Canvas, area: &mut PlayArea) {
        self.spring(canvas, area);
        self.draw_pieces(canvas, area, self.time);
        draw_meter(canvas, area, self.game, 0.12, METER_WIDTH);
        let (figures, mut area) = (self.place(&canvas.theme().figures.versus, None), *area);
        self.draw_status(canvas, area.status.inset(panels::PADDING, 0.1), &figures.status);
        area.margin.cut_right(METER_WIDTH);
        self.draw_effects(canvas, &area, Callout::Battle);
        self.draw_margin(canvas, area.margin, &figures.margin);
    }
}

/// A notch for each row on its way, left of the well: solid if the next lock lets it in, and hollow if it waits.
pub(super) fn draw_meter(canvas: &mut Canvas, area: &PlayArea, game: &Game, gap: f32, width: f32) {
    let (theme, well) = (canvas.theme(), area.grid.bounds());
    let (x, width) = (extras::snap(canvas, area.margin.right() + gap), extras::snap(canvas, width));
    let mut track = Rect { x, width, ..well };
    canvas.rect(track, 0.1, theme.edge.faded(0.35));
    for row in 0..game.queued_garbage().min(well.height.round() as u64) {
        let notch = track.cut_bottom(1.0).inset(0.0, 0.05);
        if row < game.ready_garbage() {
            canvas.rect(notch, 0.08, theme.bad);
        } else {
            canvas.outlined(notch, 0.08, theme.highlight.faded(0.4), theme.highlight);
        }
    }
}
