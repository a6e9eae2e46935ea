//! The seven shapes, and how they turn when nothing is in the way.

use crate::piece::{Orientation, Turn};
use crate::{Piece, PieceKind, Position};

/// Just above the visible rows, and left of centre.
const SPAWN_PIVOT: Position = Position { x: 4, y: super::VISIBLE_ROWS };

pub(crate) const fn spawn_shape(kind: PieceKind) -> [Position; 4] {
    const fn at(x: i8, y: i8) -> Position {
        Position { x, y }
    }
    match kind {
        PieceKind::I => [at(-1, 0), at(0, 0), at(1, 0), at(2, 0)],
        PieceKind::J => [at(-1, 1), at(-1, 0), at(0, 0), at(1, 0)],
        PieceKind::L => [at(1, 1), at(-1, 0), at(0, 0), at(1, 0)],
        PieceKind::O => [at(0, 1), at(1, 1), at(0, 0), at(1, 0)],
        PieceKind::S => [at(0, 1), at(1, 1), at(-1, 0), at(0, 0)],
        PieceKind::T => [at(0, 1), at(-1, 0), at(0, 0), at(1, 0)],
        PieceKind::Z => [at(-1, 1), at(0, 1), at(0, 0), at(1, 0)],
    }
}

pub(crate) const fn at_spawn(kind: PieceKind) -> Piece {
    Piece { kind, orientation: Orientation::North, pivot: SPAWN_PIVOT, shape: spawn_shape(kind) }
}

/// The piece after a turn, with its pivot where it was.
pub(crate) const fn turned(piece: Piece, turn: Turn) -> Piece {
    let mut shape = piece.shape;
    let mut quarters = 0;
    while quarters < turn as u8 {
        let ([a, b, c, d], kind) = (shape, piece.kind);
        shape = [quarter_turn(kind, a), quarter_turn(kind, b), quarter_turn(kind, c), quarter_turn(kind, d)];
        quarters += 1;
    }
    Piece { orientation: piece.orientation.turned(turn), shape, ..piece }
}

const fn quarter_turn(kind: PieceKind, Position { x, y }: Position) -> Position {
    match kind {
        PieceKind::O => Position { x, y },
        // I has no middle cell: it turns about the pivot's lower right corner.
        PieceKind::I => Position { x: y + 1, y: -x },
        _ => Position { x: y, y: -x },
    }
}
