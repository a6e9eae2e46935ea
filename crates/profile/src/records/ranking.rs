//! The figure that a record is ranked by, and the names of the rankings in files.

use downstack_core::{PieceKind, Ranking};

use super::Record;
use crate::fields::Named;

impl Record {
    /// The figure that it is ranked by; `None` if that is the time.
    pub fn count(&self) -> Option<u64> {
        self.count_by(self.ranking)
    }

    pub(super) fn count_by(&self, ranking: Ranking) -> Option<u64> {
        Some(match ranking {
            Ranking::Score => self.score,
            Ranking::Rows => self.dug.into(),
            Ranking::Lines => self.lines.into(),
            Ranking::Pieces | Ranking::FewestPieces => self.pieces.into(),
            Ranking::Combo => self.best_combo.into(),
            Ranking::Attack => self.attack.into(),
            Ranking::PerfectClears => self.perfect_clears.into(),
            Ranking::Spins => self.spins.into_iter().map(u64::from).sum(),
            Ranking::TSpins => self.spins[PieceKind::T as usize].into(),
            _ => return None,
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
