//! What a game is a function of, besides its setup.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::v1::commands::{ORIGIN, read_one, write_one};
use crate::{Command, Event, Game, Micros};

/// Anything that changes a game, apart from time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameInput {
    /// The player did this.
    Command(Command),
    /// A packet of this many rows was taken in.
    Garbage(u32),
}

/// An input, and when the game took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedInput {
    /// On the game's clock.
    pub at: Micros,
    /// What it took.
    pub input: GameInput,
}

impl GameInput {
    /// Calls [`Game::apply`] or [`Game::receive_garbage`].
    pub fn apply(self, game: &mut Game, at: Micros, events: &mut Vec<Event>) {
        match self {
            Self::Command(command) => game.apply(at, command, events),
            Self::Garbage(rows) => game.receive_garbage(at, rows, events),
        }
    }
}

/// Inputs in time order, packed as in a replay: about three bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputLog {
    bytes: Vec<u8>,
    len: usize,
    last_at: Micros,
}

impl InputLog {
    /// Adds an input. One that is earlier than the last is put off until then.
    pub fn push(&mut self, input: TimedInput) {
        write_one(&mut self.bytes, &mut self.last_at, input);
        self.len += 1;
    }

    /// How many inputs it has.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The inputs, the earliest first.
    pub fn iter(&self) -> impl Iterator<Item = TimedInput> {
        let (mut rest, mut previous) = (&self.bytes[..], ORIGIN);
        std::iter::from_fn(move || read_one(&mut rest, &mut previous).ok())
    }
}

impl Default for InputLog {
    fn default() -> Self {
        Self { bytes: Vec::new(), len: 0, last_at: ORIGIN }
    }
}

impl FromIterator<TimedInput> for InputLog {
    fn from_iter<I: IntoIterator<Item = TimedInput>>(inputs: I) -> Self {
        let mut log = Self::default();
        inputs.into_iter().for_each(|input| log.push(input));
        log
    }
}

impl Serialize for InputLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for InputLog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut log = Self { bytes: Vec::deserialize(deserializer)?, ..Self::default() };
        let mut rest = &log.bytes[..];
        while !rest.is_empty() {
            read_one(&mut rest, &mut log.last_at).map_err(D::Error::custom)?;
            log.len += 1;
        }
        Ok(log)
    }
}
