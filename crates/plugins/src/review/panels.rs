//! The words and figures beside a reviewed board.

use std::fmt::{self, Display};

use downstack_bot::review::{Delay, Grade, HabitCost, Review, ReviewedPiece, Split};
use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Goal, Micros, Step};
use downstack_kit::Nav;
use downstack_kit::widgets::draw_button_for;
use downstack_kit::wording::{Lead, clock, grouped, seconds};
use downstack_theme::{Colour, Theme};

const PADDING: f32 = 0.7;
const GRADE_LABELS: [&str; 4] = ["Best", "Fine", "Slips", "Blunders"];
pub(super) const HABITS_SHOWN: usize = 3;

pub(super) fn colour_of(grade: Grade, theme: &Theme) -> Colour {
    [theme.good, theme.dim, theme.highlight, theme.bad][grade as usize]
}

pub(super) fn draw_accuracy(canvas: &mut Canvas, area: Rect, review: &Review) {
    canvas.panel(area);
    let (theme, mut inside) = (canvas.theme(), area.inset(PADDING, 0.0));
    let is_wide = inside.width > 12.5;
    let figure = inside.cut_left(if is_wide { 4.7 } else { 3.1 });
    canvas.text(
        "Accuracy",
        TextStyle::Label.left().within(figure.width - 0.1),
        figure.top_left().offset(0.0, 0.75),
    );
    let style = TextStyle::Hero.sized(if is_wide { 1.7 } else { 1.1 }).left().within(figure.width - 0.3);
    canvas.text(format_args!("{:.0}%", review.accuracy()), style, figure.top_left().offset(0.0, 2.0));
    // Without room for all four, the mistakes matter most.
    let grades = &Grade::ALL[if is_wide { 0 } else { 2 }..];
    let unit = inside.width / (grades.len() as f32 + 0.6);
    for &grade in grades {
        let place = inside.cut_left(if grade == Grade::Blunder { 1.6 * unit } else { unit });
        let label = TextStyle::Label.left().within(place.width - 0.05);
        canvas.text(GRADE_LABELS[grade as usize], label, place.top_left().offset(0.0, 0.75));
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
        let size: f32 = if inside.width > 12.0 { 0.62 } else { 0.5 };
        let notes =
            self.notes.iter().map(|note| (note.as_str(), TextStyle::Caption.sized(size.min(0.5)).left()));
        for (text, style) in
            [(self.sentence, TextStyle::Body.sized(size).weight(600).left())].into_iter().chain(notes)
        {
            let height = canvas.paragraph_height(text, style, inside.width);
            if height <= inside.height + 0.1 {
                canvas.paragraph(text, style, inside.top_left().offset(0.0, 0.4), inside.width);
                inside.cut_top(height + 0.1);
            }
        }
        inside
    }
}

/// What there is to say of a piece besides its grade.
pub(super) fn notes_on(piece: &ReviewedPiece) -> Vec<String> {
    let better = piece.assessment.mistake.as_ref().and_then(|mistake| mistake.line.first()).map(|choice| {
        let letter = choice.placement.kind().letter();
        match choice.hold {
            true => format!("Better: hold, and put the {letter} in the outline."),
            false => format!("Better: the {letter} in the outline."),
        }
    });
    let delay = |delay: &Delay| match delay {
        Delay::Finesse { inputs, shortest, .. } => {
            let keys: Vec<_> = shortest.iter().map(|&step| key_words(step)).collect();
            format!(
                "The place that you chose took {inputs} {}, where {} will do: {}.",
                if *inputs == 1 { "key" } else { "keys" },
                shortest.len() - 1,
                keys.join(", ")
            )
        }
        Delay::Stall { lost } => format!("A pause: {:.1} s longer than your usual piece.", seconds(*lost)),
        Delay::Burn { rows: 1 } => "It burns a row.".into(),
        Delay::Burn { rows } => format!("It burns {rows} rows."),
        Delay::Drought { pieces } => format!("It ends a drought of {pieces} pieces."),
    };
    better.into_iter().chain(piece.delays.iter().map(delay)).collect()
}

fn key_words(step: Step) -> &'static str {
    match step {
        Step::Left => "left",
        Step::Right => "right",
        Step::FarLeft => "to the left wall",
        Step::FarRight => "to the right wall",
        Step::Clockwise => "clockwise",
        Step::Anticlockwise => "anticlockwise",
        Step::HalfTurn => "180°",
        Step::Down | Step::FarDown => "soft drop",
        _ => "drop",
    }
}

/// The dearest habits, a row each, under `title`.
pub fn draw_habits(canvas: &mut Canvas, mut area: Rect, title: impl Display, habits: &[HabitCost]) {
    canvas.text(title, TextStyle::Label.left().within(area.width), area.cut_top(0.95).left_middle());
    let pitch = (area.height / HABITS_SHOWN as f32).min(1.25);
    if habits.is_empty() {
        canvas.text(
            "Nothing stands out.",
            TextStyle::Body.sized(0.54).left().dim(),
            area.cut_top(pitch).left_middle(),
        );
    }
    for (index, HabitCost { habit, times, cost }) in habits.iter().take(HABITS_SHOWN).enumerate() {
        let mut row = area.cut_top(pitch);
        if index > 0 {
            extras::rule(canvas, row.top_left(), row.width, canvas.theme().edge.faded(0.5));
        }
        let amount = fmt::from_fn(|out| match times {
            _ if habit.is_of_time() => write!(out, "{:.1} s", seconds(*cost)),
            1 => out.write_str("once"),
            _ => write!(out, "{times} times"),
        });
        row.cut_right(canvas.text(amount, TextStyle::Caption.right(), row.right_middle()).width + 0.2);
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
    let title = if best.is_empty() { "Splits" } else { "To your best" };
    canvas.text(title, TextStyle::Label.left().within(inside.width), inside.cut_top(1.0).left_middle());
    if own.is_empty() {
        canvas.text(
            "None",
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
            None => canvas.text(format_args!("{:.1} s", seconds(split.time)), style, at),
        };
    }
}
