//! What pages and the server say to each other. Nothing here has room for an e-mail or a seed.

use std::time::Duration;

use downstack_core::Step;
use serde::{Deserialize, Serialize, Serializer};

use super::frame::Changes;
use crate::db::{Profile, Standing};

/// A frame from a page.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "t", rename_all = "kebab-case")]
pub enum Incoming {
    #[serde(skip)]
    Action(Step),
    Start,
    Pause,
    Resume,
    Quit,
    Answer {
        choice: usize,
    },
}

impl Incoming {
    pub fn parse(text: &str) -> Option<Self> {
        let step = match text {
            "l" => Step::Left,
            "r" => Step::Right,
            "d" => Step::Down,
            "x" => Step::Clockwise,
            "z" => Step::Anticlockwise,
            "a" => Step::HalfTurn,
            "c" => Step::Hold,
            "h" => Step::HardDrop,
            json => return serde_json::from_str(json).ok(),
        };
        Some(Self::Action(step))
    }
}

/// A frame for a page.
#[derive(Debug, Serialize)]
#[serde(tag = "t", rename_all = "kebab-case")]
pub enum Outgoing {
    Hello(Box<Hello>),
    Phase(Announcement),
    Verdict {
        right: bool,
        answer: usize,
        bonus: u64,
    },
    #[serde(rename = "g")]
    Game(Changes),
    Refused {
        why: Refusal,
        message: String,
        retry_ms: Option<Millis>,
    },
    Replaced,
    Standings {
        standings: Vec<Place>,
        playing: usize,
    },
    Leader {
        nickname: Option<String>,
    },
    #[serde(rename = "leader")]
    NoLeader {
        none: bool,
    },
}

impl Outgoing {
    pub fn refused(why: Refusal, message: impl Into<String>, retry: Option<Duration>) -> Self {
        Self::Refused { why, message: message.into(), retry_ms: retry.map(Millis) }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages hold only strings, numbers and lists")
    }
}

#[derive(Debug, Serialize)]
pub struct Hello {
    pub title: String,
    pub consent: String,
    pub game_ms: Millis,
    pub name_length: usize,
    pub opens_in_ms: Option<i64>,
    pub closes_in_ms: Option<i64>,
    pub registration_open: bool,
    pub url: Option<String>,
    pub me: Me,
}

/// A game has entered a new phase.
#[derive(Debug, Serialize)]
#[serde(tag = "phase", rename_all = "kebab-case")]
pub enum Announcement {
    Countdown { ms: Millis },
    Playing,
    Paused { ms: Millis },
    Question { text: String, choices: Vec<String>, ms: Millis },
    Over { reason: Reason, score: u64, lines: u32, me: Me },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Time,
    TopOut,
    Quit,
    Pause,
    Closed,
    Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Busy,
    Closed,
    NotOpen,
    Limit,
}

/// What a page may know about its own player.
#[derive(Debug, Default, Serialize)]
pub struct Me {
    nickname: Option<String>,
    best: Option<u64>,
    games: u32,
}

impl From<Profile> for Me {
    fn from(profile: Profile) -> Self {
        Self { nickname: profile.nickname, best: profile.best, games: profile.games }
    }
}

/// What anyone may know about an entry.
#[derive(Clone, Debug, Serialize)]
pub struct Place {
    rank: u32,
    nickname: String,
    score: u64,
}

impl From<Standing> for Place {
    fn from(standing: Standing) -> Self {
        Self { rank: standing.rank, nickname: standing.nickname, score: standing.score }
    }
}

/// A length of time, sent as whole milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Millis(pub Duration);

impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0.as_millis().try_into().unwrap_or(u64::MAX))
    }
}
