//! Where the figures go.

use std::fmt::Display;

use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle};
use downstack_core::{Micros, PieceKind, RuleSet};
use downstack_kit::widgets::draw_curve;
use downstack_profile::FigureLevel;
use downstack_theme::{Colour, Theme};
use downstack_words::{tr, tr_written};

use super::choice_of_figures::Placed;
use super::figures::Figure;
use super::{GameView, draw_key_lamps};
use crate::pace::Pace;

pub(super) const PADDING: f32 = 0.55;
pub(super) const FIGURE_PITCH: f32 = 2.25;
/// The top of the margin belongs to the action text.
const CALLOUT_HEIGHT: f32 = 5.6;
const ASIDE_WIDTH: f32 = 5.8;
/// A wait for an I that classic players call a drought.
const LONG_DROUGHT: u32 = 13;

pub(super) fn draw_box_label(canvas: &mut Canvas, area: Rect, label: &str) {
    canvas.text(
        label,
        TextStyle::Label.left().within(area.width - 0.8),
        area.top_left().offset(PADDING, 0.7),
    );
}

/// A large figure over a bar, at the top of the box at `area`. Returns the room that is left in it.
pub(super) fn draw_headline(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    value: impl Display,
    progress: f32,
) -> Rect {
    let (theme, mut inside) = (canvas.theme(), area.inset(PADDING, 0.0));
    let top = inside.cut_top(3.75);
    draw_box_label(canvas, area, label);
    let style = TextStyle::Figure.sized(1.5).weight(700).left().within(top.width);
    canvas.text(value, style, top.top_left().offset(0.0, 1.95));
    canvas.in_front(|canvas| {
        let bar = Rect::new(top.x, top.y + 3.05, top.width, 0.14);
        canvas.rect(bar, 0.07, track_colour(theme));
        canvas.rect(Rect { width: bar.width * progress.clamp(0.0, 1.0), ..bar }, 0.07, theme.accent);
    });
    inside
}

/// A label over a value, from the left of `place`.
pub(super) fn draw_figure(
    canvas: &mut Canvas,
    place: Rect,
    label: &str,
    value: impl Display,
    style: TextStyle,
) {
    canvas.text(label, TextStyle::Label.left().within(place.width), place.top_left().offset(0.0, 0.6));
    canvas.text(value, style.left().within(place.width), place.top_left().offset(0.0, 1.55));
}

/// Whether `label` needs to shrink no more than a little for `width`.
fn fits(canvas: &mut Canvas, label: &str, width: f32) -> bool {
    canvas.text_width(label, TextStyle::Label.sized(0.38)) <= width
}

/// The empty part of a bar. An edge that stands far out from the background is toned down, or it would look full.
fn track_colour(theme: &Theme) -> Colour {
    const MOST_APART: f32 = 60.0;
    let (edge, ground) = (theme.edge.to_rgba(), theme.background.to_rgba());
    let apart =
        (0..3).map(|channel| f32::from(edge[channel].abs_diff(ground[channel]))).fold(MOST_APART, f32::max);
    theme.edge.faded(MOST_APART / apart)
}

