//! A game's actions as bytes: eight each, of which the lowest is the step's letter and the rest its time.

use anyhow::{Context, Result, ensure};
use downstack_core::{Micros, Step};

/// Stored games depend on these letters.
const LETTERS: [(u8, Step); 8] = [
    (b'l', Step::Left),
    (b'r', Step::Right),
    (b'd', Step::Down),
    (b'x', Step::Clockwise),
    (b'z', Step::Anticlockwise),
    (b'a', Step::HalfTurn),
    (b'c', Step::Hold),
    (b'h', Step::HardDrop),
];

/// A step, and when the game took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub at: Micros,
    pub step: Step,
}

pub fn pack(actions: &[Action]) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(actions.len() * 8);
    for action in actions {
        let known = LETTERS.iter().find(|(_, step)| *step == action.step);
        let (letter, _) = known.with_context(|| format!("{:?} is not a contest's action", action.step))?;
        bytes.extend((action.at.as_micros() << 8 | i64::from(*letter)).to_le_bytes());
    }
    Ok(bytes)
}

pub fn unpack(bytes: &[u8]) -> Result<Vec<Action>> {
    let (words, rest) = bytes.as_chunks::<8>();
    ensure!(rest.is_empty(), "its actions are cut short");
    let action = |word: &[u8; 8]| {
        let (_, step) = LETTERS.into_iter().find(|(letter, _)| *letter == word[0])?;
        Some(Action { at: Micros::from_micros(i64::from_le_bytes(*word) >> 8), step })
    };
    words.iter().map(action).collect::<Option<_>>().context("it has an unknown action")
}
