use std::fmt::Display;
use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::RuleSet;
use downstack_kit::widgets::{Graph, Hint, Page, PageShape};
use downstack_kit::wording::{Lead, clock, grouped, percent, ratio, seconds};
use downstack_kit::{Action, Context, Destination, FinishedGame, Input, Nav, Reply, Scene, Transition};
use downstack_play::{RESULTS_DEAF_FOR, Tallies, palette_level};
use downstack_profile::{Choice, Ranking};

use super::play::Play;

const GAP: f32 = 0.45;
const HEADLINE_HEIGHT: f32 = 4.9;
const CARD_HEIGHT: f32 = 2.55;

/// The results of a game.
pub(crate) struct GameOver {
    /// `None` if it was opened by name before any game had ended.
    finished: Option<FinishedGame>,
    opened: Duration,
    copying: Option<Reply<()>>,
}

impl GameOver {
    pub fn new(finished: Option<FinishedGame>, cx: &Context) -> Self {
        Self { finished, opened: cx.now(), copying: None }
    }
}

impl Scene for GameOver {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_listening = cx.now() >= self.opened + RESULTS_DEAF_FOR;
        let is_retry = input.is(Nav::Retry) || (input.is(Nav::Confirm) && is_listening);
        match &self.finished {
            _ if input.command().is_some() && !is_listening => Transition::Stay,
            Some(finished) if is_retry => match finished.scene() {
                Some(Play::NAME) => Play::again(cx),
                Some(scene) => Transition::replace(scene),
                None => Transition::Pop,
            },
            Some(finished) if input.is(Nav::View) => Transition::open(finished.record().clone()),
            Some(finished) if let Some(seed) = own_seed(finished).filter(|_| input.is(Nav::ViewOther)) => {
                Transition::replace(Destination::of(Choice { seed: Some(seed), ..cx.chosen_game().again() }))
            }
            Some(finished) if let Some(seed) = finished.seed().filter(|_| input.is(Nav::Copy)) => {
                self.copying = Some(cx.copy(seed.to_string()));
                Transition::Stay
            }
            _ if input.is(Nav::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(outcome) = self.copying.as_mut().and_then(Reply::take) {
            cx.notify(outcome.err().as_deref().unwrap_or("The seed is on the clipboard."));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.finished {
            Some(finished) => Results(finished).draw(canvas),
            None => _ = canvas.text("No game has been finished yet.", TextStyle::Body.dim(), canvas.centre()),
        }
    }

    fn hints(&self) -> &[Hint] {
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "Again");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "Watch replay");
        const SAME: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "Same pieces");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "Menu");
        let Some(finished) = &self.finished else { return &[Hint::BACK] };
        match (finished.scene(), &finished.record().replay) {
            (_, Some(_)) if own_seed(finished).is_some() => &[AGAIN, SAME, WATCH, MENU],
            (Some(_), Some(_)) => &[AGAIN, WATCH, MENU],
            (Some(_), None) => &[AGAIN, MENU],
            (None, Some(_)) => &[WATCH, Hint::BACK],
            (None, None) => &[Hint::BACK],
        }
    }
}

/// The seed of a game that the `play` scene can deal again.
fn own_seed(finished: &FinishedGame) -> Option<u64> {
    finished.seed().filter(|_| finished.scene() == Some(Play::NAME))
}

struct Results<'a>(&'a FinishedGame);

impl Results<'_> {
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
        canvas.text(
            Tallies::of(self.0.record()).line(self.0.record().rule_set),
            style,
            clears.left_middle().offset(0.55, 0.0),
        );
        area.cut_top(GAP);
        Graph { title: "Pieces per second", points: self.0.speeds() }.draw(canvas, area);
    }

    fn draw_headline(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, record) = (canvas.theme(), self.0.record());
        let previous_best = self.0.previous_best();
        let name = format_args!("{} · {}", record.title, record.detail.words);
        let mut row = area.cut_top(0.9);
        if let Some(seed) = self.0.seed() {
            let taken = canvas.text(
                format_args!("Seed {seed}"),
                TextStyle::Figure.sized(0.5).dim().right(),
                row.right_middle(),
            );
            canvas.clickable(taken, Nav::Copy.target());
            row.cut_right(taken.width + 0.4);
        }
        canvas.text(name, TextStyle::Label.sized(0.45).left().within(row.width), row.left_middle());

        let (style, at) =
            (TextStyle::Hero.left().within(area.width - 6.6), area.left_middle().offset(-0.1, -0.1));
        let figure = canvas.text(self.0.outcome(), style, at);
        area.cut_left(figure.width + 0.9);

        let (verdict, colour) = self.0.verdict(theme);
        let style = TextStyle::Label.weight(800).coloured(theme.background);
        let badge =
            Rect::new(area.x, figure.centre().y - 1.15, canvas.text_width(verdict, style) + 1.2, 0.95);
        canvas.rect(badge, 0.48, colour);
        canvas.text(verdict, style, badge.centre());

        let mut at = badge.left_middle().offset(0.1, 1.2);
        if let Some(best) = previous_best.filter(|_| record.counts()) {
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
        let (record, game) = (self.0.record(), self.0.game());
        let (time, score) = (clock(record.time, 3), grouped(record.score));
        let (finesse, tetris_rate) =
            (percent(record.finesse_clean, record.finesse_judged), Tallies::of(record).tetris_rate());
        let per_line = grouped(record.score / u64::from(record.lines.max(1)));
        let is_console = matches!(record.rule_set, RuleSet::Nes | RuleSet::GameBoy);
        let shows_score = (record.ranking.count(record).is_none() && record.has_result())
            || (is_console && record.ranking != Ranking::Score);
        let mut cards: [(&str, &dyn Display); 8] = [
            ("Pieces", &grouped(record.pieces)),
            ("Pieces / s", &ratio(record.pieces, seconds(record.time), 2)),
            ("Keys / piece", &ratio(record.keys, record.pieces as f32, 1)),
            match (&record.grade, game.rules().rule_set()) {
                (Some(grade), _) => ("Grade", grade),
                (None, RuleSet::Modern) => ("Finesse", &finesse),
                (None, _) => ("Tetris rate", &tetris_rate),
            },
            if shows_score { ("Score", &score) } else { ("Time", &time) },
            ("Lines", &grouped(record.lines)),
            ("Level", &record.level),
            if game.rules().rule_set() == RuleSet::Modern {
                ("Best combo", &record.best_combo)
            } else {
                ("Per line", &per_line)
            },
        ];
        // In place of the figures that mean least under such rules.
        for (index, (label, value)) in [0, 1, 2, 7].into_iter().zip(self.0.figures()) {
            cards[index] = (label, value);
        }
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
        let game = self.0.game();
        extras::set_level(canvas, palette_level(game));
        let grid = canvas.well(area, game.rules().visible_rows());
        canvas.board(grid, game.board());
    }
}