impl GameView<'_> {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas, area: &PlayArea) {
        let (Placed { status, margin, aside }, level) = (self.figures(canvas.theme()), self.aids.figures);
        let mut room = self.draw_goal(canvas, area.status);
        if level != FigureLevel::Minimal {
            self.draw_controller(canvas, &mut room);
        }
        self.draw_status(canvas, room, &status);
        let mut room = self.draw_margin(canvas, area.margin, &margin);
        if !self.task.is_empty() {
            self.draw_task(canvas, area);
        } else if self.game.rules().rule_set() == RuleSet::Nes && level != FigureLevel::Minimal {
            room.cut_top(CALLOUT_HEIGHT);
            room.cut_bottom(0.3);
            self.draw_piece_counts(canvas, room);
        }

        let (x, height) = (area.status.right() + 0.5, area.status.bottom() - area.next.y);
        let place = Rect::new(x, area.next.y, ASIDE_WIDTH.min(canvas.bounds().right() - x - 0.3), height);
        if level == FigureLevel::Full && place.width > 3.4 {
            self.draw_aside(canvas, place, &aside);
        }
    }

    /// Figures from the top of `room` down. Returns the room that is left.
    pub(super) fn draw_status(&self, canvas: &mut Canvas, mut room: Rect, figures: &[Figure]) -> Rect {
        let rows = (room.height / FIGURE_PITCH) as usize;
        let half = (room.width - 0.2) / 2.0;
        let mut has_room = |&figure: &Figure| {
            let label = self.label(canvas, figure, half);
            fits(canvas, label, half)
        };
        let columns =
            if figures.len() > rows && half > 2.8 && figures.iter().take(2 * rows).all(&mut has_room) {
                2
            } else {
                1
            };
        for row in figures.chunks(columns).take(rows) {
            for (place, &figure) in room.cut_top(FIGURE_PITCH).columns(columns, 0.2).zip(row) {
                let label = self.label(canvas, figure, place.width);
                let style = self.style(canvas, figure).sized(if columns > 1 { 0.72 } else { 0.85 });
                draw_figure(canvas, place, label, self.value(figure), style);
            }
        }
        room
    }

    /// Under rules that have an auto-shift counter, cuts room for it and the buttons from the bottom of `above`.
    pub(super) fn draw_controller(&self, canvas: &mut Canvas, above: &mut Rect) {
        let (theme, Some((charge, full))) = (canvas.theme(), self.game.shift_charge()) else { return };
        let mut room = above.cut_bottom(2.9);
        let mut row = room.cut_top(0.9);
        let label =
            canvas.text(tr("play-das"), TextStyle::Label.left().within(row.width / 2.0), row.left_middle());
        row.cut_left((label.width + 0.1).max(1.4));
        canvas.text(charge, TextStyle::Figure.sized(0.5).right(), row.cut_right(0.9).right_middle());
        canvas.in_front(|canvas| {
            // From here up, the next piece loses no time.
            let colour =
                if u32::from(charge) * 8 >= u32::from(full) * 5 { theme.good } else { theme.highlight };
            let bar = row.inset(0.0, 0.33);
            canvas.rect(bar, 0.05, track_colour(theme));
            canvas.rect(Rect { width: bar.width * f32::from(charge) / f32::from(full), ..bar }, 0.05, colour);
            draw_key_lamps(canvas, &mut room, self.game);
        });
    }

    /// Left of the well, under the room for action text.
    fn draw_task(&self, canvas: &mut Canvas, area: &PlayArea) {
        let width = (area.margin.right() - 0.3).min(6.4);
        let style = TextStyle::Body.sized(if width > 5.5 { 0.54 } else { 0.45 }).right();
        let at = Point::new(area.margin.right(), area.margin.y + CALLOUT_HEIGHT + 0.4);
        canvas.text(
            tr("play-task"),
            TextStyle::Label.right().within(width).coloured(canvas.theme().accent),
            at,
        );
        canvas.paragraph(tr_written(self.task), style, at.offset(0.0, 0.8), width);
    }

    /// A panel of figures from the bottom of `room` up. Returns the room that is left.
    pub(super) fn draw_margin(&self, canvas: &mut Canvas, mut room: Rect, figures: &[Figure]) -> Rect {
        let count = figures.len().min(((room.height - CALLOUT_HEIGHT - 0.3) / FIGURE_PITCH) as usize);
        if count > 0 {
            let panel = room.cut_bottom(count as f32 * FIGURE_PITCH + 0.3);
            canvas.panel(panel);
            let mut inside = panel.inset(0.4, 0.15);
            for &figure in &figures[..count] {
                let (row, label) =
                    (inside.cut_bottom(FIGURE_PITCH), self.label(canvas, figure, inside.width));
                let (corner, style) = (Point::new(row.right(), row.y), self.style(canvas, figure).right());
                canvas.text(label, TextStyle::Label.right().within(row.width), corner.offset(0.0, 0.6));
                canvas.text(self.value(figure), style.within(row.width), corner.offset(0.0, 1.55));
            }
        }
        room
    }

    fn label(&self, canvas: &mut Canvas, figure: Figure, width: f32) -> &'static str {
        let label = figure.label(self.game.rules().rule_set());
        figure.abbreviation().filter(|_| !fits(canvas, label, width)).unwrap_or(label)
    }

    fn style(&self, canvas: &Canvas, figure: Figure) -> TextStyle {
        let theme = canvas.theme();
        TextStyle::Figure.coloured(match (figure, self.pace().and_then(Pace::lead)) {
            (Figure::Lead, Some(lead)) => lead.colour(theme),
            (Figure::Drought, _) if self.observer.statistics.drought >= LONG_DROUGHT => theme.bad,
            (Figure::Grade, _) => theme.highlight,
            _ => theme.text,
        })
    }

    /// Returns the room that is left in the box.
    fn draw_goal(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (figure, progress) = self.headline();
        let room = draw_headline(
            canvas,
            area,
            figure.label(self.game.rules().rule_set()),
            self.value(figure),
            progress,
        );
        if let Some(stop) = self.game.level_stop().filter(|_| figure == Figure::Level) {
            canvas.text(
                tr!("play-level-stop", stop),
                TextStyle::Caption.right().within(room.width),
                Point::new(room.right(), area.y + 3.6),
            );
        }
        room
    }

    fn draw_piece_counts(&self, canvas: &mut Canvas, mut room: Rect) {
        use PieceKind::{I, J, L, O, S, T, Z};
        let pitch = ((room.height - 1.3) / 7.0).min(1.5);
        let panel = room.cut_bottom(7.0 * pitch + 1.3);
        canvas.panel(panel);
        let mut room = panel.inset(0.4, 0.2);
        for kind in [I, L, S, O, Z, J, T] {
            let row = room.cut_bottom(pitch);
            let count = self.observer.statistics.pieces[kind as usize]
                + u32::from(self.game.active().is_some_and(|piece| piece.kind() == kind));
            let shape = self.game.rules().spawn_shape(kind);
            canvas.blocks(&shape, row.left_middle().offset(1.0, 0.0), (pitch / 2.6).min(0.48), kind);
            canvas.text(count, TextStyle::Figure.sized(0.7).right().within(1.7), row.right_middle());
        }
        canvas.text(tr("play-dealt"), TextStyle::Label.right().within(room.width), room.right_middle());
    }

    /// A panel with more figures, the clears so far and a graph of speed.
    fn draw_aside(&self, canvas: &mut Canvas, area: Rect, figures: &[Figure]) {
        canvas.panel(area);
        let mut room = area.inset(PADDING, 0.1);
        room.cut_bottom(0.45);
        let graph = room.cut_bottom(2.0);
        canvas.text(
            tr("play-speed"),
            TextStyle::Label.left().within(room.width),
            room.cut_bottom(1.0).left_middle(),
        );
        // Whole seconds only: a graph that crept with every tenth would catch the eye.
        let end = self.game.now().as_micros() / 1_000_000;
        if end >= 2 {
            let speeds = self.observer.statistics.speed_until(Micros::from_secs(end));
            let peak = speeds.clone().fold(0.1, |peak, (_, speed)| speed.max(peak));
            let place = |(time, speed): (f32, f32)| {
                Point::new(
                    graph.x + graph.width * time / end as f32,
                    graph.bottom() - graph.height * speed / peak,
                )
            };
            draw_curve(canvas, speeds.map(place), graph.bottom(), canvas.theme().accent);
        }
        room.cut_bottom(0.2);
        let (tallies, rule_set) = (self.observer.statistics.tallies, self.game.rules().rule_set());
        let mut rows = room.cut_bottom(0.8 * tallies.rows(rule_set).count() as f32);
        for (name, count) in tallies.rows(rule_set) {
            let row = rows.cut_top(0.8);
            canvas.text(name, TextStyle::Caption.left().within(row.width - 0.8), row.left_middle());
            canvas.text(count, TextStyle::Figure.sized(0.5).right(), row.right_middle());
        }
        canvas.text(
            tr("play-clears"),
            TextStyle::Label.left().within(room.width),
            room.cut_bottom(0.9).left_middle(),
        );
        self.draw_status(canvas, room, figures);
    }
}
