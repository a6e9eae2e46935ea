//! The finesse drill: a piece placed with more keys than it needs is taken back.

use downstack_bot::review::shortest_keys;
use downstack_core::{Game, Lock, Piece, Step};
use downstack_kit::Context;
use downstack_words::tr;

use super::note::Note;

#[derive(Default)]
pub(super) struct Drill {
    /// Clean placements since the last fault.
    pub streak: u32,
    pub faults: u32,
}

pub(super) struct Fault {
    piece: Piece,
    inputs: u8,
    shortest: Vec<Step>,
}

impl Drill {
    /// `start` is the game as it was when the piece of `lock` appeared.
    pub fn judge(&mut self, lock: &Lock, start: &Game, has_half_turn: bool) -> Option<Fault> {
        let finesse = lock.finesse?;
        let inputs = finesse.inputs;
        // The engine's minimum is for an empty board. A high stack can put it out of reach, and that is no fault.
        let shortest = (finesse.faults() > 0)
            .then(|| shortest_keys(start, lock.piece, has_half_turn))
            .flatten()
            .filter(|steps| presses(steps) < inputs.into());
        self.streak = if shortest.is_some() { 0 } else { self.streak.saturating_add(1) };
        self.faults = self.faults.saturating_add(shortest.is_some().into());
        Some(Fault { piece: lock.piece, inputs, shortest: shortest? })
    }
}

impl Fault {
    pub fn into_note(self, cx: &Context) -> Note {
        let text = match presses(&self.shortest) {
            0 => tr!("practice-fault-drop", count = self.inputs).to_string(),
            needed => tr!("practice-fault-moves", count = self.inputs, needed).to_string(),
        };
        Note::refusal(tr("practice-fault"), text).showing(self.piece, &self.shortest, cx)
    }
}

/// Every step but the hard drop that ends a path.
fn presses(steps: &[Step]) -> usize {
    steps.len().saturating_sub(1)
}
