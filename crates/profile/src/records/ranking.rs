//! What makes one game better than another.

use downstack_core::{Goal, Measure, PieceKind};

use super::Record;
use crate::fields::Named;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// The figure of `record` that it goes by; `None` if that is the time.
    pub fn count(self, record: &Record) -> Option<u64> {
        Some(match self {
            Self::Time | Self::Survival => return None,
            Self::Score => record.score,
            Self::Rows => record.dug.into(),
            Self::Lines => record.lines.into(),
            Self::Pieces | Self::FewestPieces => record.pieces.into(),
            Self::Combo => record.best_combo.into(),
            Self::Attack => record.attack.into(),
            Self::PerfectClears => record.perfect_clears.into(),
            Self::Spins => record.spins.into_iter().map(u64::from).sum(),
            Self::TSpins => record.spins[PieceKind::T as usize].into(),
        })
    }
}

impl Named for Ranking {
    const NAMES: &[(&str, Self)] = &[
        ("Time", Self::Time),
        ("FewestPieces", Self::FewestPieces),
        ("Survival", Self::Survival),
        ("Score", Self::Score),
        ("Rows", Self::Rows),
        ("Lines", Self::Lines),
        ("Pieces", Self::Pieces),
        ("Combo", Self::Combo),
        ("Attack", Self::Attack),
        ("PerfectClears", Self::PerfectClears),
        ("Spins", Self::Spins),
        ("TSpins", Self::TSpins),
    ];
}
