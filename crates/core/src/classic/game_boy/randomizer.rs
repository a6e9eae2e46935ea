//! The Game Boy's way of choosing pieces.
//!
//! It looks meant to avoid three of a kind in a row, but it compares with a bitwise OR, and so turns down many
//! other draws too. L suffers most, and O, S and T least.

use crate::PieceKind::{self, I, J, L, O, S, T, Z};
use crate::queue::Dealer;
use crate::random::Random;

const PIECES: [PieceKind; 7] = [L, J, I, O, Z, S, T];
const REDRAWS: usize = 2;

/// The two pieces after the active one, as indices into [`PIECES`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameBoyRandomizer {
    random: Random,
    preview: usize,
    hidden: usize,
}

impl GameBoyRandomizer {
    pub(super) fn new(seed: u64) -> Self {
        let mut randomizer = Self { random: Random::for_pieces(seed), preview: 0, hidden: 0 };
        // These two were never drawn, and are not played.
        randomizer.draw();
        randomizer.draw();
        randomizer
    }
}

impl Dealer for GameBoyRandomizer {
    fn draw(&mut self) -> PieceKind {
        let (active, preview) = (self.preview, self.hidden);
        self.preview = preview;
        self.hidden =
            self.random.below_avoiding(PIECES.len(), REDRAWS, |drawn| active | preview | drawn == active);
        PIECES[active]
    }
}
