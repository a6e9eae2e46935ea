use std::fmt::Display;
use std::time::Duration;

use downstack_canvas::{Canvas, Point, Rect, TextStyle, extras};
use downstack_core::{Goal, RuleSet};
use downstack_kit::widgets::{ClickIds, Graph, Hint, Page, PageShape};
use downstack_kit::wording::{Lead, cause_of_loss, clock, finesse, grouped, ratio, seconds};
use downstack_kit::{
    Action, Context, Destination, FinishedGame, Input, Nav, Reply, Scene, Transition, cycled,
};
use downstack_play::{RESULTS_DEAF_FOR, ReviewRequest, Tallies, palette_level};
use downstack_profile::{Choice, Ranking};
use downstack_words::{tr, tr_written};

use super::glossary::meaning;
use super::play::Play;

const GAP: f32 = 0.45;
const HEADLINE_HEIGHT: f32 = 4.9;
const CARD_HEIGHT: f32 = 2.55;
const CARDS: usize = 8;

/// The results of a game.
pub(crate) struct GameOver {
    /// `None` if it was opened by name before any game had ended.
    finished: Option<FinishedGame>,
    opened: Duration,
    copying: Option<Reply<()>>,
    /// The card that was chosen to be explained.
    explained: Option<usize>,
    ids: ClickIds,
    /// Where the mouse was left, until it moves. One that is only lying there asks about nothing.
    resting_pointer: Option<Option<Point>>,
}

impl GameOver {
    pub fn new(finished: Option<FinishedGame>, cx: &mut Context) -> Self {
        Self {
            finished,
            opened: cx.now(),
            copying: None,
            explained: None,
            ids: ClickIds::default(),
            resting_pointer: Some(cx.pointer()),
        }
    }
}

impl Scene for GameOver {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_listening = cx.now() >= self.opened + RESULTS_DEAF_FOR;
        let is_retry = input.is(Nav::Retry) || (input.is(Nav::Confirm) && is_listening);
        if is_listening && input.sideways() != 0 {
            let start = if input.sideways() > 0 { CARDS - 1 } else { 0 };
            self.explained = Some(cycled(self.explained.unwrap_or(start), input.sideways(), CARDS));
        }
        self.explained = self.ids.clicked(input, CARDS).or(self.explained);
        match &self.finished {
            _ if input.command().is_some() && !is_listening => Transition::Stay,
            Some(finished) if is_retry => match finished.scene() {
                Some(Play::NAME) => Play::again(cx),
                Some(scene) => Transition::replace(scene),
                None => Transition::Pop,
            },
            Some(finished) if input.is(Nav::View) => Transition::open(finished.record().clone()),
            Some(finished) if input.is(Nav::Review) => {
                Transition::open(ReviewRequest::from(finished.record().clone()))
            }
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
        self.resting_pointer.take_if(|place| *place != cx.pointer());
        if let Some(outcome) = self.copying.as_mut().and_then(Reply::take) {
            cx.notify(outcome.err().as_deref().unwrap_or(tr("results-seed-copied")));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.finished {
            Some(finished) => Results {
                finished,
                explained: self.explained,
                ids: self.ids,
                heeds_pointer: self.resting_pointer.is_none(),
            }
            .draw(canvas),
            None => _ = canvas.text(tr("results-none"), TextStyle::Body.dim().within(20.0), canvas.centre()),
        }
    }

    fn hints(&self) -> &[Hint] {
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "play-hint-again");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "results-hint-watch");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "results-hint-review");
        const SAME: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "results-hint-same");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "results-hint-menu");
        let Some(finished) = &self.finished else { return &[Hint::BACK] };
        match (finished.scene(), &finished.record().replay) {
            (_, Some(_)) if own_seed(finished).is_some() => &[AGAIN, REVIEW, SAME, WATCH, MENU],
            (Some(_), Some(_)) => &[AGAIN, REVIEW, WATCH, MENU],
            (Some(_), None) => &[AGAIN, MENU],
            (None, Some(_)) => &[REVIEW, WATCH, Hint::BACK],
            (None, None) => &[Hint::BACK],
        }
    }
}

/// The seed of a game that the `play` scene can deal again.
fn own_seed(finished: &FinishedGame) -> Option<u64> {
    finished.seed().filter(|_| finished.scene() == Some(Play::NAME))
}

struct Results<'a> {
    finished: &'a FinishedGame,
    explained: Option<usize>,
    ids: ClickIds,
    heeds_pointer: bool,
}

