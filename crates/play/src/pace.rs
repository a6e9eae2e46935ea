//! How a run compares with the best one, checkpoint by checkpoint.

use downstack_core::{Game, Goal, Micros};
use downstack_kit::wording::Lead;
use downstack_profile::{Ranking, Record};

const MOST_CHECKPOINTS: u32 = 60;
/// Between the checkpoints of a game that has no end.
const ENDLESS_STEP: u32 = 10;

pub(crate) struct Pace {
    pub ranking: Ranking,
    /// The score at each checkpoint in a game for points, and otherwise the time in milliseconds.
    splits: Vec<u32>,
    best: Vec<u32>,
}

impl Pace {
    pub fn new(ranking: Ranking) -> Self {
        Self { ranking, splits: Vec::with_capacity(MOST_CHECKPOINTS as usize), best: Vec::new() }
    }

    pub fn chase(&mut self, best: Option<&Record>) {
        // Splits hold times or scores, which say nothing of who leads under any other ranking.
        if let Some(best) =
            best.filter(|_| matches!(self.ranking, Ranking::Time | Ranking::Score | Ranking::Rows))
        {
            self.best.clone_from(&best.splits);
        }
    }

    /// Notes any checkpoints that `game` passed with a lock at `at`.
    pub fn note(&mut self, at: Micros, game: &Game) {
        let share = |done: i64, goal: i64| done.min(goal) * goal.min(MOST_CHECKPOINTS.into()) / goal.max(1);
        let passed = match game.goal() {
            _ if let Some((done, goal)) = game.progress() => share(done.into(), goal.into()),
            Goal::Time(limit) => share(at.as_micros(), limit.as_micros()),
            Goal::DigEndless => (game.dug() / ENDLESS_STEP).into(),
            _ => (game.lines() / ENDLESS_STEP).into(),
        };
        let value = if self.ranking == Ranking::Score { game.score() } else { at.as_micros() as u64 / 1000 };
        let passed = passed.clamp(self.splits.len() as i64, MOST_CHECKPOINTS.into());
        self.splits.resize(passed as usize, value.try_into().unwrap_or(u32::MAX));
    }

    pub fn has_rival(&self) -> bool {
        !self.best.is_empty()
    }

    /// At the last checkpoint that both runs passed.
    pub fn lead(&self) -> Option<Lead> {
        let (now, best) = self.splits.iter().zip(&self.best).next_back()?;
        let difference = i64::from(*now) - i64::from(*best);
        Some(if self.ranking == Ranking::Score {
            Lead::Count(difference)
        } else {
            Lead::Time(Micros::from_millis(difference), 2)
        })
    }

    pub fn splits(&self) -> &[u32] {
        &self.splits
    }
}
