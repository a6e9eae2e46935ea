//! What can be varied within the NES rules.

/// The options of the NES rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NesRules {
    /// Which release to follow.
    pub region: Region,
    /// Whether the seed alone decides the pieces, for races. By default, as on the console, timing does too.
    pub same_pieces: bool,
    /// Whether the score stops at 999,999. Default off.
    pub score_cap: bool,
}

/// A television standard, for which the game was tuned separately.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Region {
    /// 60.0988 frames a second.
    #[default]
    Ntsc,
    /// 50.007 frames a second, with fewer frames to a row and to a shift.
    Pal,
}
