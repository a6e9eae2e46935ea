//! The screen that ends a match.

use std::fmt::Display;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Ending, Side};
use downstack_kit::widgets::{Page, PageShape};
use downstack_kit::wording::{clock, grouped, percent, ratio, seconds};
use downstack_words::{tr, tr_written};

use super::Versus;
use super::scoreboard::{Defeat, Summary, Totals};
use crate::drawing::draw_rounds_panel;

const GAP: f32 = 0.45;
const FIGURES: [&str; 7] = [
    "versus-figure-attack",
    "versus-figure-per-minute",
    "versus-figure-per-piece",
    "versus-figure-speed",
    "versus-figure-pieces",
    "versus-figure-quads",
    "versus-figure-spins",
];
const SCORE_FIGURES: [&str; 5] = [
    "versus-figure-best-score",
    "versus-figure-lines",
    "versus-figure-tetrises",
    "versus-figure-tetris-rate",
    "versus-figure-pieces",
];
const FIGURE_PITCH: f32 = 0.98;
/// Of a forfeit, which may quote a command line of any length.
const MOST_BYTES: usize = 400;

impl Versus {
    pub(super) fn draw_results(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        if let Some(why) = self.scoreboard.failure_to_start() {
            return self.draw_failure(canvas, area, why);
        }
        if shape == PageShape::Wide {
            let boards = area.cut_right((area.width - 19.0).min(16.0));
            self.draw_boards(canvas, boards);
            area.cut_right(1.2);
        } else if area.height > 30.0 {
            self.draw_boards(canvas, area.cut_bottom(area.height - 20.1).inset(0.0, GAP));
        }
        self.draw_headline(canvas, &mut area);
        self.draw_figures(canvas, area.cut_top(FIGURE_PITCH * self.figure_labels().len() as f32 + 1.8));
        area.cut_top(GAP);
        self.draw_rounds(canvas, area);
    }

    fn draw_failure(&self, canvas: &mut Canvas, page: Rect, why: &str) {
        let mut area = Rect::around(page.centre(), page.width.min(22.0), page.height.min(10.0));
        let style = TextStyle::Title.sized(1.1).left().coloured(canvas.theme().bad).within(area.width);
        canvas.text(tr!("versus-bot-failed", name = &self.names[1]), style, area.cut_top(2.4).left_middle());
        let style = TextStyle::Body.sized(0.56).left();
        for (text, style) in
            [(&why[..why.floor_char_boundary(MOST_BYTES)], style), (tr("versus-bot-remedy"), style.dim())]
        {
            let height = canvas.paragraph(text, style, area.top_left().offset(0.0, 0.3), area.width);
            area.cut_top(height + 0.5);
        }
    }

    fn draw_headline(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (theme, board) = (canvas.theme(), &self.scoreboard);
        let name = format!("{} · {}", tr_written(self.settings.title()), self.settings.terms());
        let mut row = area.cut_top(0.9);
        let seed = tr!("versus-seed", seed = self.seeds.first);
        row.cut_right(
            canvas.text(seed, TextStyle::Figure.sized(0.5).dim().right(), row.right_middle()).width + 0.4,
        );
        canvas.text(name, TextStyle::Label.sized(0.45).left().within(row.width), row.left_middle());

        let mut row = area.cut_top(3.7);
        let style = TextStyle::Hero.left().within(row.width / 2.0);
        let score =
            canvas.text(format_args!("{}–{}", board.wins[0], board.wins[1]), style, row.left_middle());
        row.cut_left(score.width + 0.9);
        let winner = board.winner(&self.settings).unwrap_or(Side::First);
        let wins = tr!("versus-wins", name = &self.names[winner.index()]).to_string();
        let (verdict, colour) = match (self.settings.sharing(), winner) {
            (None, Side::First) => (tr("versus-you-win"), theme.good),
            (None, Side::Second) => (wins.as_str(), theme.bad),
            (Some(_), _) => (wins.as_str(), theme.highlight),
        };
        let style = TextStyle::Title.sized(1.2).left().coloured(colour).within(row.width);
        canvas.text(verdict, style, row.left_middle());

        if let Some(why) = &board.forfeit {
            let (style, at) = (TextStyle::Body.sized(0.54).left(), area.top_left().offset(0.0, 0.3));
            let height = canvas.paragraph(&why[..why.floor_char_boundary(MOST_BYTES)], style, at, area.width);
            area.cut_top(height + 0.3);
        }
    }

