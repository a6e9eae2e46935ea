//! Shapes by table. The old machines do not compute a turn, and their pieces wobble accordingly.

use crate::piece::{Orientation, Turn};
use crate::{Piece, PieceKind, Position};

/// A piece's cells as offsets from its pivot, in each of its one, two or four states, clockwise from the spawn.
pub(super) type States = &'static [[(i8, i8); 4]];

/// How one machine's pieces look, and where they appear.
pub(crate) struct Shapes {
    pub(super) spawn_pivot: Position,
    pub(super) states: fn(PieceKind) -> States,
}

impl Shapes {
    pub(crate) fn at_spawn(&self, kind: PieceKind) -> Piece {
        self.piece(kind, Orientation::North, self.spawn_pivot)
    }

    /// The piece after a turn, with its pivot where it was.
    pub(super) fn turned(&self, piece: Piece, turn: Turn) -> Piece {
        self.piece(piece.kind, piece.orientation.turned(turn), piece.pivot)
    }

    fn piece(&self, kind: PieceKind, orientation: Orientation, pivot: Position) -> Piece {
        let states = (self.states)(kind);
        let shape = states[orientation as usize % states.len()].map(|(x, y)| Position { x, y });
        Piece { kind, orientation, pivot, shape }
    }
}
