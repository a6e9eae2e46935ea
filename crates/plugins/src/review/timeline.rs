//! The band under a review: accuracy through the game, with a mark for each mistake and delay.

use downstack_bot::review::{Delay, Grade, Review};
use downstack_canvas::{Canvas, Point, Rect, TextStyle};
use downstack_core::Micros;
use downstack_kit::Input;
use downstack_kit::widgets::{Slider, draw_curve};
use downstack_kit::wording::{clock, seconds};
use downstack_theme::{Colour, Theme};
use downstack_words::tr;

use super::panels::colour_of;

pub(super) const HEIGHT: f32 = 3.0;
const SLICES: usize = 160;
/// How much of the curve each piece decides.
const SMOOTHING: f32 = 0.35;
/// The accuracy at the bottom of the graph, unless the curve goes lower.
const HIGHEST_FLOOR: f32 = 60.0;
const DELAYS: [&str; 4] =
    ["review-delay-finesse", "review-delay-stall", "review-delay-burn", "review-delay-drought"];

/// A game of any length takes the same few hundred shapes.
pub(super) struct Timeline {
    slider: Slider,
    length: Micros,
    slices: Vec<Slice>,
}

#[derive(Clone, Copy, Default)]
struct Slice {
    accuracy: f32,
    worst: Option<Grade>,
    /// In the order of [`DELAYS`].
    delays: [bool; 4],
}

impl Timeline {
    pub fn new(review: &Review) -> Self {
        let length = review
            .pieces
            .last()
            .map_or(Micros::ZERO, |last| last.played.locked_at)
            .max(Micros::from_millis(1));
        let (mut pieces, mut accuracy) = (review.pieces.iter().peekable(), 100.0);
        let slice = |index: usize| {
            let mut slice = Slice::default();
            let is_due = |at: Micros| at.as_micros() * SLICES as i64 <= length.as_micros() * index as i64;
            while let Some(piece) = pieces.next_if(|piece| is_due(piece.played.locked_at)) {
                accuracy += SMOOTHING * (piece.assessment.accuracy() - accuracy);
                slice.worst =
                    slice.worst.max(piece.assessment.mistake.as_ref().map(|_| piece.assessment.grade));
                piece.delays.iter().for_each(|delay| slice.delays[kind_of(delay)] = true);
            }
            Slice { accuracy, ..slice }
        };
        Self { slider: Slider::default(), length, slices: (0..=SLICES).map(slice).collect() }
    }

    /// The piece nearest to where `input` is a click.
    pub fn clicked(&self, input: Input, review: &Review) -> Option<usize> {
        let time = seconds(self.length) * self.slider.clicked(input)?;
        let distance = |&index: &usize| (seconds(review.pieces[index].played.locked_at) - time).abs();
        (0..review.pieces.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, time: Micros) {
        canvas.panel(area);
        let (theme, mut graph) = (canvas.theme(), area.inset(0.6, 0.15));
        let mut words = graph.cut_top(0.7);
        self.slider.catch_clicks(canvas, graph);
        let lane = graph.cut_bottom(0.6);
        let taken = canvas.text(clock(time, 1), TextStyle::Figure.sized(0.5).right(), words.right_middle());
        let style = TextStyle::Label.left().within((words.width - taken.width) / DELAYS.len() as f32 - 0.9);
        for (kind, name) in
            DELAYS.iter().enumerate().filter(|&(kind, _)| self.slices.iter().any(|it| it.delays[kind]))
        {
            canvas.rect(
                Rect::around(words.cut_left(0.4).left_middle().offset(0.1, 0.0), 0.12, 0.3),
                0.0,
                delay_colour(kind, theme),
            );
            words.cut_left(canvas.text(tr(name), style, words.left_middle()).width + 0.5);
        }
        let floor = self.slices.iter().map(|slice| slice.accuracy).fold(HIGHEST_FLOOR, f32::min);
        let place = |(index, slice): (usize, &Slice)| {
            Point::new(
                graph.x + graph.width * index as f32 / SLICES as f32,
                graph.bottom() - graph.height * (slice.accuracy - floor) / (100.0 - floor),
            )
        };
        let points = self.slices.iter().enumerate().map(place);
        draw_curve(canvas, points.clone(), graph.bottom(), theme.accent);
        for (at, slice) in points.zip(&self.slices) {
            if let Some(grade) = slice.worst {
                canvas.rect(Rect::around(at, 0.32, 0.32), 0.16, colour_of(grade, theme));
            }
            for kind in (0..DELAYS.len()).filter(|&kind| slice.delays[kind]) {
                let tick = Rect::new(at.x - 0.05, lane.y + 0.08 + 0.26 * (kind % 2) as f32, 0.1, 0.22);
                canvas.rect(tick, 0.0, delay_colour(kind, theme));
            }
        }
        let x = graph.x + graph.width * (seconds(time) / seconds(self.length)).clamp(0.0, 1.0);
        canvas.rect(Rect::new(x - 0.03, graph.y, 0.06, graph.height + lane.height), 0.0, theme.text);
    }
}

fn kind_of(delay: &Delay) -> usize {
    match delay {
        Delay::Finesse { .. } => 0,
        Delay::Stall { .. } => 1,
        Delay::Burn { .. } => 2,
        Delay::Drought { .. } => 3,
    }
}

fn delay_colour(kind: usize, theme: &Theme) -> Colour {
    [theme.accent, theme.text, theme.highlight, theme.good][kind]
}
