//! Which corrections a game is played with.

/// A version of the rules. An earlier one is kept so that its replays play as they were recorded.
///
/// The modern rules are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum RulesVersion {
    /// The NES loses cells above the well and clears its top row like any other. The Game Boy's soft drop is armed
    /// by any press, and its clears leave no copy of the top row. An arcade piece's first frame counts towards its
    /// lock delay.
    V1,
    /// As the originals.
    #[default]
    V2,
}
