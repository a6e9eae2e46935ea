use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Ending, Game, Goal, RuleSet};
use downstack_store::{Ranking, without_variant};

use super::{retry, watch};
use crate::format::{Lead, clock, grouped, percent, ratio, result, seconds};
use crate::game_view::palette_level;
use crate::statistics::{Statistics, Tallies};
use crate::widgets::{Graph, Page, PageShape};
use crate::{Action, Context, FinishedGame, Hint, Input, Nav, Scene, Transition};

/// A player who tops out is still pressing keys.
pub(super) const DEAF_FOR: Duration = Duration::from_millis(500);
const GAP: f32 = 0.45;
const HEADLINE_HEIGHT: f32 = 4.9;
const CARD_HEIGHT: f32 = 2.55;

/// The results of the last game.
pub(crate) struct GameOver {
    finished: Rc<FinishedGame>,
    opened: Duration,
}

impl GameOver {
    pub fn new(cx: &mut Context) -> Self {
        let finished = cx.last_game.clone().unwrap_or_else(|| {
            let game = Game::new(&cx.choice.setup);
            let record = Statistics::default().record(&cx.choice, &game);
            Rc::new(FinishedGame { record, is_best: false, previous_best: None, game, speeds: Vec::new() })
        });
        Self { finished, opened: cx.now() }
    }

    fn draw_headline(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, FinishedGame { record, game, is_best, previous_best, .. }) =
            (canvas.theme(), &*self.finished);
        let name = format_args!("{} · {}", record.title, without_variant(&record.detail));
        canvas.text(
            name,
            TextStyle::Label.sized(0.45).left().within(area.width),
            area.cut_top(0.9).left_middle(),
        );

        let (style, at) =
            (TextStyle::Hero.left().within(area.width - 6.6), area.left_middle().offset(-0.1, -0.1));
        let figure = match (record.ranking, record.complete, game.goal()) {
            (Ranking::Time, false, Goal::Lines(goal)) => {
                canvas.text(format_args!("{} of {goal}", record.lines), style, at)
            }
            (Ranking::Time, false, Goal::Dig(goal)) => {
                canvas.text(format_args!("{} of {goal}", record.dug), style, at)
            }
            _ => canvas.text(result(record), style, at),
        };
        area.cut_left(figure.width + 0.9);

        let (verdict, colour) = match (game.ending(), game.goal()) {
            _ if *is_best && (record.complete || previous_best.is_some()) => ("New best", theme.highlight),
            (Some(Ending::Complete), Goal::Time(_)) => ("Time up", theme.good),
            (Some(Ending::Complete), _) => ("Complete", theme.good),
            (Some(Ending::LockOut), _) => ("Locked out", theme.bad),
            (Some(Ending::BlockOut), _) => ("Blocked out", theme.bad),
            _ => ("Topped out", theme.bad),
        };
        let style = TextStyle::Label.weight(800).coloured(theme.background);
        let badge =
            Rect::new(area.x, figure.centre().y - 1.15, canvas.text_width(verdict, style) + 1.2, 0.95);
        canvas.rect(badge, 0.48, colour);
        canvas.text(verdict, style, badge.centre());

        let mut at = badge.left_middle().offset(0.1, 1.2);
        if let Some(best) = previous_best.as_ref().filter(|_| record.counts()) {
            let lead = Lead::between(record, best);
            canvas.text(
                lead,
                TextStyle::Figure.sized(0.72).left().coloured(lead.colour(theme)).within(area.width),
                at,
            );
            at = at.offset(0.0, 0.85);
        }
        let mark = if record.chosen_seed {
            "Chosen seed: no best"
        } else if record.paused {
            "Paused run"
        } else {
            ""
        };
        canvas.text(mark, TextStyle::Caption.left().within(area.width), at);
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: &mut Rect, per_row: usize) {
        let FinishedGame { record, game, .. } = &*self.finished;
        let (time, score) = (clock(record.time, 3), grouped(record.score));
        let (finesse, tetris_rate) = (
            percent(record.finesse_clean, record.finesse_judged),
            percent(4 * record.clears[3], record.lines),
        );
        let per_line = grouped(record.score / u64::from(record.lines.max(1)));
        let cards: [(&str, &dyn Display); 8] = [
            ("Pieces", &grouped(record.pieces)),
            ("Pieces / s", &ratio(record.pieces, seconds(record.time), 2)),
            ("Keys / piece", &ratio(record.keys, record.pieces as f32, 1)),
            match (&record.grade, game.rules().rule_set()) {
                (Some(grade), _) => ("Grade", grade),
                (None, RuleSet::Modern) => ("Finesse", &finesse),
                (None, _) => ("Tetris rate", &tetris_rate),
            },
            if record.ranking == Ranking::Time && record.complete {
                ("Score", &score)
            } else {
                ("Time", &time)
            },
            ("Lines", &grouped(record.lines)),
            ("Level", &record.level),
            if game.rules().rule_set() == RuleSet::Modern {
                ("Best combo", &record.best_combo)
            } else {
                ("Per line", &per_line)
            },
        ];
        for row in cards.chunks(per_row) {
            for (card, (label, value)) in area.cut_top(CARD_HEIGHT).columns(per_row, GAP).zip(row) {
                canvas.panel(card);
                let (corner, width) = (card.top_left(), card.width - 0.9);
                canvas.text(label, TextStyle::Label.left().within(width), corner.offset(0.55, 0.74));
                canvas.text(value, TextStyle::Figure.left().within(width), corner.offset(0.55, 1.7));
            }
            area.cut_top(GAP);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Rect) {
        let game = &self.finished.game;
        extras::set_level(canvas, palette_level(game));
        let grid = canvas.well(area, game.rules().visible_rows());
        canvas.board(grid, game.board());
    }
}

impl Scene for GameOver {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_listening = cx.now() >= self.opened + DEAF_FOR;
        if input.command().is_some() && !is_listening {
            Transition::Stay
        } else if input.is(Nav::Retry) || (input.is(Nav::Confirm) && is_listening) {
            retry(cx)
        } else if input.is(Nav::View) {
            watch(cx, &self.finished.record)
        } else if input.is(Nav::Back) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        if shape == PageShape::Wide {
            let board = area.cut_right((area.width * 0.28).min(10.2));
            self.draw_board(canvas, board);
            area.cut_right((area.width - 21.0).clamp(1.0, 2.2));
        }
        self.draw_headline(canvas, area.cut_top(HEADLINE_HEIGHT));
        if shape == PageShape::Tall {
            let mut cards = area.cut_top(4.0 * (CARD_HEIGHT + GAP) - GAP);
            self.draw_board(canvas, cards.cut_right(cards.height / 2.0 + 0.1));
            cards.cut_right(GAP);
            self.draw_cards(canvas, &mut cards, 2);
            area.cut_top(GAP);
        } else {
            self.draw_cards(canvas, &mut area, 4);
        }

        let clears = area.cut_top(1.4);
        canvas.panel(clears);
        let style = TextStyle::Body.sized(0.54).weight(500).left().within(clears.width - 1.1);
        canvas.text(Tallies::of(&self.finished.record), style, clears.left_middle().offset(0.55, 0.0));
        area.cut_top(GAP);
        Graph { title: "Pieces per second", points: &self.finished.speeds }.draw(canvas, area);
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::new(&[Action::Nav(Nav::Retry)], "Again"),
                Hint::new(&[Action::Nav(Nav::View)], "Watch replay"),
                Hint::new(&[Action::Nav(Nav::Back)], "Menu"),
            ]
        }
    }
}
