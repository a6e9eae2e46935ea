//! What can be varied within the Game Boy rules.

/// The options of the Game Boy rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameBoyRules {
    /// Heart mode: pieces fall as they would ten levels higher, for the same points. Default off.
    pub heart: bool,
    /// Whether the score stops at 999,999. Default off.
    pub score_cap: bool,
}
