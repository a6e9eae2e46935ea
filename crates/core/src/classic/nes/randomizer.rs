//! The console's way of choosing pieces: at random, with one more try after a repeat.

use crate::PieceKind::{self, I, J, L, O, S, T, Z};
use crate::queue::Dealer;
use crate::random::Random;

/// The pieces in the console's order, each with the number of its spawn state in the console's shape table.
const PIECES: [(PieceKind, u8); 7] = [(T, 2), (J, 7), (Z, 8), (O, 10), (S, 11), (L, 14), (I, 18)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NesRandomizer {
    source: Source,
    picks: u8,
    /// The state number of the last pick; 0, which no piece has, before the first.
    previous: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// Stepped on every frame, so that the pieces depend on when they are picked.
    Console(ShiftRegister),
    Seed(Random),
}

impl NesRandomizer {
    pub(super) fn new(seed: u64, same_pieces: bool) -> Self {
        let mut random = Random::for_pieces(seed);
        // The seed stands for how long the console has been on.
        let mut register = ShiftRegister::AT_POWER_ON;
        for _ in 0..random.below(ShiftRegister::PERIOD) {
            register.step();
        }
        let source = if same_pieces { Source::Seed(random) } else { Source::Console(register) };
        Self { source, picks: 0, previous: 0 }
    }

    pub(super) fn stir(&mut self) {
        if let Source::Console(register) = &mut self.source {
            register.step();
        }
    }

    fn byte(&mut self) -> u8 {
        match &mut self.source {
            Source::Console(ShiftRegister(bits)) => (*bits >> 8) as u8,
            Source::Seed(random) => random.below(256) as u8,
        }
    }
}

impl Dealer for NesRandomizer {
    fn draw(&mut self) -> PieceKind {
        self.picks = self.picks.wrapping_add(1);
        let first_try = PIECES.get(usize::from(self.byte().wrapping_add(self.picks) % 8));
        let (kind, state) = match first_try {
            Some(&(kind, state)) if state != self.previous => (kind, state),
            _ => {
                self.stir();
                PIECES[usize::from((self.byte() % 8 + self.previous) % 7)]
            }
        };
        self.previous = state;
        kind
    }
}

/// A linear-feedback shift register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ShiftRegister(u16);

impl ShiftRegister {
    const AT_POWER_ON: Self = Self(0x8988);
    const PERIOD: usize = 32_767;

    fn step(&mut self) {
        let feedback = ((self.0 >> 1) ^ (self.0 >> 9)) & 1;
        self.0 = (self.0 >> 1) | (feedback << 15);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_register_runs_as_on_the_console() {
        let mut register = ShiftRegister::AT_POWER_ON;
        let mut values = std::iter::repeat_with(|| {
            register.step();
            register.0
        });
        assert_eq!(values.by_ref().take(3).collect::<Vec<_>>(), [0x44C4, 0x2262, 0x1131]);
        assert_eq!(values.position(|value| value == 0x1131), Some(ShiftRegister::PERIOD - 1));
    }
}
