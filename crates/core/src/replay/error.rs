//! Why a replay cannot be made, read or played.

use crate::Micros;

/// Why a replay cannot be made, read or played. The message gives the reason and the remedy, and reads well
/// after a file name and a colon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file does not begin as a replay does.
    #[error("this is not a Downstack replay, or its start is damaged; check that it is the right file")]
    NotAReplay,
    /// The file is intact, but its format or its rules are of a later release.
    #[error("the replay is from a newer version of Downstack; update the game to open it")]
    Newer,
    /// The end of the file is missing.
    #[error("the replay is cut short; get a complete copy")]
    CutShort,
    /// Something follows the end of the replay.
    #[error("the replay has extra bytes after its end; get an unchanged copy")]
    Extended,
    /// The bytes are not those that were written.
    #[error("the replay is damaged: its integrity check fails; get an unchanged copy")]
    Damaged,
    /// The integrity check passes, yet the contents are none that a game can have.
    #[error("the replay is invalid: {reason}; use one that Downstack recorded from an ordinary game")]
    #[non_exhaustive]
    Invalid {
        /// What is wrong.
        reason: &'static str,
    },
    /// There is more of something than a replay may hold.
    #[error("the replay has more than {limit} {unit}, which is the limit; use a smaller one")]
    #[non_exhaustive]
    PastLimit {
        /// The most there may be.
        limit: usize,
        /// What is counted.
        unit: &'static str,
    },
    /// Playing the commands gives another game than the one that was recorded.
    #[error(
        "the replay no longer matches the recorded game {} s in; get an unchanged copy, or report a bug",
        at.as_micros().max(0) / 1_000_000
    )]
    #[non_exhaustive]
    Diverged {
        /// The time of the first checksum that differs.
        at: Micros,
    },
}
