use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Ending, Game, Goal};

use super::retry;
use crate::format::{clock, grouped};
use crate::statistics::Statistics;
use crate::widgets::{Graph, Page, PageShape};
use crate::{Action, Choice, Context, Hint, Input, Nav, Scene, Transition};

/// A player who tops out is still pressing keys.
const DEAF_FOR: Duration = Duration::from_millis(500);
const GAP: f32 = 0.5;
const HEADLINE_HEIGHT: f32 = 5.0;
const CARD_HEIGHT: f32 = 2.7;

/// A game that has ended.
pub(crate) struct FinishedGame {
    pub choice: Choice,
    pub game: Game,
    pub statistics: Statistics,
}

/// The results of the last game.
pub(crate) struct GameOver {
    finished: Rc<FinishedGame>,
    pace: Graph,
    opened: Duration,
}

impl GameOver {
    pub fn new(cx: &mut Context) -> Self {
        let finished = cx.last_game.clone().unwrap_or_else(|| {
            let game = Game::new(&cx.choice.setup);
            Rc::new(FinishedGame { choice: cx.choice.clone(), game, statistics: Statistics::default() })
        });
        let pace = Graph::new("Pieces per second", finished.statistics.pace(finished.game.now()));
        Self { finished, pace, opened: cx.now() }
    }

    fn draw_headline(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, FinishedGame { choice, game, .. }) = (canvas.theme(), &*self.finished);
        let is_complete = game.ending() == Some(Ending::Complete);
        let verdict = match (game.ending(), game.goal()) {
            (Some(Ending::Complete), Goal::Time(_)) => "Time up",
            (Some(Ending::Complete), _) => "Complete",
            (Some(Ending::BlockOut), _) => "Topped out: no room",
            (Some(Ending::LockOut), _) => "Topped out: too high",
            _ => "Topped out",
        };

        let mut top = area.cut_top(0.9);
        let colour = if is_complete { theme.good } else { theme.bad };
        let style = TextStyle::Label.weight(700).coloured(colour).within(top.width * 0.56);
        let badge = top.cut_right(canvas.text_width(verdict, style) + 0.9);
        canvas.rect(badge, 0.45, colour.faded(0.14));
        canvas.text(verdict, style, badge.centre());
        let name = format_args!("{} · {}", choice.title, choice.detail);
        canvas.text(name, TextStyle::Label.sized(0.45).left().within(top.width - 0.3), top.left_middle());

        let (style, at) = (TextStyle::Hero.left().within(area.width), area.left_middle().offset(-0.1, -0.1));
        match (choice.is_race(), game.goal()) {
            (true, Goal::Lines(lines)) if !is_complete => {
                canvas.text(format_args!("{} of {lines}", game.lines()), style, at)
            }
            (true, _) => canvas.text(clock(game.now(), 3), style, at),
            (false, _) => canvas.text(grouped(game.score()), style, at),
        };
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: &mut Rect, per_row: usize) {
        let FinishedGame { choice, game, statistics } = &*self.finished;
        let (time, score) = (clock(game.now(), 3), grouped(game.score()));
        let is_time_the_headline = choice.is_race() && game.ending() == Some(Ending::Complete);
        let cards: [(&str, &dyn Display); 8] = [
            ("Pieces", &grouped(game.pieces())),
            ("Pieces / s", &format_args!("{:.2}", statistics.pieces_per_second(game.now()))),
            ("Keys / piece", &format_args!("{:.1}", statistics.keys_per_piece())),
            if is_time_the_headline { ("Score", &score) } else { ("Time", &time) },
            ("Lines", &grouped(game.lines())),
            ("Quads", &statistics.quads),
            ("Spins", &statistics.spins),
            if choice.has_levels() {
                ("Level", &game.level())
            } else {
                ("Best combo", &statistics.best_combo)
            },
        ];
        for row in cards.chunks(per_row) {
            for (card, (label, value)) in area.cut_top(CARD_HEIGHT).columns(per_row, GAP).zip(row) {
                canvas.panel(card);
                let (corner, width) = (card.top_left(), card.width - 1.0);
                canvas.text(label, TextStyle::Label.left().within(width), corner.offset(0.55, 0.78));
                canvas.text(value, TextStyle::Figure.left().within(width), corner.offset(0.55, 1.8));
            }
            area.cut_top(GAP);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Rect) {
        let game = &self.finished.game;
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
        self.pace.draw(canvas, area);
    }

    fn hints(&self) -> &[Hint] {
        const { &[Hint::new(&[Action::Nav(Nav::Retry)], "Again"), Hint::new(&[Action::Nav(Nav::Back)], "Menu")] }
    }
}
