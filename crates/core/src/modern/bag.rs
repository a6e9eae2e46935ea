//! The 7-bag: all seven pieces in a random order, over and over.

use crate::PieceKind;
use crate::queue::Randomizer;
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    random: Random,
    pieces: [PieceKind; 7],
    drawn: usize,
}

impl Bag {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Random::for_pieces(seed), pieces: PieceKind::ALL, drawn: PieceKind::ALL.len() }
    }

    /// Makes the next piece the first of a new bag.
    pub(super) fn discard_rest(&mut self) {
        self.drawn = self.pieces.len();
    }

    /// A Fisher–Yates shuffle. Its starting order and direction are part of what a seed means.
    fn refill(&mut self) {
        self.pieces = PieceKind::ALL;
        for last in (1..self.pieces.len()).rev() {
            self.pieces.swap(last, self.random.below(last + 1));
        }
        self.drawn = 0;
    }
}

impl Randomizer for Bag {
    fn draw(&mut self) -> PieceKind {
        if self.drawn == self.pieces.len() {
            self.refill();
        }
        self.drawn += 1;
        self.pieces[self.drawn - 1]
    }
}
