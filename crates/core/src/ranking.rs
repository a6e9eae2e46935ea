//! What makes one game better than another.

use serde::{Deserialize, Serialize};

use crate::{Goal, Measure};

/// What makes one game better than another.
// Replays store places in this list, so it only grows, and at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ranking {
    /// Meeting the goal sooner, and then with fewer pieces.
    #[default]
    Time,
    /// Meeting the goal with fewer pieces, and then sooner.
    FewestPieces,
    /// Lasting longer.
    Survival,
    /// A higher score.
    Score,
    /// More garbage rows cleared.
    Rows,
    /// More rows cleared.
    Lines,
    /// More pieces placed.
    Pieces,
    /// A longer combo.
    Combo,
    /// More rows of garbage earned.
    Attack,
    /// More perfect clears.
    PerfectClears,
    /// More spins that clear.
    Spins,
    /// More T-spins that clear.
    TSpins,
}

impl Ranking {
    /// How a game with this goal is ranked unless its mode says otherwise.
    pub fn usual_for(goal: Goal) -> Self {
        match goal {
            Goal::Reach(Measure::Pieces, _) => Self::Score,
            Goal::Lines(_) | Goal::Dig(_) | Goal::Reach(..) => Self::Time,
            Goal::DigEndless => Self::Rows,
            _ => Self::Score,
        }
    }

    /// Whether less is better, and so only a game that met its goal has a result.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Time | Self::FewestPieces)
    }
}
