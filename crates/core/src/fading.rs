//! When each cell of a fading stack is gone from view.

use crate::{Board, Micros, Piece, Position};

type Row = [Micros; Board::WIDTH as usize];

/// Follows the board through locks, clears and rising garbage. An entry means nothing where no piece lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fading {
    shown_for: Micros,
    /// Boxed, so that games whose stack always shows stay small.
    gone_at: Box<[Row; Board::HEIGHT as usize]>,
}

impl Fading {
    /// The start position counts as having locked at time zero.
    pub(crate) fn new(shown_for: Micros) -> Self {
        Self { shown_for, gone_at: Box::new([[shown_for; _]; _]) }
    }

    /// `position` must be on the board.
    pub(crate) fn gone_at(&self, Position { x, y }: Position) -> Micros {
        self.gone_at[y as usize][x as usize]
    }

    pub(crate) fn write(&mut self, piece: Piece, now: Micros) {
        for Position { x, y } in piece.cells() {
            self.gone_at[y as usize][x as usize] = now + self.shown_for;
        }
    }

    pub(crate) fn clear(&mut self, rows: u64) {
        for y in (0..self.gone_at.len()).rev().filter(|y| rows >> y & 1 == 1) {
            self.gone_at.copy_within(y + 1.., y);
        }
    }

    pub(crate) fn lift(&mut self) {
        self.gone_at.rotate_right(1);
    }
}
