//! The pieces to come.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::PieceKind;

/// A rule set's way of choosing pieces.
pub(crate) trait Dealer {
    fn draw(&mut self) -> PieceKind;
}

/// The next few pieces: first those that the setup dictates, then a randomizer's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    upcoming: ArrayVec<PieceKind, { Self::LOOKAHEAD }>,
    script: Script,
    /// How many more may be dealt, if there is an end to them.
    pub(crate) left: Option<u32>,
}

impl Queue {
    /// The most pieces that are known in advance, whether or not the rules show them all.
    pub(crate) const LOOKAHEAD: usize = 6;

    /// A queue that knows `lookahead` pieces in advance, from 1 to [`LOOKAHEAD`](Self::LOOKAHEAD).
    pub(crate) fn new(script: &[PieceKind], lookahead: usize, randomizer: &mut impl Dealer) -> Self {
        let mut script = Script { pieces: script.into(), used: 0 };
        Self {
            upcoming: (0..lookahead).map(|_| script.next_or_draw(randomizer)).collect(),
            script,
            left: None,
        }
    }

    pub(crate) fn upcoming(&self) -> impl Iterator<Item = PieceKind> {
        self.upcoming.iter().copied().take(self.most())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left == Some(0)
    }

    fn most(&self) -> usize {
        self.left.map_or(usize::MAX, |left| left as usize)
    }

    /// Every piece that is already decided, soonest first.
    pub(crate) fn known(&self) -> impl Iterator<Item = PieceKind> {
        self.upcoming().chain(self.script.pieces[self.script.used..].iter().copied()).take(self.most())
    }

    /// Undoes the deal of `kind`.
    pub(crate) fn put_back(&mut self, kind: PieceKind) {
        self.left = self.left.map(|left| left.saturating_add(1));
        self.upcoming.rotate_right(1);
        let pushed_out = std::mem::replace(&mut self.upcoming[0], kind);
        let script = &mut self.script;
        // A long script stays shared if the piece came from it.
        match script.used.checked_sub(1).filter(|&last| script.pieces[last] == pushed_out) {
            Some(last) => script.used = last,
            None => {
                *script =
                    Script { pieces: [&[pushed_out], &script.pieces[script.used..]].concat().into(), used: 0 }
            }
        }
    }

    /// Deals `pieces` next, and after them as many of the upcoming ones as it takes to fill the lookahead.
    pub(crate) fn dictate(&mut self, pieces: &[PieceKind]) {
        let known = self.upcoming.len().min(pieces.len());
        self.upcoming.rotate_right(known);
        self.upcoming[..known].copy_from_slice(&pieces[..known]);
        self.script = Script { pieces: pieces.into(), used: known };
    }

    pub(crate) fn deal(&mut self, randomizer: &mut impl Dealer) -> PieceKind {
        let next = std::mem::replace(&mut self.upcoming[0], self.script.next_or_draw(randomizer));
        self.upcoming.rotate_left(1);
        self.left = self.left.map(|left| left.saturating_sub(1));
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
    fn next_or_draw(&mut self, randomizer: &mut impl Dealer) -> PieceKind {
        let Some(&kind) = self.pieces.get(self.used) else { return randomizer.draw() };
        self.used += 1;
        kind
    }
}
