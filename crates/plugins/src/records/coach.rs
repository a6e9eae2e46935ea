//! What the reviews of a table's games have found: accuracy over time, attempts and habits.

use downstack_bot::review::HabitCost;
use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::Context;
use downstack_kit::widgets::draw_trend;
use downstack_profile::{Ranking, Table};

use crate::review::draw_habits;
use crate::review::journal::Journal;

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
            Some(last) => canvas.text(format_args!("Accuracy, now {last:.0}%"), style, at),
            None => canvas.text("No game reviewed yet", style, at),
        };
        draw_trend(canvas, area, &self.accuracies, Ranking::Score);
    }

    pub fn attempts(&self) -> String {
        let all = self.finished as u64 + u64::from(self.restarts);
        format!("{all} attempt{}, {} restarted", if all == 1 { "" } else { "s" }, self.restarts)
    }

    pub fn draw_habits(&self, canvas: &mut Canvas, area: Rect) {
        let title = if self.runs == 1 {
            "Habits of the last run".into()
        } else {
            format!("Habits of the last {} runs", self.runs)
        };
        draw_habits(canvas, area, title, &self.habits);
    }
}
