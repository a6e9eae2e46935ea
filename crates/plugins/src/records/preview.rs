//! The well as the chosen game left it.

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Game, Playback};
use downstack_kit::{Context, Reply};
use downstack_play::palette_level;
use downstack_profile::Record;
use downstack_words::tr;

#[derive(Default)]
pub(super) struct Preview {
    /// The name of the replay that was last asked for.
    asked: Option<String>,
    /// While it is being read.
    reply: Option<Reply<Playback>>,
    game: Option<Game>,
}

impl Preview {
    /// One replay is read at a time, so that scrolling past a thousand games reads only a few.
    pub fn follow(&mut self, record: Option<&Record>, cx: &mut Context) {
        let wanted = record.and_then(|record| record.replay.as_ref());
        if self.reply.is_none() && self.asked.as_ref() != wanted {
            self.asked = wanted.cloned();
            self.reply = record.map(|record| cx.read_replay(record));
        }
        if let Some(answer) = self.reply.as_mut().and_then(Reply::take) {
            self.reply = None;
            self.game = answer.ok().map(|mut playback| {
                playback.seek(playback.replay().duration());
                playback.game().clone()
            });
            // The choice may have moved on meanwhile.
            cx.animate();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        canvas.text(tr("records-at-end"), TextStyle::Label.within(area.width), area.cut_top(1.1).centre());
        let rows = self.game.as_ref().map_or(20, |game| game.rules().visible_rows());
        let grid = canvas.well(Rect { height: area.height.min(2.0 * area.width), ..area }, rows);
        match &self.game {
            Some(game) => {
                extras::set_palette(canvas, palette_level(game));
                canvas.board(grid, game.board());
            }
            None if self.reply.is_none() => {
                _ = canvas.text(
                    tr("records-no-replay"),
                    TextStyle::Caption.within(area.width - 0.4),
                    grid.bounds().centre(),
                )
            }
            None => {}
        }
    }
}
