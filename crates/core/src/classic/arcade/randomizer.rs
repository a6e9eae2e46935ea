//! Choosing pieces so that the last four seldom come again.

use crate::PieceKind::{self, I, J, L, T, Z};
use crate::queue::Dealer;
use crate::random::Random;

/// None of these forces an overhang on an empty board, as S and Z do, or as O can with them.
const OPENERS: [PieceKind; 4] = [I, J, L, T];
const REDRAWS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ArcadeRandomizer {
    random: Random,
    /// Oldest first.
    history: [PieceKind; 4],
    has_opened: bool,
}

impl ArcadeRandomizer {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Random::for_pieces(seed), history: [Z; 4], has_opened: false }
    }
}

impl Dealer for ArcadeRandomizer {
    fn draw(&mut self) -> PieceKind {
        let kind = if self.has_opened {
            let is_recent = |drawn: usize| self.history.contains(&PieceKind::ALL[drawn]);
            PieceKind::ALL[self.random.below_avoiding(PieceKind::ALL.len(), REDRAWS, is_recent)]
        } else {
            OPENERS[self.random.below(OPENERS.len())]
        };
        self.has_opened = true;
        self.history[0] = kind;
        self.history.rotate_left(1);
        kind
    }
}