    fn figure_labels(&self) -> &'static [&'static str] {
        if self.settings.is_for_score() { &SCORE_FIGURES } else { &FIGURES }
    }

    fn draw_figures(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let mut inside = area.inset(0.7, 0.3);
        let (mut labels, time) = (inside.cut_left(5.0), seconds(self.scoreboard.time));
        labels.cut_top(1.2);
        for label in self.figure_labels() {
            canvas.text(
                tr(label),
                TextStyle::Label.left().within(labels.width),
                labels.cut_top(FIGURE_PITCH).left_middle(),
            );
        }
        for (mut column, side) in inside.columns(2, GAP).zip(Side::BOTH) {
            let Totals { attack, pieces, quads, spins, lines, best_score } =
                self.scoreboard.totals[side.index()];
            let style = TextStyle::Heading.sized(0.62).right().within(column.width);
            canvas.text(&self.names[side.index()], style, column.cut_top(1.2).right_middle());
            let values: [&dyn Display; FIGURES.len()] = [
                &grouped(attack),
                &ratio(attack, time / 60.0, 1),
                &ratio(attack, pieces as f32, 2),
                &ratio(pieces, time, 2),
                &grouped(pieces),
                &quads,
                &spins,
            ];
            let for_score: [&dyn Display; SCORE_FIGURES.len()] =
                [&grouped(best_score), &grouped(lines), &quads, &percent(4 * quads, lines), &grouped(pieces)];
            for value in if self.settings.is_for_score() { &for_score[..] } else { &values } {
                let at = column.cut_top(FIGURE_PITCH).right_middle();
                canvas.text(value, TextStyle::Figure.sized(0.68).right(), at);
            }
        }
    }

    fn draw_rounds(&self, canvas: &mut Canvas, area: Rect) {
        let rounds = &self.scoreboard.rounds;
        for (index, mut row) in draw_rounds_panel(canvas, area, rounds.len()) {
            let Summary { winner, reason, time, scores } = rounds[index];
            let style = TextStyle::Caption.left();
            canvas.text(
                tr!("versus-round", number = index + 1),
                style.within(2.7),
                row.cut_left(2.8).left_middle(),
            );
            canvas.text(
                clock(time, 1),
                TextStyle::Figure.sized(0.5).right(),
                row.cut_right(2.1).right_middle(),
            );
            let name = |side: Side| self.names[side.index()].as_str();
            let (result, loser) = match winner {
                Some(Side::First) if self.settings.sharing().is_none() => {
                    (tr("versus-you-won").to_owned(), name(Side::Second))
                }
                Some(side) => (tr!("versus-won", name = name(side)).to_string(), name(side.other())),
                None => (tr("versus-draw").to_owned(), tr("versus-both")),
            };
            let heading = TextStyle::Heading.sized(0.52).left().within(row.width / 2.0);
            let width = canvas.text(result, heading, row.left_middle()).width;
            row.cut_left(width.max(3.4) + 0.4);
            let how = if self.settings.is_for_score() {
                tr!("versus-scores", first = grouped(scores[0]), second = grouped(scores[1])).to_string()
            } else {
                how_lost(loser, reason)
            };
            canvas.text(how, style.within(row.width), row.left_middle());
        }
    }

    fn draw_boards(&self, canvas: &mut Canvas, area: Rect) {
        for (mut column, side) in area.columns(2, 0.7).zip(Side::BOTH) {
            column.cut_top(1.0);
            let game = self.session.game(side.index());
            let grid = canvas.well(column, game.rules().visible_rows());
            canvas.board(grid, game.board());
            let at = grid.bounds().top_left().offset(0.0, -0.7);
            canvas.text(&self.names[side.index()], TextStyle::Caption.left().within(column.width), at);
        }
    }
}

fn how_lost(name: &str, reason: Defeat) -> String {
    let Defeat::Played(ending) = reason else { return tr!("versus-lost-forfeit", name).to_string() };
    match ending {
        None | Some(Ending::Complete) => tr!("versus-lost-outpaced", name).to_string(),
        Some(Ending::BlockOut) => tr!("versus-lost-block-out", name).to_string(),
        Some(Ending::LockOut) => tr!("versus-lost-lock-out", name).to_string(),
        Some(Ending::GarbagePush) => tr!("versus-lost-garbage", name).to_string(),
        Some(_) => tr!("versus-lost-top-out", name).to_string(),
    }
}
