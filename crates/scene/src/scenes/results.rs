//! The picture of a game's results.

use std::fmt::Display;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Goal, RuleSet};
use downstack_kit::widgets::{ClickIds, Graph, Page, PageShape};
use downstack_kit::wording::{Lead, cause_of_loss, clock, finesse, grouped, ratio, seconds};
use downstack_kit::{FinishedGame, Nav};
use downstack_play::{Tallies, palette_level};
use downstack_profile::Ranking;
use downstack_words::{tr, tr_written};

use super::glossary::meaning;

const GAP: f32 = 0.45;
const HEADLINE_HEIGHT: f32 = 4.9;
const CARD_HEIGHT: f32 = 2.55;
pub(super) const CARDS: usize = 8;

pub(super) struct Results<'a> {
    pub finished: &'a FinishedGame,
    /// The card that was chosen to be explained.
    pub explained: Option<usize>,
    /// Those of the cards.
    pub ids: ClickIds,
    /// Whether a card under the mouse is explained instead.
    pub heeds_pointer: bool,
}

impl Results<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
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
