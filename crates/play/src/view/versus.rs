//! A round of a match on screen, live or replayed.

use std::fmt::Display;

use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle, extras, two_play_areas};
use downstack_core::{Match, Micros, Outcome, Side};
use downstack_kit::wording::{self, grouped};
use downstack_profile::FigureLevel;
use downstack_theme::Colour;
use downstack_words::tr;

use super::figures::Figure;
use super::{Aids, GameView, palette_level, panels};
use crate::Observer;
use crate::classic_figures::in_tetrises;
use crate::effects::{Callout, endings};

/// Of a score match, from the bottom up.
const SCORE_MARGIN: [Figure; 6] =
    [Figure::TetrisRate, Figure::Burn, Figure::Drought, Figure::Pace, Figure::Transition, Figure::TapRate];

/// All that goes into the picture of a round. Each pair has the first side first.
pub struct MatchView<'a> {
    /// The round.
    pub versus: &'a Match,
    /// Runs on after the round has ended.
    pub time: Micros,
    /// Who plays.
    pub names: [&'a str; 2],
    /// A few words under each name.
    pub captions: [&'a str; 2],
    /// The figures and effects.
    pub observers: [&'a Observer; 2],
    /// What the player wants shown.
    pub aids: Aids,
    /// The rounds that each side has won, and how many it needs. A replay is of one round, and has none.
    pub score: Option<([u32; 2], u32)>,
}

/// Why `side` lost a round that is over.
fn defeat(versus: &Match, side: Side) -> &'static str {
    match versus.game(side).ending() {
        _ if versus.outcome() == Some(Outcome::Forfeited(side)) => tr("round-forfeited"),
        _ if versus.is_for_score() => tr("round-outscored"),
        ending => ending.and_then(wording::loss).unwrap_or(tr("round-outpaced")),
    }
}

impl MatchView<'_> {
    /// `add` draws whatever else belongs to each side, in the cells of its well.
    pub fn draw(&self, canvas: &mut Canvas, add: impl Fn(&mut Canvas, Side, &PlayArea)) {
        two_play_areas(canvas, &self.side(Side::First).shown_rules(), |canvas, mut areas| {
            let is_stacked = areas[0].next.x == areas[1].next.x;
            for (side, area) in Side::BOTH.into_iter().zip(&mut areas) {
                self.draw_side(canvas, side, area);
                let is_on_the_right = side == Side::Second && !is_stacked;
                self.draw_name(canvas, side, area, is_on_the_right);
            }
            // Above the boxes between the wells, since a piece may be anywhere above a well.
            let (left, right) = if is_stacked {
                (areas[1].next.x, areas[1].next.right())
            } else {
                (areas[0].next.x, areas[1].margin.right())
            };
            self.draw_centre(canvas, Rect::new(left, areas[1].next.y - 2.85, right - left, 2.45));
            let first = self.side(Side::First);
            extras::set_level(canvas, palette_level(first.game));
            first.tell_backdrop(canvas);

            for (side, area) in Side::BOTH.into_iter().zip(&areas) {
                add(canvas, side, area);
            }
            for (side, area) in Side::BOTH.into_iter().zip(&areas) {
                let other = &areas[side.other().index()];
                let meter = Rect::new(other.margin.right(), other.margin.bottom() - 3.0, 0.5, 3.0);
                self.observers[side.index()].effects.draw_attacks(
                    canvas,
                    area,
                    meter,
                    self.time,
                    self.aids.strengths,
                );
                self.draw_verdict(canvas, side, area.grid.bounds());
            }
        });
    }

    /// When the picture next changes: the present itself while something is moving.
    pub fn next_change(&self) -> Option<Micros> {
        let is_ending =
            self.aids.strengths.endings > 0.0 && self.time < self.versus.now() + endings::CELEBRATION_LASTS;
        let change = |side: Side| match self.versus.outcome() {
            None => self.side(side).next_change(),
            Some(_) if is_ending => Some(self.time),
            Some(_) => self.side(side).next_bare_change(),
        };
        Side::BOTH.into_iter().filter_map(change).min()
    }

    /// Two lines on a plate across `well`.
    pub fn draw_banner(
        canvas: &mut Canvas,
        well: Rect,
        heading: impl Display,
        detail: impl Display,
        colour: Colour,
    ) {
        let plate = Rect::around(well.centre().offset(0.0, -2.0), well.width - 0.6, 3.6);
        canvas.in_front(|canvas| {
            canvas.glow(
                plate,
                0.3,
                0.9,
                colour.faded(0.4 * canvas.theme().effects.edge_light.get().min(1.0)),
            );
            canvas.outlined(plate, 0.3, canvas.theme().panel, colour);
        });
        let (style, width) = (TextStyle::Title.coloured(colour), plate.width - 0.6);
        canvas.text(heading, style.within(width), plate.centre().offset(0.0, -0.55));
        canvas.text(detail, TextStyle::Body.within(width), plate.centre().offset(0.0, 0.9));
    }

    fn side(&self, side: Side) -> GameView<'_> {
        GameView {
            title: self.names[side.index()],
            detail: self.captions[side.index()],
            task: "",
            game: self.versus.game(side),
            time: self.time,
            has_levels: false,
            observer: self.observers[side.index()],
            keys: None,
            aids: self.aids,
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, side: Side, area: &mut PlayArea) {
        let view = self.side(side);
        if !self.versus.is_for_score() {
            return view.draw_in_battle(canvas, area);
        }
        view.spring(canvas, area);
        view.draw_pieces(canvas, area, self.time);
        view.draw_effects(canvas, area, Callout::ScoreMatch);
        self.draw_scores(canvas, side, area);
    }

    /// Above a box and no wider.
    fn draw_name(&self, canvas: &mut Canvas, side: Side, area: &PlayArea, is_on_the_right: bool) {
        let (x, room) = (
            if is_on_the_right { area.next.x } else { area.margin.x } + 0.1,
            area.margin.width + if is_on_the_right { 0.0 } else { 0.25 },
        );
        let (caption, style) = (self.captions[side.index()], TextStyle::Caption.left());
        let [all, one_line] = [caption, "-"].map(|text| canvas.paragraph_height(text, style, room));
        let at = Point::new(x, area.next.y - 0.6 - (all - one_line).max(0.0));
        canvas.text(
            self.names[side.index()],
            TextStyle::Heading.sized(0.8).left().within(room),
            at.offset(0.0, -0.95),
        );
        canvas.paragraph(caption, style, at, room);
    }

    /// The rounds won, with a lamp for each that is needed, or else the time.
    fn draw_centre(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let (theme, figure) =
            (canvas.theme(), TextStyle::Figure.sized(1.3).weight(800).within(area.width - 0.6));
        let (label, at) = (area.centre().offset(0.0, -0.72), area.centre().offset(0.0, 0.33));
        let caption = TextStyle::Label.within(area.width - 0.2);
        let Some((wins, needed)) = self.score else {
            canvas.text(tr("round-clock"), caption, label);
            canvas.text(wording::clock(self.versus.now().max(Micros::ZERO), 0), figure, at);
            return;
        };
        canvas.text(tr!("round-first-to", needed), caption, label);
        let taken = canvas.text(format_args!("{} – {}", wins[0], wins[1]), figure, at);
        let pitch = ((area.width - taken.width - 1.6) / 2.0 / needed as f32).min(0.62);
        for (won, outward) in wins.into_iter().zip([-1.0, 1.0]).filter(|_| pitch > 0.25) {
            for round in 0..needed {
                let centre =
                    at.offset(outward * (taken.width / 2.0 + 0.45 + (round as f32 + 0.5) * pitch), 0.0);
                let colour = if round < won { theme.highlight } else { theme.edge };
                canvas.rect(Rect::around(centre, pitch * 0.66, pitch * 0.66), pitch, colour);
            }
        }
    }

    /// The score, and the lead in points and in the tetrises that the side behind needs.
    fn draw_scores(&self, canvas: &mut Canvas, side: Side, area: &PlayArea) {
        let (view, other) = (self.side(side), self.versus.game(side.other()));
        let (score, theme) = (view.game.score(), canvas.theme());
        let share = score as f32 / (score as f32 + other.score() as f32).max(1.0);
        let mut room = panels::draw_headline(canvas, area.status, tr("figure-score"), grouped(score), share);

        let (gap, is_behind) = (score.abs_diff(other.score()), score < other.score());
        let tetrises = in_tetrises(gap, if is_behind { view.game } else { other });
        let tetrises = (tetrises * 100.0).ceil() / 100.0;
        let (sign, colour) =
            if is_behind { ('−', theme.bad) } else { ('+', if gap > 0 { theme.good } else { theme.text }) };
        let style = TextStyle::Figure.sized(0.85).coloured(colour);
        let mut row = || room.cut_top(panels::FIGURE_PITCH);
        panels::draw_figure(canvas, row(), tr("round-lead"), format_args!("{sign}{}", grouped(gap)), style);
        panels::draw_figure(
            canvas,
            row(),
            tr("round-in-tetrises"),
            format_args!("{sign}{tetrises:.2}"),
            style,
        );
        let is_minimal = self.aids.figures == FigureLevel::Minimal;
        if !is_minimal {
            view.draw_controller(canvas, &mut room);
        }
        view.draw_status(canvas, room, &[Figure::Lines, Figure::Level]);
        view.draw_margin(canvas, area.margin, if is_minimal { &[] } else { &SCORE_MARGIN });
    }

    fn draw_verdict(&self, canvas: &mut Canvas, side: Side, well: Rect) {
        let (theme, Some(outcome)) = (canvas.theme(), self.versus.outcome()) else { return };
        let (heading, detail, colour) = match outcome.winner() {
            Some(winner) if winner == side => (tr("round-winner"), self.names[side.index()], theme.good),
            Some(_) => (tr("round-defeated"), defeat(self.versus, side), theme.bad),
            None => (tr("round-draw"), defeat(self.versus, side), theme.highlight),
        };
        if outcome.winner() == Some(side) {
            endings::draw_confetti(canvas, well, self.time - self.versus.now(), self.aids.strengths.endings);
        }
        Self::draw_banner(canvas, well, heading, detail, colour);
    }
}
