//! Random numbers that are the same on every machine and in every version.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Board;

/// A seeded stream of draws.
///
/// Only the generator's raw output is used: `rand` may change its ranges and shuffles in any release, which
/// would change what every stored seed means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn for_pieces(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream of its own, so that being attacked never changes a player's pieces.
    pub(crate) fn for_garbage(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(!seed))
    }

    /// Another, so that these holes are the same whatever garbage a player earns.
    pub(crate) fn for_rising_garbage(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ 0x5555_5555_5555_5555))
    }

    /// Any column of the board but `last`.
    pub(crate) fn other_column(&mut self, last: Option<i8>) -> i8 {
        let column = self.below(Board::WIDTH as usize - usize::from(last.is_some())) as i8;
        column + i8::from(last.is_some_and(|last| column >= last))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// As [`below`](Self::below), but an unwanted number is drawn again, up to `redraws` times.
    pub(crate) fn below_avoiding(
        &mut self,
        bound: usize,
        redraws: usize,
        is_unwanted: impl Fn(usize) -> bool,
    ) -> usize {
        let wanted = (0..redraws).map(|_| self.below(bound)).find(|&drawn| !is_unwanted(drawn));
        wanted.unwrap_or_else(|| self.below(bound))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_one_that_stored_seeds_expect() {
        assert_eq!(Random::for_pieces(0).0.next_u64(), 0x5317_5D61_490B_23DF);
    }
}
