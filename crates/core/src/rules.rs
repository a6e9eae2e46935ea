//! The choice of rule set.

use crate::{ModernRules, PieceKind, Position, modern};

/// A rule set with its options. The default is the modern rules with theirs.
///
/// The methods answer what a display needs to know, so that it never has to ask which rule set this is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Kicks, hold, hard drop, spins and a 7-bag, timed in microseconds.
    Modern(ModernRules),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Modern(ModernRules::default())
    }
}

impl Rules {
    /// The height of the well as drawn. Pieces may appear, and lock, above it.
    pub fn visible_rows(&self) -> i8 {
        match self {
            Self::Modern(_) => modern::VISIBLE_ROWS,
        }
    }

    /// Whether there is a hold slot.
    pub fn has_hold(&self) -> bool {
        match self {
            Self::Modern(rules) => rules.hold,
        }
    }

    /// How many upcoming pieces are shown.
    pub fn previews(&self) -> usize {
        match self {
            Self::Modern(rules) => rules.previews.min(ModernRules::MAX_PREVIEWS),
        }
    }

    /// The cells of a piece that has just appeared, as offsets from its pivot.
    pub fn spawn_shape(&self, kind: PieceKind) -> [Position; 4] {
        match self {
            Self::Modern(_) => modern::spawn_shape(kind),
        }
    }
}
