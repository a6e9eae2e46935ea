use downstack_canvas::{Canvas, Point, Rect, TextStyle, extras};
use downstack_core::Micros;
use downstack_profile::Ranking;
use downstack_theme::Colour;

use crate::wording::{clock, grouped};

/// A rate over the time of a game, in a panel with labelled axes.
pub struct Graph<'a> {
    /// What the rate is.
    pub title: &'a str,
    /// Seconds and value, in time order.
    pub points: &'a [(f32, f32)],
}

impl Graph<'_> {
    /// Draws it, panel and all, in `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, ticks) = (canvas.theme(), TextStyle::Caption.sized(0.42));
        canvas.panel(area);
        let mut plot = area.inset(0.65, 0.35);
        canvas.text(self.title, TextStyle::Label.left(), plot.cut_top(1.0).left_middle());
        plot.cut_top(0.5);
        let time_axis = plot.cut_bottom(1.0).centre().y + 0.15;
        plot.cut_left(1.0);
        plot.cut_right(0.2);

        let (end, peak) = self
            .points
            .iter()
            .fold((1.0_f32, 1.0_f32), |most, point| (most.0.max(point.0), most.1.max(point.1)));
        let value_step = (peak / (plot.height / 1.3).max(1.0).floor()).ceil();
        let top = (peak / value_step).ceil() * value_step;
        let place = |(time, value): (f32, f32)| {
            Point::new(plot.x + plot.width * time / end, plot.bottom() - plot.height * value / top)
        };

        for value in (0..=top as u32).step_by(value_step as usize) {
            let at = place((0.0, value as f32));
            extras::rule(canvas, at, plot.width, theme.edge.faded(0.45));
            canvas.text(value, ticks.right(), at.offset(-0.45, 0.0));
        }
        for seconds in (0..=end as i64).step_by(time_step(end * 3.2 / plot.width)) {
            canvas.text(
                clock(Micros::from_secs(seconds), 0),
                ticks,
                Point::new(place((seconds as f32, 0.0)).x, time_axis),
            );
        }
        draw_curve(canvas, self.points.iter().copied().map(place), plot.bottom(), theme.accent);
    }
}

/// The first round number of seconds that is at least `least`.
fn time_step(least: f32) -> usize {
    let round = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];
    round.into_iter().find(|&step| step as f32 >= least).unwrap_or((least / 3600.0).ceil() as usize * 3600)
}

/// Results from game to game, spread over the height of `area` between the least and the most.
pub fn draw_trend(canvas: &mut Canvas, mut area: Rect, results: &[f32], ranking: Ranking) {
    let (theme, scale) = (canvas.theme(), area.cut_left(2.0));
    for share in [0.0, 0.5, 1.0] {
        extras::rule(
            canvas,
            area.top_left().offset(0.0, area.height * share),
            area.width,
            theme.edge.faded(0.45),
        );
    }
    let (least, most) = results
        .iter()
        .fold((f32::MAX, f32::MIN), |(least, most), &result| (least.min(result), most.max(result)));
    let height_of =
        |result: f32| if most > least { 0.15 + 0.75 * (result - least) / (most - least) } else { 0.5 };
    // With no results there is no label, and with equal ones there is one.
    for value in [(least <= most).then_some(least), (least < most).then_some(most)].into_iter().flatten() {
        let (style, at) = (
            TextStyle::Caption.sized(0.42).left().within(1.9),
            Point::new(scale.x, scale.bottom() - scale.height * height_of(value)),
        );
        match ranking {
            Ranking::Time | Ranking::Survival => {
                canvas.text(clock(Micros::from_millis((value * 1e3) as i64), 1), style, at)
            }
            _ => canvas.text(grouped(value as u64), style, at),
        };
    }
    let place = |(index, result): (usize, &f32)| {
        Point::new(
            area.x + area.width * index as f32 / (results.len() - 1).max(1) as f32,
            area.bottom() - area.height * height_of(*result),
        )
    };
    let mut points = results.iter().enumerate().map(place);
    draw_curve(canvas, points.clone(), area.bottom(), theme.accent);
    if let Some(latest) = points.next_back() {
        canvas.line(latest, latest, 0.28, theme.accent);
    }
}

/// Joins `points` with a line, and shades from it down to `floor`.
pub fn draw_curve(
    canvas: &mut Canvas,
    points: impl Iterator<Item = Point> + Clone,
    floor: f32,
    colour: Colour,
) {
    let segments = points.clone().zip(points.skip(1));
    for (from, to) in segments.clone() {
        extras::area_under(canvas, from, to, floor, colour.faded(0.1));
    }
    for (from, to) in segments {
        canvas.line(from, to, 0.065, colour);
    }
}
