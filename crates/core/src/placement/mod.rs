//! Every place that a piece can reach under the modern rules, and the keys that take it there.
//!
//! The generator never moves one piece. A [`plane`] is a set of positions, a bit for each, so one shift of it
//! moves a piece from all of them at once. [`reach`] finds where a piece fits and starts, [`flood`] moves
//! it from there, [`spins`] sorts the places where the flood comes to rest, and [`survey`] picks the smallest
//! plane that holds the board. [`path`] is apart from all that: it is asked once for each piece, and searches
//! move by move.

mod bit_board;
mod flood;
mod path;
mod perft;
mod placer;
mod plane;
mod reach;
mod shape;
mod spins;
mod survey;
mod turns;

pub use bit_board::BitBoard;
pub use perft::perft;
pub use placer::Placer;

use crate::{Piece, PieceKind, Position, Spin};
use shape::Shape;

/// Where a piece locks, and whether it spun there.
///
/// Two placements are equal if their kind, cells and spin are: of the orientations of I, O, S or Z that cover
/// the same cells, a placement always has the first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Four times the kind, plus the quarter turns.
    shape: u8,
    /// The lower left of the box around its cells.
    corner: Position,
    spin: Spin,
}

impl Placement {
    #[inline]
    fn new(kind: PieceKind, quarter_turns: usize, corner: Position, spin: Spin) -> Self {
        Self { shape: 4 * kind as u8 + quarter_turns as u8, corner, spin }
    }

    /// Which piece is placed.
    #[inline]
    pub fn kind(self) -> PieceKind {
        self.shape().piece.kind
    }

    /// The four cells it covers, in no particular order.
    #[inline]
    pub fn cells(self) -> [Position; 4] {
        self.shape().cells.map(|cell| self.corner.moved(cell.x, cell.y))
    }

    /// What the game will make of the last move.
    #[inline]
    pub fn spin(self) -> Spin {
        self.spin
    }

    /// The piece as it locks, to draw.
    pub fn piece(self) -> Piece {
        self.shape().piece.moved(self.corner.x, self.corner.y)
    }

    /// How far it is turned clockwise from the spawn: 0 to 3, but at most 1 for I, S and Z, and 0 for O.
    #[inline]
    pub fn quarter_turns(self) -> u8 {
        self.shape % 4
    }

    #[inline]
    fn shape(self) -> &'static Shape {
        &shape::SHAPES.as_flattened()[usize::from(self.shape)]
    }
}

impl std::fmt::Debug for Placement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Placement")
            .field("kind", &self.kind())
            .field("cells", &self.cells().map(|cell| (cell.x, cell.y)))
            .field("spin", &self.spin)
            .finish()
    }
}
