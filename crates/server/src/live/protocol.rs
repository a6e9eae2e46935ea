//! What pages and the server say to each other. Nothing here has room for an e-mail or a seed.

use std::time::Duration;

use downstack_core::Step;
use serde::{Deserialize, Serialize, Serializer};

use super::frame::Changes;
use crate::db::{LastGame, LeftOut};
use crate::language::Sentence;
use crate::person::Ticket;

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
    Ping,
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
#[derive(Serialize)]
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
        /// `sentence` in English.
        message: String,
        sentence: Sentence,
        retry_ms: Option<Millis>,
        /// In the queue.
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<usize>,
    },
    Replaced,
    Pong,
    Standings {
        standings: Vec<Standing>,
        playing: usize,
    },
    Winners {
        winners: Vec<Winner>,
        to_come: usize,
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
    pub fn refused(why: Refusal, sentence: Sentence, retry: Option<Duration>) -> Self {
        Self::Refused {
            why,
            message: sentence.to_string(),
            sentence,
            retry_ms: retry.map(Millis),
            position: None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages hold only strings, numbers and lists")
    }
}

#[derive(Serialize)]
pub struct Hello {
    pub title: String,
    pub consent: String,
    /// The page has that one in every language.
    pub consent_is_default: bool,
    pub game_ms: Millis,
    pub name_length: usize,
    pub min_lines: u32,
    pub asks_email: bool,
    pub opens_in_ms: Option<i64>,
    pub closes_in_ms: Option<i64>,
    pub registration_open: bool,
    pub url: Option<String>,
    pub me: Me,
}

/// A game has entered a new phase.
#[derive(Serialize)]
#[serde(tag = "phase", rename_all = "kebab-case")]
pub enum Announcement {
    Countdown { ms: Millis },
    Playing,
    Paused { ms: Millis, score: u64, lines: u32, game_ms: Millis },
    Question { text: String, choices: Vec<String>, ms: Millis },
    Over { reason: Reason, score: u64, lines: u32, me: Box<Me> },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Time,
    TopOut,
    Quit,
    Pause,
    Closed,
    Fault,
}

impl Reason {
    /// As pages are told it, and as it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::TopOut => "top-out",
            Self::Quit => "quit",
            Self::Pause => "pause",
            Self::Closed => "closed",
            Self::Fault => "fault",
        }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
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
#[derive(Default, Serialize)]
pub struct Me {
    pub nickname: Option<String>,
    pub best: Option<u64>,
    pub games: u32,
    pub ticket: Option<Ticket>,
    pub has_email: bool,
    /// Whether they are entered, or have played well enough to be.
    pub may_enter: bool,
    /// Where they stand, or would if they entered.
    pub place: Option<Place>,
    pub left_out: Option<LeftOut>,
    pub prize: Option<u32>,
    pub last: Option<LastGame>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Place {
    pub rank: usize,
    pub of: usize,
}

/// What anyone may know about a ranked player.
#[derive(Serialize)]
pub struct Standing {
    pub rank: u32,
    pub nickname: String,
    pub score: u64,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Winner {
    pub place: u32,
    pub nickname: String,
    pub score: u64,
}

/// A length of time, sent as whole milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Millis(pub Duration);

impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0.as_millis().try_into().unwrap_or(u64::MAX))
    }
}
