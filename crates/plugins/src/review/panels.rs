//! The words and figures beside a reviewed board.

use std::fmt::{self, Display};

use downstack_bot::review::{Delay, Grade, HabitCost, Review, ReviewedPiece, Split};
use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Goal, Micros, Step};
use downstack_kit::Nav;
use downstack_kit::widgets::draw_button_for;
use downstack_kit::wording::{Lead, clock, grouped, seconds};
use downstack_theme::{Colour, Theme};
use downstack_words::tr;

const PADDING: f32 = 0.7;
const GRADE_NAMES: [&str; 4] =
    ["review-grade-best", "review-grade-fine", "review-grade-slip", "review-grade-blunder"];
const GRADE_LABELS: [&str; 4] =
    ["review-count-best", "review-count-fine", "review-count-slips", "review-count-blunders"];
const HABITS_SHOWN: usize = 3;

pub(super) fn colour_of(grade: Grade, theme: &Theme) -> Colour {
    [theme.good, theme.dim, theme.highlight, theme.bad][grade as usize]
}

pub(super) fn name_of(grade: Grade) -> &'static str {
    tr(GRADE_NAMES[grade as usize])
}

pub(super) fn draw_accuracy(canvas: &mut Canvas, area: Rect, review: &Review) {
    canvas.panel(area);
    let (theme, mut inside) = (canvas.theme(), area.inset(PADDING, 0.0));
    let is_wide = inside.width > 12.5;
    let figure = inside.cut_left(if is_wide { 4.7 } else { 3.1 });
    canvas.text(
        tr("review-accuracy"),
        TextStyle::Label.left().within(figure.width - 0.1),
        figure.top_left().offset(0.0, 0.75),
    );
    let style = TextStyle::Hero.sized(if is_wide { 1.7 } else { 1.1 }).left().within(figure.width - 0.3);
    canvas.text(format_args!("{:.0}%", review.accuracy()), style, figure.top_left().offset(0.0, 2.0));
    // Without room for all four, the mistakes matter most.
    let grades = &Grade::ALL[if is_wide { 0 } else { 2 }..];
    let needs = |canvas: &mut Canvas, grade: Grade| {
        canvas.text_width(tr(GRADE_LABELS[grade as usize]), TextStyle::Label).max(1.4) + 0.3
    };
    let scale = inside.width / grades.iter().map(|&grade| needs(canvas, grade)).sum::<f32>();
    for &grade in grades {
        let place = inside.cut_left(needs(canvas, grade) * scale);
        let label = TextStyle::Label.left().within(place.width - 0.2);
        canvas.text(tr(GRADE_LABELS[grade as usize]), label, place.top_left().offset(0.0, 0.75));
        let style = TextStyle::Figure.sized(0.9).weight(700).coloured(colour_of(grade, theme)).left();
        canvas.text(review.count(grade), style.within(place.width - 0.1), place.top_left().offset(0.0, 2.0));
    }
}

/// A panel of a heading, a sentence and some smaller ones, over up to two buttons.
pub(super) struct Card<'a> {
    pub heading: &'a dyn Display,
    pub colour: Colour,
    pub sentence: &'a str,
    pub notes: &'a [String],
    pub buttons: &'a [(&'a str, Nav)],
}

impl Card<'_> {
    /// Returns the room that is left.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.theme();
        canvas.outlined(
            area,
            theme.boxes.panel_radius.get(),
            theme.panel,
            theme.panel.mix(self.colour, 0.55),
        );
        let mut inside = area.inset(PADDING, 0.3);
        let style = TextStyle::Label.weight(700).coloured(self.colour).left().within(inside.width);
        canvas.text(self.heading, style, inside.cut_top(0.95).left_middle());
        if !self.buttons.is_empty() {
            let row =
                Rect { width: inside.width.min(5.6 * self.buttons.len() as f32), ..inside.cut_bottom(1.4) };
            for (place, &(label, nav)) in
                row.inset(0.0, 0.14).columns(self.buttons.len(), 0.3).zip(self.buttons)
            {
                draw_button_for(canvas, place, label, nav);
            }
        }
        for (text, style) in self.paragraphs(inside.width) {
            let height = canvas.paragraph_height(text, style, inside.width);
            if height <= inside.height + 0.1 {
                canvas.paragraph(text, style, inside.top_left().offset(0.0, 0.4), inside.width);
                inside.cut_top(height + 0.1);
            }
        }
        inside
    }

    /// The least that leaves nothing out, with buttons.
    pub fn height(&self, canvas: &mut Canvas, width: f32) -> f32 {
        const HEADING_AND_BUTTONS: f32 = 2.8;
        let width = width - 2.0 * PADDING;
        let heights =
            self.paragraphs(width).map(|(text, style)| canvas.paragraph_height(text, style, width) + 0.1);
        HEADING_AND_BUTTONS + heights.sum::<f32>()
    }

    fn paragraphs(&self, width: f32) -> impl Iterator<Item = (&str, TextStyle)> {
        let size = if width > 12.0 { 0.62 } else { 0.5 };
        let notes = self.notes.iter().map(|note| (note.as_str(), TextStyle::Caption.sized(0.5).left()));
        [(self.sentence, TextStyle::Body.sized(size).weight(600).left())].into_iter().chain(notes)
    }
}

