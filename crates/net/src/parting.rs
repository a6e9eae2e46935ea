//! Why someone is no longer in a room, in words for them.

use serde::{Deserialize, Serialize};

use crate::Version;

/// What a host says as it closes a member's link, or turns a visitor away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Farewell {
    #[error("The host has left, so the room is closed.")]
    HostLeft,
    #[error("The room was for one match, and has closed.")]
    MatchOver,
    #[error("The server is stopping, so the room is closed.")]
    ServerStopped,
    #[error("The host removed you from the room.")]
    Removed,
    #[error("The room is full. Try again when someone has left.")]
    Full,
    #[error("The room is locked. Ask its host to open it.")]
    Locked,
    #[error("The room plays classic rules, and a bot plays only the modern ones.")]
    NoBots,
    #[error("There is no room with that code. Check the link, or ask for a new one.")]
    NoSuchRoom,
    #[error("There is no room for you just now. Try again in a minute.")]
    Busy,
    #[error("The room no longer has you: your link was down too long, or it has closed. Join again.")]
    Forgotten,
    #[error("The host could not follow what your game sent, or it sent too much. Join again.")]
    Misbehaved,
}

/// How a visit ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Parting {
    /// The visitor chose to.
    #[error("You left the room.")]
    Left,
    /// The host said why.
    #[error(transparent)]
    Told(Farewell),
    /// The host speaks another version of the protocol.
    #[error(
        "The room runs Downstack {}, and you have {}. They cannot play together; {}.",
        .0.release,
        Version::own().release,
        if .0.protocol > Version::own().protocol { "update your game" } else { "ask its host to update" }
    )]
    OtherVersion(Version),
    /// No room answered, for this reason.
    #[error("No room answers there: {0}. Check the address, and that the host's firewall lets it in.")]
    Unreachable(String),
    /// This machine could not open a socket or a thread, for this reason.
    #[error("This computer could not open a room or a link: {0}. Close other programs, and try again.")]
    CannotStart(String),
    /// The host fell silent.
    #[error("The host has left, or the link to it is down. Nothing has come for over ten seconds.")]
    Lost,
    /// The host sent what no host does.
    #[error("The other end does not behave like a Downstack room, so the link was closed.")]
    Nonsense,
}
