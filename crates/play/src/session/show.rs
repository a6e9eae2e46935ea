//! A session on screen.

use downstack_canvas::{Canvas, Grid, PlayArea, Rect};

use super::Session;
use crate::{GameView, MatchView, Seat, draw_well};

impl Session {
    /// A seat's game at full size, under `title` and `detail`.
    pub fn view<'a>(&'a self, seat: usize, title: &'a str, detail: &'a str) -> GameView<'a> {
        let Seat { observer, has_levels, keys, playhead, .. } = &self.seats[seat];
        GameView {
            title,
            detail,
            task: "",
            game: self.game(seat),
            time: self.time_of(seat),
            has_levels: *has_levels,
            observer,
            keys: Some(*keys).filter(|_| playhead.is_none()),
            aids: self.aids,
        }
    }

    /// Both sides at full size, if it is a match.
    pub fn match_view<'a>(&'a self, names: [&'a str; 2], captions: [&'a str; 2]) -> Option<MatchView<'a>> {
        let versus = self.as_match()?;
        let observers = [&self.seats[0].observer, &self.seats[1].observer];
        Some(MatchView { versus, time: self.time, names, captions, observers, aids: self.aids, score: None })
    }

    /// Draws the overlays of a seat whose game is in `area`.
    pub fn draw_overlays(&self, canvas: &mut Canvas, seat: usize, area: &PlayArea) {
        self.seats[seat].overlays.iter().for_each(|overlay| overlay.draw(canvas, self.game(seat), area));
    }

    /// Draws a seat's well alone, as large as fits in `area`, and returns its cells. Any number fit in a frame.
    pub fn draw_board(&self, canvas: &mut Canvas, seat: usize, area: Rect) -> Grid {
        let game = self.game(seat);
        // Two rows more than the rules show, so that a new piece is seen whole.
        let grid = canvas.well(area, game.rules().visible_rows() + 2);
        draw_well(canvas, grid, game, game.now(), self.aids.ghost);
        grid
    }
}