/// What there is to say of a piece besides its grade.
pub(super) fn notes_on(piece: &ReviewedPiece) -> Vec<String> {
    let better = piece.assessment.mistake.as_ref().and_then(|mistake| mistake.line.first()).map(|choice| {
        let piece = choice.placement.kind().letter();
        match choice.hold {
            true => tr!("review-better-hold", piece).to_string(),
            false => tr!("review-better-place", piece).to_string(),
        }
    });
    let delay = |delay: &Delay| match *delay {
        Delay::Finesse { inputs, ref shortest, .. } => {
            let keys = shortest.iter().map(|&step| key_words(step).to_owned());
            let keys =
                keys.reduce(|list, key| tr!("review-key-list", list, key).to_string()).unwrap_or_default();
            tr!("review-extra-keys", count = inputs, fewest = shortest.len() - 1, keys = keys).to_string()
        }
        Delay::Stall { lost } => tr!("review-stall", time = in_seconds(lost)).to_string(),
        Delay::Burn { rows } => tr!("review-burn", count = rows).to_string(),
        Delay::Drought { pieces } => tr!("review-drought", count = pieces).to_string(),
    };
    better.into_iter().chain(piece.delays.iter().map(delay)).collect()
}

fn in_seconds(time: Micros) -> impl Display {
    let number = fmt::from_fn(move |out| write!(out, "{:.1}", seconds(time)));
    tr!("review-seconds", number)
}

fn key_words(step: Step) -> &'static str {
    match step {
        Step::Left => tr("review-key-left"),
        Step::Right => tr("review-key-right"),
        Step::FarLeft => tr("review-key-far-left"),
        Step::FarRight => tr("review-key-far-right"),
        Step::Clockwise => tr("review-key-clockwise"),
        Step::Anticlockwise => tr("review-key-anticlockwise"),
        Step::HalfTurn => "180°",
        Step::Down | Step::FarDown => tr("review-key-soft-drop"),
        _ => tr("review-key-drop"),
    }
}

/// The dearest habits, a row each, under `title`.
pub(crate) fn draw_habits(canvas: &mut Canvas, mut area: Rect, title: impl Display, habits: &[HabitCost]) {
    canvas.text(title, TextStyle::Label.left().within(area.width), area.cut_top(0.95).left_middle());
    let pitch = (area.height / HABITS_SHOWN as f32).min(1.25);
    if habits.is_empty() {
        canvas.text(
            tr("review-no-habits"),
            TextStyle::Body.sized(0.54).left().dim().within(area.width),
            area.cut_top(pitch).left_middle(),
        );
    }
    for (index, HabitCost { habit, times, cost }) in habits.iter().take(HABITS_SHOWN).enumerate() {
        let mut row = area.cut_top(pitch);
        if index > 0 {
            extras::rule(canvas, row.top_left(), row.width, canvas.theme().edge.faded(0.5));
        }
        let amount = fmt::from_fn(|out| match times {
            _ if habit.is_of_time() => in_seconds(*cost).fmt(out),
            1 => out.write_str(tr("review-once")),
            _ => tr!("review-times", count = *times).fmt(out),
        });
        let style = TextStyle::Caption.right().within(row.width / 2.0);
        row.cut_right(canvas.text(amount, style, row.right_middle()).width + 0.2);
        canvas.text(
            habit.words(),
            TextStyle::Body.sized(0.54).weight(600).left().within(row.width),
            row.left_middle(),
        );
    }
}

/// Each stretch beside the same of the best game, if there is one.
pub(super) fn draw_splits(
    canvas: &mut Canvas,
    area: Rect,
    goal: Goal,
    is_for_score: bool,
    [own, best]: [&[Split]; 2],
) {
    let mut inside = area.inset(0.45, 0.2);
    let title = if best.is_empty() { tr("review-splits") } else { tr("review-splits-to-best") };
    canvas.text(title, TextStyle::Label.left().within(inside.width), inside.cut_top(1.0).left_middle());
    if own.is_empty() {
        canvas.text(
            tr("review-no-splits"),
            TextStyle::Caption.left().within(inside.width),
            inside.cut_top(0.9).left_middle(),
        );
    }
    let pitch = (inside.height / own.len().max(1) as f32).min(1.2);
    for (index, split) in own.iter().enumerate() {
        let mut row = inside.cut_top(pitch);
        let (style, at) = (TextStyle::Caption.left().within(1.5), row.cut_left(1.5).left_middle());
        match goal {
            Goal::Time(_) => canvas.text(clock(Micros::from_secs(split.mark.into()), 0), style, at),
            _ => canvas.text(split.mark, style, at),
        };
        let lead = best.get(index).map(|best| match is_for_score {
            true => Lead::Count(split.score as i64 - best.score as i64),
            false => Lead::Time(split.time - best.time, 1),
        });
        let (style, at) = (TextStyle::Figure.sized(0.6).right().within(row.width), row.right_middle());
        match lead {
            Some(lead) => canvas.text(lead, style.coloured(lead.colour(canvas.theme())), at),
            None if is_for_score => canvas.text(grouped(split.score), style, at),
            None => canvas.text(in_seconds(split.time), style, at),
        };
    }
}
