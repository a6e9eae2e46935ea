//! A round of a match on screen, live or replayed.

use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle, extras, two_play_areas};
use downstack_core::{Ending, Game, Match, Micros, Outcome, Side};
use downstack_kit::wording::{self, grouped};
use downstack_theme::Colour;

use super::figures::Figure;
use super::{Aids, GameView, panels};
use crate::Observer;
use crate::classic_figures::in_tetrises;

/// From the bottom up.
const MARGIN: [Figure; 4] = [Figure::Speed, Figure::AttackPerPiece, Figure::AttackPerMinute, Figure::Attack];
const METER_WIDTH: f32 = 0.3;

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
pub fn defeat(versus: &Match, side: Side) -> &'static str {
    match versus.game(side).ending() {
        _ if versus.outcome() == Some(Outcome::Forfeited(side)) => "Forfeited",
        _ if versus.is_for_score() => "Outscored",
        Some(Ending::BlockOut) => "Blocked out",
        Some(Ending::LockOut) => "Locked out",
        Some(Ending::GarbagePush) => "Pushed out by garbage",
        Some(Ending::TopOut) => "Topped out",
        Some(Ending::Failed(failure)) => wording::failure(failure),
        _ => "Outpaced",
    }
}

impl MatchView<'_> {
    /// `add` draws whatever else belongs to each side, in the cells of its well.
    pub fn draw(&self, canvas: &mut Canvas, add: impl Fn(&mut Canvas, Side, &PlayArea)) {
        two_play_areas(canvas, &self.side(Side::First).shown_rules(), |canvas, areas| {
            for (side, area) in Side::BOTH.into_iter().zip(&areas) {
                self.draw_side(canvas, side, area);
            }
            for (side, area) in Side::BOTH.into_iter().zip(&areas) {
                add(canvas, side, area);
            }
            for (side, area) in Side::BOTH.into_iter().zip(&areas) {
                self.draw_verdict(canvas, side, area.grid.bounds());
            }
        });
    }

    /// When the picture next changes: the present itself while something is moving.
    pub fn next_change(&self) -> Option<Micros> {
        let change = |side: Side| match self.versus.outcome() {
            None => self.side(side).next_change(),
            Some(_) => self.observers[side.index()].effects.next_change(self.time, self.aids.strengths),
        };
        Side::BOTH.into_iter().filter_map(change).min()
    }

    /// Two lines on a plate across `well`.
    pub fn draw_banner(canvas: &mut Canvas, well: Rect, heading: &str, detail: &str, colour: Colour) {
        let plate = Rect::around(well.centre().offset(0.0, -2.0), well.width - 0.6, 3.6);
        canvas.in_front(|canvas| canvas.outlined(plate, 0.3, canvas.theme().panel, colour));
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

    fn draw_side(&self, canvas: &mut Canvas, side: Side, area: &PlayArea) {
        let view = self.side(side);
        view.draw_pieces(canvas, area);

        // Above the hold box and no wider, since a piece may be anywhere above the well.
        let (x, style) = (area.margin.x + 0.1, TextStyle::Caption.left());
        let room = area.grid.bounds().x - x - 0.15;
        let [all, one_line] = [view.detail, "-"].map(|text| canvas.paragraph_height(text, style, room));
        let at = Point::new(x, area.next.y - 0.6 - (all - one_line).max(0.0));
        canvas.text(view.title, TextStyle::Heading.sized(0.8).left().within(room), at.offset(0.0, -0.95));
        canvas.paragraph(view.detail, style, at, room);

        if self.versus.is_for_score() {
            self.draw_scores(canvas, side, area);
            return view.observer.effects.draw(canvas, area, view.game, self.time, self.aids.strengths, true);
        }
        draw_meter(canvas, area, view.game, 0.12, METER_WIDTH);
        let room = match self.score {
            Some((wins, needed)) => {
                let won = wins[side.index()];
                let score = format_args!("{won} / {needed}");
                panels::draw_headline(canvas, area.status, "Wins", score, won as f32 / needed as f32)
            }
            None => view.draw_status(canvas, area.status.inset(panels::PADDING, 0.1), &[Figure::Lines]),
        };
        view.draw_status(canvas, room, &[Figure::Time]);
        let mut area = *area;
        area.margin.cut_right(METER_WIDTH);
        view.draw_margin(canvas, area.margin, &MARGIN);
        view.observer.effects.draw(canvas, &area, view.game, self.time, self.aids.strengths, true);
    }

    /// The score, and the lead in points and in the tetrises that the side behind needs.
    fn draw_scores(&self, canvas: &mut Canvas, side: Side, area: &PlayArea) {
        let (view, other) = (self.side(side), self.versus.game(side.other()));
        let (score, theme) = (view.game.score(), canvas.theme());
        let share = score as f32 / (score as f32 + other.score() as f32).max(1.0);
        let mut room = panels::draw_headline(canvas, area.status, "Score", grouped(score), share);

        let (gap, is_behind) = (score.abs_diff(other.score()), score < other.score());
        let tetrises = in_tetrises(gap, if is_behind { view.game } else { other });
        let tetrises = (tetrises * 100.0).ceil() / 100.0;
        let (sign, colour) =
            if is_behind { ('−', theme.bad) } else { ('+', if gap > 0 { theme.good } else { theme.text }) };
        let style = TextStyle::Figure.sized(0.85).coloured(colour);
        let mut row = || room.cut_top(panels::FIGURE_PITCH);
        panels::draw_figure(canvas, row(), "Lead", format_args!("{sign}{}", grouped(gap)), style);
        panels::draw_figure(canvas, row(), "In tetrises", format_args!("{sign}{tetrises:.2}"), style);
        if let Some((wins, needed)) = self.score {
            let wins = format_args!("{} / {needed}", wins[side.index()]);
            panels::draw_figure(canvas, row(), "Wins", wins, TextStyle::Figure.sized(0.85));
        }
        view.draw_status(canvas, room, &[Figure::Lines, Figure::Level]);
        view.draw_margin(
            canvas,
            area.margin,
            &[Figure::TetrisRate, Figure::Burn, Figure::Drought, Figure::Pace],
        );
    }

    fn draw_verdict(&self, canvas: &mut Canvas, side: Side, well: Rect) {
        let (theme, Some(outcome)) = (canvas.theme(), self.versus.outcome()) else { return };
        let (heading, detail, colour) = match outcome.winner() {
            Some(winner) if winner == side => ("Winner", self.names[side.index()], theme.good),
            Some(_) => ("Defeated", defeat(self.versus, side), theme.bad),
            None => ("Draw", defeat(self.versus, side), theme.highlight),
        };
        Self::draw_banner(canvas, well, heading, detail, colour);
    }
}

/// A notch for each row on its way, left of the well: solid if the next lock lets it in, and hollow if it waits.
pub(super) fn draw_meter(canvas: &mut Canvas, area: &PlayArea, game: &Game, gap: f32, width: f32) {
    let (theme, well) = (canvas.theme(), area.grid.bounds());
    let (x, width) = (extras::snap(canvas, area.margin.right() + gap), extras::snap(canvas, width));
    let mut track = Rect { x, width, ..well };
    canvas.rect(track, 0.1, theme.edge.faded(0.35));
    for row in 0..game.queued_garbage().min(well.height.round() as u64) {
        let notch = track.cut_bottom(1.0).inset(0.0, 0.05);
        if row < game.ready_garbage() {
            canvas.rect(notch, 0.08, theme.bad);
        } else {
            canvas.outlined(notch, 0.08, theme.highlight.faded(0.4), theme.highlight);
        }
    }
}
