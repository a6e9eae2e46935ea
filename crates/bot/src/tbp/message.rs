//! The messages. Unknown types and attributes are ignored, as the protocol asks.

use downstack_core::PieceKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::moves::WireMove;
use super::table::Table;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start {
        #[serde(flatten)]
        table: Table,
        #[serde(skip_deserializing)]
        randomizer: Option<Randomizer>,
    },
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: WireMove,
    },
    NewPiece {
        piece: Letter,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Randomizer {
    SevenBag { bag_state: Vec<Letter> },
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(skip_deserializing)]
        version: &'static str,
        #[serde(skip_deserializing)]
        author: &'static str,
        #[serde(skip_deserializing)]
        features: [&'static str; 0],
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    /// Each move is read on its own, so that a malformed one does not spoil those after it.
    Suggestion {
        moves: Vec<Value>,
    },
    #[serde(other)]
    Unknown,
}

/// A kind of piece, written as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub(super) struct Letter(pub PieceKind);

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        PieceKind::from_letter(letter).map(Self).ok_or_else(|| format!("{letter:?} is not one of IJLOSTZ"))
    }
}

impl From<Letter> for char {
    fn from(Letter(kind): Letter) -> Self {
        kind.letter()
    }
}
