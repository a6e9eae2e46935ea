//! The rubble that a B-type game starts with.

use crate::random::Random;
use crate::{Board, Start};

const ROWS_BY_HEIGHT: [u8; Start::MAX_HEIGHT as usize + 1] = [0, 3, 5, 8, 10, 12];

/// Adds the rows from below, top one first.
pub(super) fn lay(board: &mut Board, height: u8, seed: u64) {
    let mut random = Random::for_garbage(seed);
    for row in 0..ROWS_BY_HEIGHT[usize::from(height.min(Start::MAX_HEIGHT))] {
        let mut filled: [bool; Board::WIDTH as usize] = std::array::from_fn(|_| random.below(2) == 1);
        filled[random.below(Board::WIDTH as usize)] = false;
        // The console wipes one cell too many when it empties the well above the rubble.
        filled[0] &= row > 0;
        board.push_row(filled);
    }
}
