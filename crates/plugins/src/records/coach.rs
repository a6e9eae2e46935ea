//! What the reviews of a table's games have found: accuracy over time, attempts and habits.

use downstack_bot::review::HabitCost;
use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::Context;
use downstack_kit::widgets::draw_trend;
use downstack_profile::{Ranking, Table};
use downstack_words::tr;

use crate::review::{Journal, draw_habits};

#[derive(Default)]
pub(super) struct Findings {
    accuracies: Vec<f32>,
    habits: Vec<HabitCost>,
    /// How many runs the habits are of.
    runs: usize,
    finished: usize,
    restarts: u32,
}

impl Findings {
    pub fn of(table: &Table, cx: &Context) -> Self {
        let journal = Journal::load(table.id(), cx);
        let (habits, runs) = journal.habits();
        Self {
            accuracies: journal.accuracies(),
            habits,
            runs,
            finished: table.games().len(),
            restarts: journal.restarts,
        }
    }

    pub fn draw_accuracy(&self, canvas: &mut Canvas, mut area: Rect) {
        let (style, at) = (TextStyle::Label.left().within(area.width), area.cut_top(1.1).left_middle());
        match self.accuracies.last() {
            Some(last) => canvas.text(tr!("records-accuracy", percent = format!("{last:.0}")), style, at),
            None => canvas.text(tr("records-no-reviews"), style, at),
        };
        draw_trend(canvas, area, &self.accuracies, Ranking::Score);
    }

    pub fn attempts(&self) -> String {
        let all = self.finished as u64 + u64::from(self.restarts);
        let restarted = tr!("records-restarted", count = self.restarts);
        tr!("records-attempts", count = all, restarted = restarted).to_string()
    }

    pub fn draw_habits(&self, canvas: &mut Canvas, area: Rect) {
        match self.runs {
            1 => draw_habits(canvas, area, tr("records-habits-of-one"), &self.habits),
            count => draw_habits(canvas, area, tr!("records-habits", count), &self.habits),
        }
    }
}
