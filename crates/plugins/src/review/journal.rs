//! What the reviews of one table's games have found, as it is saved.

use std::fmt::Write;

use downstack_bot::review::{Habit, HabitCost, Review};
use downstack_core::Micros;
use downstack_kit::Context;
use downstack_profile::{Record, TableId};

const VERSION: &str = "1";
const MOST_ENTRIES: usize = 100;
const HABITS_KEPT: usize = 5;
/// Habits change, so only this many of the latest runs count towards them.
const RECENT_RUNS: usize = 20;

#[derive(Default)]
pub(crate) struct Journal {
    /// The runs that were restarted or left, which the records do not have.
    pub restarts: u32,
    /// The oldest first.
    entries: Vec<Entry>,
}

struct Entry {
    /// With its length, this tells one run from another.
    ended_at: i64,
    micros: i64,
    /// `None` for a run that was restarted, since it was given up for going badly.
    accuracy: Option<u8>,
    habits: Vec<HabitCost>,
}

impl Journal {
    /// Whatever of it cannot be read is left out.
    pub fn load(table: TableId, cx: &Context) -> Self {
        let text = cx.saved::<String>(&key(table)).unwrap_or_default();
        let mut fields = text.split(';');
        match (fields.next(), fields.next().and_then(|count| count.parse().ok())) {
            (Some(VERSION), Some(restarts)) => {
                Self { restarts, entries: fields.filter_map(Entry::read).collect() }
            }
            _ => Self::default(),
        }
    }

    pub fn count_restart(table: TableId, cx: &mut Context) {
        let mut journal = Self::load(table, cx);
        journal.restarts = journal.restarts.saturating_add(1);
        journal.save(table, cx);
    }

    /// Adds a review, unless that run has one already.
    pub fn file(record: &Record, is_finished: bool, review: &Review, cx: &mut Context) {
        let mut journal = Self::load(record.table, cx);
        if journal.has(record) {
            return;
        }
        let entry = Entry {
            ended_at: record.ended_at,
            micros: record.time.as_micros(),
            accuracy: is_finished.then(|| review.accuracy().round() as u8),
            habits: review.habits.iter().take(HABITS_KEPT).copied().collect(),
        };
        // An old game may be reviewed at any time.
        let place = journal.entries.partition_point(|other| other.ended_at <= entry.ended_at);
        journal.entries.insert(place, entry);
        journal.entries.drain(..journal.entries.len().saturating_sub(MOST_ENTRIES));
        journal.save(record.table, cx);
    }

    pub fn has(&self, record: &Record) -> bool {
        self.entries
            .iter()
            .any(|entry| (entry.ended_at, entry.micros) == (record.ended_at, record.time.as_micros()))
    }

    /// Of the finished games, the oldest first.
    pub fn accuracies(&self) -> Vec<f32> {
        self.entries.iter().filter_map(|entry| entry.accuracy).map(f32::from).collect()
    }

    /// Those of the recent runs, the dearest first, and how many runs that is.
    pub fn habits(&self) -> (Vec<HabitCost>, usize) {
        let recent = &self.entries[self.entries.len().saturating_sub(RECENT_RUNS)..];
        (HabitCost::totals(recent.iter().flat_map(|entry| entry.habits.iter().copied())), recent.len())
    }

    fn save(&self, table: TableId, cx: &mut Context) {
        let mut text = format!("{VERSION};{}", self.restarts);
        for Entry { ended_at, micros, accuracy, habits } in &self.entries {
            _ = write!(
                text,
                ";{ended_at},{micros},{}",
                accuracy.map(|it| it.to_string()).unwrap_or_default()
            );
            for HabitCost { habit, times, cost } in habits {
                _ = write!(text, ",{}:{times}:{}", habit.id(), cost.as_micros() / 1000);
            }
        }
        cx.save(&key(table), text);
    }
}

impl Entry {
    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split(',');
        let habit = |text: &str| {
            let [id, times, millis] = text.split(':').collect::<Vec<_>>()[..] else { return None };
            let cost = Micros::from_millis(millis.parse().ok()?);
            Some(HabitCost { habit: Habit::from_id(id)?, times: times.parse().ok()?, cost })
        };
        Some(Self {
            ended_at: fields.next()?.parse().ok()?,
            micros: fields.next()?.parse().ok()?,
            accuracy: fields.next()?.parse().ok().filter(|&percent| percent <= 100),
            habits: fields.filter_map(habit).collect(),
        })
    }
}

fn key(table: TableId) -> String {
    format!("coach/{table}")
}
