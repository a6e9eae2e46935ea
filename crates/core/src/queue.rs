//! The pieces to come.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::PieceKind;

/// A rule set's way of choosing pieces.
pub(crate) trait Randomizer {
    fn draw(&mut self) -> PieceKind;
}

/// The next few pieces: first those that the setup dictates, then a randomizer's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    upcoming: ArrayVec<PieceKind, { Self::LOOKAHEAD }>,
    script: Script,
}

impl Queue {
    /// The most pieces that are known in advance, whether or not the rules show them all.
    pub(crate) const LOOKAHEAD: usize = 6;

    /// A queue that knows `lookahead` pieces in advance, from 1 to [`LOOKAHEAD`](Self::LOOKAHEAD).
    pub(crate) fn new(script: &[PieceKind], lookahead: usize, randomizer: &mut impl Randomizer) -> Self {
        let mut script = Script { pieces: script.into(), used: 0 };
        Self { upcoming: (0..lookahead).map(|_| script.next_or_draw(randomizer)).collect(), script }
    }

    pub(crate) fn upcoming(&self) -> impl Iterator<Item = PieceKind> {
        self.upcoming.iter().copied()
    }

    pub(crate) fn deal(&mut self, randomizer: &mut impl Randomizer) -> PieceKind {
        let next = std::mem::replace(&mut self.upcoming[0], self.script.next_or_draw(randomizer));
        self.upcoming.rotate_left(1);
        next
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Script {
    /// Shared, so that cloning a game costs the same however long the script is.
    pieces: Arc<[PieceKind]>,
    used: usize,
}

impl Script {
    fn next_or_draw(&mut self, randomizer: &mut impl Randomizer) -> PieceKind {
        let Some(&kind) = self.pieces.get(self.used) else { return randomizer.draw() };
        self.used += 1;
        kind
    }
}
