//! What a well says while its player waits: for a pad, or for the first piece.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::Side;

use super::Versus;
use crate::game_view::MatchView;

impl Versus {
    pub(super) fn draw_waiting(&self, canvas: &mut Canvas, side: Side, well: Rect) {
        let (theme, centre) = (canvas.theme(), well.top_left().offset(well.width / 2.0, 4.6));
        if self.seats.is_vacant(side) {
            MatchView::draw_banner(canvas, well, "No pad", "Press any button to join", theme.accent);
        } else if self.is_counting_down() {
            let left = self.countdown_left();
            let round = format_args!("Round {}", self.scoreboard.rounds.len() + 1);
            canvas.text(round, TextStyle::Label.sized(0.55), centre.offset(0.0, -2.4));
            if self.seats.are_taken() {
                canvas.text((left * 3.0).ceil(), TextStyle::Hero, centre);
            } else {
                canvas.text("Ready", TextStyle::Title.coloured(theme.good), centre);
            }
            canvas.in_front(|canvas| {
                canvas.line(
                    centre.offset(-2.0 * left, 2.2),
                    centre.offset(2.0 * left, 2.2),
                    0.14,
                    theme.accent,
                )
            });
            self.seats.draw_legend(canvas, side, Rect::around(centre.offset(0.0, 8.4), 7.8, 6.9));
        }
    }
}
