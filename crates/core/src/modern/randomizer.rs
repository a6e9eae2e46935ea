//! How the modern rules choose pieces.

use arrayvec::ArrayVec;

use crate::queue::Dealer;
use crate::random::Random;
use crate::{Pattern, PieceKind};

const KINDS: usize = PieceKind::ALL.len();
const REMEMBERED: usize = 4;
const REDRAWS: usize = 5;

/// How pieces are chosen, once any in the [start queue](crate::Start::queue) are dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Randomizer {
    /// All seven pieces in a random order, over and over.
    #[default]
    Bag,
    /// Two of each in a random order, over and over.
    DoubleBag,
    /// Each piece with the same chance, whatever came before.
    Memoryless,
    /// A piece that is among the last four is drawn again, up to five times.
    History,
    /// This, over and over. A pattern of letters alone is a fixed queue.
    Pattern(Pattern),
    /// None at all. The held piece comes last, and then the game is [out of pieces](crate::Failure::OutOfPieces).
    Nothing,
}

/// A randomizer at work. Each fills a bag, if only of one piece, and deals it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    randomizer: Randomizer,
    random: Random,
    /// The next piece is the last.
    pieces: ArrayVec<PieceKind, { 2 * KINDS }>,
    recent: [Option<PieceKind>; REMEMBERED],
    next_group: usize,
}

impl Bag {
    pub(super) fn new(randomizer: Randomizer, seed: u64) -> Self {
        let random = Random::for_pieces(seed);
        Self { randomizer, random, pieces: ArrayVec::new(), recent: [None; _], next_group: 0 }
    }

    /// Makes the next piece the first of a new bag, or of the pattern.
    pub(super) fn discard_rest(&mut self) {
        self.pieces.clear();
        self.next_group = 0;
    }

    pub(super) fn rest(&self) -> impl Iterator<Item = PieceKind> {
        self.pieces.iter().rev().copied()
    }

    fn refill(&mut self) {
        let mut dealt = usize::MAX;
        match &self.randomizer {
            // The queue hides these, unless a player takes the game over.
            Randomizer::Bag | Randomizer::Nothing => self.pieces.extend(PieceKind::ALL),
            Randomizer::DoubleBag => self.pieces.extend([PieceKind::ALL; 2].into_iter().flatten()),
            Randomizer::Memoryless => self.pieces.push(PieceKind::ALL[self.random.below(KINDS)]),
            Randomizer::History => {
                let is_recent = |index| self.recent.contains(&Some(PieceKind::ALL[index]));
                let kind = PieceKind::ALL[self.random.below_avoiding(KINDS, REDRAWS, is_recent)];
                self.recent.rotate_right(1);
                self.recent[0] = Some(kind);
                self.pieces.push(kind);
            }
            Randomizer::Pattern(pattern) => {
                let group = pattern.groups()[self.next_group];
                self.next_group = (self.next_group + 1) % pattern.groups().len();
                self.pieces.extend(group.pieces());
                dealt = group.count.into();
            }
        }
        // A Fisher–Yates shuffle. Its starting order and direction are part of what a seed means.
        for last in (1..self.pieces.len()).rev() {
            self.pieces.swap(last, self.random.below(last + 1));
        }
        self.pieces.truncate(dealt);
        self.pieces.reverse();
    }
}

impl Dealer for Bag {
    fn draw(&mut self) -> PieceKind {
        if self.pieces.is_empty() {
            self.refill();
        }
        self.pieces.pop().expect("no bag is filled with nothing")
    }
}
