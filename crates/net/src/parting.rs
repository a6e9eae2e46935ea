//! Why someone is no longer in a room, in words for them.

use std::fmt::{self, Display};

use downstack_words::{tr, tr_written};
use serde::{Deserialize, Serialize};

use crate::Version;

/// Starts the reason why a room is unreachable when a web server answered. Its status follows.
pub(crate) const WEB_SERVER_SAYS: &str = "a web server says ";

/// What a host says as it closes a member's link, or turns a visitor away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Farewell {
    #[error("{}", tr("farewell-host-left"))]
    HostLeft,
    #[error("{}", tr("farewell-match-over"))]
    MatchOver,
    #[error("{}", tr("farewell-server-stopped"))]
    ServerStopped,
    #[error("{}", tr("farewell-removed"))]
    Removed,
    #[error("{}", tr("farewell-full"))]
    Full,
    #[error("{}", tr("farewell-locked"))]
    Locked,
    #[error("{}", tr("farewell-no-bots"))]
    NoBots,
    #[error("{}", tr("farewell-no-such-room"))]
    NoSuchRoom,
    #[error("{}", tr("farewell-busy"))]
    Busy,
    #[error("{}", tr("farewell-forgotten"))]
    Forgotten,
    #[error("{}", tr("farewell-misbehaved"))]
    Misbehaved,
}

/// How a visit ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Parting {
    /// The visitor chose to.
    Left,
    /// The host said why.
    Told(Farewell),
    /// The host speaks another version of the protocol.
    OtherVersion(Version),
    /// No room answered, for this reason, which is kept in English.
    Unreachable(String),
    /// This machine could not open a socket or a thread, for this reason.
    CannotStart(String),
    /// The host fell silent.
    Lost,
    /// The host sent what no host does.
    Nonsense,
}

/// In the language of the thread that shows it, which is not the one that found it out.
impl Display for Parting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Left => out.write_str(tr("parting-left")),
            Self::Told(farewell) => farewell.fmt(out),
            Self::OtherVersion(other) => {
                let version = Version::own();
                let (theirs, own) = (&other.release, &version.release);
                if other.protocol > version.protocol {
                    tr!("parting-room-is-newer", theirs, own).fmt(out)
                } else {
                    tr!("parting-room-is-older", theirs, own).fmt(out)
                }
            }
            Self::Unreachable(reason) => match reason.strip_prefix(WEB_SERVER_SAYS) {
                Some(status) => {
                    tr!("parting-unreachable", reason = tr!("parting-web-server", status)).fmt(out)
                }
                None => tr!("parting-unreachable", reason = tr_written(reason)).fmt(out),
            },
            Self::CannotStart(reason) => tr!("parting-cannot-start", reason).fmt(out),
            Self::Lost => out.write_str(tr("parting-lost")),
            Self::Nonsense => out.write_str(tr("parting-nonsense")),
        }
    }
}
