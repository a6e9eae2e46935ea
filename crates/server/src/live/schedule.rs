//! Where a moment falls between the contest's opening and closing.

use jiff::{SignedDuration, Timestamp};

use crate::config::Config;

/// Time for those whose games ended at closing to enter their names.
pub const LATE_REGISTRATION: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    NotOpen,
    Open,
    /// Closed to games, but not yet to registration.
    Closing,
    Closed,
}

impl Period {
    pub fn at(now: Timestamp, config: &Config) -> Self {
        match config.closes.map(|closes| now.duration_since(closes)) {
            Some(since) if since >= LATE_REGISTRATION => Self::Closed,
            Some(since) if !since.is_negative() => Self::Closing,
            _ if config.opens.is_some_and(|opens| now < opens) => Self::NotOpen,
            _ => Self::Open,
        }
    }

    pub fn allows_registration(self) -> bool {
        self != Self::Closed
    }
}