impl Results<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        if shape == PageShape::Wide {
            let board = area.cut_right((area.width * 0.28).min(10.2));
            self.draw_board(canvas, board);
            area.cut_right((area.width - 21.0).clamp(1.0, 2.2));
        }
        self.draw_headline(canvas, area.cut_top(HEADLINE_HEIGHT));
        let explained;
        if shape == PageShape::Tall {
            let mut cards = area.cut_top(4.0 * (CARD_HEIGHT + GAP) - GAP);
            self.draw_board(canvas, cards.cut_right(cards.height / 2.0 + 0.1));
            cards.cut_right(GAP);
            explained = self.draw_cards(canvas, &mut cards, 2);
            area.cut_top(GAP);
        } else {
            explained = self.draw_cards(canvas, &mut area, 4);
        }
        let loss =
            self.finished.game().ending().and_then(cause_of_loss).map(|cause| (cause, canvas.theme().text));
        let offer = (tr("results-offer"), canvas.theme().dim);
        let (sentence, colour) =
            explained.map(|meaning| (meaning, canvas.theme().accent)).or(loss).unwrap_or(offer);
        let style = TextStyle::Body
            .sized(0.62)
            .weight(if colour == canvas.theme().dim { 400 } else { 600 })
            .left()
            .coloured(colour)
            .within(area.width - 0.2);
        canvas.text(sentence, style, area.cut_top(1.15).left_middle().offset(0.1, -0.2));

        let clears = area.cut_top(1.4);
        canvas.panel(clears);
        let style = TextStyle::Body.sized(0.54).weight(500).left().within(clears.width - 1.1);
        canvas.text(
            Tallies::of(self.finished.record()).line(self.finished.record().rule_set),
            style,
            clears.left_middle().offset(0.55, 0.0),
        );
        area.cut_top(GAP);
        Graph { title: tr("results-speed"), points: self.finished.speeds() }.draw(canvas, area);
    }

    fn draw_headline(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, record) = (canvas.theme(), self.finished.record());
        let previous_best = self.finished.previous_best();
        let name = format_args!("{} · {}", tr_written(&record.title), tr_written(&record.detail.words));
        let mut row = area.cut_top(0.9);
        if let Some(seed) = self.finished.seed() {
            let taken = canvas.text(
                tr!("results-seed", seed),
                TextStyle::Figure.sized(0.5).dim().right(),
                row.right_middle(),
            );
            canvas.clickable(taken, Nav::Copy.target());
            row.cut_right(taken.width + 0.4);
        }
        canvas.text(name, TextStyle::Label.sized(0.45).left().within(row.width), row.left_middle());

        let (style, at) =
            (TextStyle::Hero.left().within(area.width - 6.6), area.left_middle().offset(-0.1, -0.1));
        let figure = canvas.text(self.finished.outcome(), style, at);
        area.cut_left(figure.width + 0.9);

        let (verdict, colour) = self.finished.verdict(theme);
        let style = TextStyle::Label.weight(800).coloured(theme.background).within(area.width - 1.2);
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
            tr("results-chosen-seed")
        } else if record.paused {
            tr("results-paused")
        } else {
            match self.finished.game().goal() {
                Goal::Lines(_) if !record.has_result() => tr("results-lines-cleared"),
                Goal::Dig(_) if !record.has_result() => tr("results-rows-dug"),
                _ => "",
            }
        };
        canvas.text(mark, TextStyle::Caption.left().within(area.width), at);
    }

    /// Returns the meaning of the figure that the player is asking about.
    fn draw_cards(&self, canvas: &mut Canvas, area: &mut Rect, per_row: usize) -> Option<&'static str> {
        let (record, game) = (self.finished.record(), self.finished.game());
        let (time, score) = (clock(record.time, 3), grouped(record.score));
        let (finesse, tetris_rate) = (finesse(record), Tallies::of(record).tetris_rate());
        let per_line = grouped(record.score / u64::from(record.lines.max(1)));
        let is_console = matches!(record.rule_set, RuleSet::Nes | RuleSet::GameBoy);
        let shows_score = (record.count().is_none() && record.has_result())
            || (is_console && record.ranking != Ranking::Score);
        let mut cards: [(&str, &dyn Display); CARDS] = [
            (tr("figure-pieces"), &grouped(record.pieces)),
            (tr("figure-speed"), &ratio(record.pieces, seconds(record.time), 2)),
            (tr("figure-keys"), &ratio(record.keys, record.pieces as f32, 1)),
            match (&record.grade, game.rules().rule_set()) {
                (Some(grade), _) => (tr("figure-grade"), grade),
                (None, RuleSet::Modern) => (tr("figure-finesse"), &finesse),
                (None, _) => (tr("figure-tetris-rate"), &tetris_rate),
            },
            if shows_score { (tr("figure-score"), &score) } else { (tr("figure-time"), &time) },
            (tr("figure-lines"), &grouped(record.lines)),
            (tr("figure-level"), &record.level),
            if game.rules().rule_set() == RuleSet::Modern {
                (tr("figure-best-combo"), &record.best_combo)
            } else {
                (tr("figure-per-line"), &per_line)
            },
        ];
        // In place of the figures that mean least under such rules.
        for (index, (label, value)) in [0, 1, 2, 7].into_iter().zip(self.finished.figures()) {
            cards[index] = (label, value);
        }
        let mut explained = self.explained;
        for (first, row) in (0..).step_by(per_row).zip(cards.chunks(per_row)) {
            for (index, (card, (label, value))) in
                (first..).zip(area.cut_top(CARD_HEIGHT).columns(per_row, GAP).zip(row))
            {
                canvas.panel(card);
                let is_pointed = canvas.clickable(card, self.ids.id(index)) && self.heeds_pointer;
                explained = is_pointed.then_some(index).or(explained);
                if is_pointed || self.explained == Some(index) {
                    let theme = canvas.theme();
                    canvas.outlined(
                        card,
                        theme.boxes.panel_radius.get(),
                        theme.accent.faded(0.08),
                        theme.accent,
                    );
                }
                let (corner, width) = (card.top_left(), card.width - 0.9);
                canvas.text(label, TextStyle::Label.left().within(width), corner.offset(0.55, 0.74));
                canvas.text(value, TextStyle::Figure.left().within(width), corner.offset(0.55, 1.7));
            }
            area.cut_top(GAP);
        }
        meaning(cards[explained?].0)
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Rect) {
        let game = self.finished.game();
        extras::set_level(canvas, palette_level(game));
        let grid = canvas.well(area, game.rules().visible_rows());
        canvas.board(grid, game.board());
    }
}
