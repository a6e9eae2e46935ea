//! The seven shapes, and how they turn when nothing is in the way.

use crate::piece::{Orientation, Turn};
use crate::{Piece, PieceKind, Position};

/// Just above the visible rows, and left of centre.
const SPAWN_PIVOT: Position = Position { x: 4, y: super::VISIBLE_ROWS };

pub(crate) fn spawn_shape(kind: PieceKind) -> [Position; 4] {
    let offsets = match kind {
        PieceKind::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        PieceKind::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
        PieceKind::L => [(1, 1), (-1, 0), (0, 0), (1, 0)],
        PieceKind::O => [(0, 1), (1, 1), (0, 0), (1, 0)],
        PieceKind::S => [(0, 1), (1, 1), (-1, 0), (0, 0)],
        PieceKind::T => [(0, 1), (-1, 0), (0, 0), (1, 0)],
        PieceKind::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
    };
    offsets.map(|(x, y)| Position { x, y })
}

pub(super) fn at_spawn(kind: PieceKind) -> Piece {
    Piece { kind, orientation: Orientation::North, pivot: SPAWN_PIVOT, shape: spawn_shape(kind) }
}

/// The piece after a turn, with its pivot where it was.
pub(super) fn turned(piece: Piece, turn: Turn) -> Piece {
    let quarter_turn = |Position { x, y }| match piece.kind {
        PieceKind::O => Position { x, y },
        // I has no middle cell: it turns about the pivot's lower right corner.
        PieceKind::I => Position { x: y + 1, y: -x },
        _ => Position { x: y, y: -x },
    };
    let shape = (0..turn as u8).fold(piece.shape, |shape, _| shape.map(quarter_turn));
    Piece { orientation: piece.orientation.turned(turn), shape, ..piece }
}
