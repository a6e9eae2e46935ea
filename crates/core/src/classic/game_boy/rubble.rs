//! The rubble that a B-type game starts with.

use crate::random::Random;
use crate::{Board, Start};

const ROWS_PER_HEIGHT: u8 = 2;

/// Adds the rows from below, top one first.
pub(super) fn lay(board: &mut Board, height: u8, seed: u64) {
    let mut random = Random::for_garbage(seed);
    for _ in 0..ROWS_PER_HEIGHT * height.min(Start::MAX_HEIGHT) {
        let mut filled: [bool; Board::WIDTH as usize] = std::array::from_fn(|_| random.below(2) == 1);
        let [others @ .., last] = &mut filled;
        *last &= others.contains(&false);
        board.push_row(filled);
    }
}
