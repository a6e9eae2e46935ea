//! The ways to fail a game, short of topping out.

use serde::{Deserialize, Serialize};

use crate::{ClearKinds, Micros};

/// What a player must keep to. The default asks nothing.
///
/// A lock that breaks a limit fails even if it meets the goal, but the last piece allowed may meet it.
///
/// ```
/// use downstack_core::{Command, Ending, Failure, Game, Micros, Setup, Step};
///
/// let mut setup = Setup::sprint(1);
/// setup.limits.pieces = Some(1);
/// let mut game = Game::new(&setup);
/// game.apply(Micros::ZERO, Command::Step(Step::HardDrop), &mut Vec::new());
/// assert_eq!(game.ending(), Some(Ending::Failed(Failure::OutOfPieces)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// The most pieces that may lock.
    pub pieces: Option<u32>,
    /// The instant at which the game is failed, unless its goal is that same time.
    pub time: Option<Micros>,
    /// Whether, after the first clear, every piece must clear. Only the modern rules have combos.
    pub keeps_combo: bool,
    /// Whether, after the first difficult clear, every clear must keep the chain. Only the modern rules have one.
    pub keeps_back_to_back: bool,
    /// How many placements may have a finesse fault. Only the modern rules judge that.
    pub finesse_faults: Option<u32>,
    /// The clears that may not be made.
    pub forbidden: ClearKinds,
}

/// Which of its [`Limits`] a game broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Failure {
    /// The last piece allowed did not meet the goal.
    OutOfPieces,
    /// The time ran out.
    OutOfTime,
    /// A piece after a clear cleared nothing.
    BrokenCombo,
    /// An ordinary clear ended a back-to-back chain.
    BrokenBackToBack,
    /// One placement too many took needless presses.
    FinesseFault,
    /// A forbidden clear was made.
    ForbiddenClear,
}
