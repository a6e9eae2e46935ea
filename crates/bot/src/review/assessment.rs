//! The verdict on one placement.

use super::Reason;
use crate::Move;

// In the units of the bot's weights, in which a row of attack is worth 2.5. In cheese, the least slip is one piece.
pub(super) const BEST_WITHIN: f32 = 1.0;
pub(super) const SLIP_FROM: f32 = 6.0;
pub(super) const BLUNDER_FROM: f32 = 11.0;
/// The loss at which a placement's accuracy has fallen to 37.
const ACCURACY_SCALE: f32 = 12.0;

/// How good a placement was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The bot's move, or one that is as good.
    Best,
    /// Not far behind, or behind for no reason that the board shows.
    Fine,
    /// A mistake.
    Slip,
    /// A costly one.
    Blunder,
}

/// A grade, and what is behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The grade.
    pub grade: Grade,
    /// How far behind the best move it is. Two can be compared only within one [`Aim`](super::Aim).
    pub loss: f32,
    /// For a slip or a blunder.
    pub mistake: Option<Mistake>,
}

/// What was wrong, and what to do instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// What was wrong.
    pub reason: Reason,
    /// The better move, and those that follow from it with the pieces in sight. There is at least one.
    pub line: Vec<Move>,
}

impl Grade {
    /// Every grade, the best first.
    pub const ALL: [Self; 4] = [Self::Best, Self::Fine, Self::Slip, Self::Blunder];

    /// In lower case, as in JSON.
    pub fn name(self) -> &'static str {
        ["best", "fine", "slip", "blunder"][self as usize]
    }
}

impl Assessment {
    pub(super) const BEST: Self = Self { grade: Grade::Best, loss: 0.0, mistake: None };
    pub(super) const FINE: Self = Self { grade: Grade::Fine, ..Self::BEST };

    /// From 100 for the best move down towards 0.
    pub fn accuracy(&self) -> f32 {
        // A rational curve, since `exp` may differ from one machine to the next.
        let share = self.loss / ACCURACY_SCALE;
        100.0 / (1.0 + share * (1.0 + 0.7 * share))
    }
}
