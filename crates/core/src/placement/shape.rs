//! The game's shapes, measured from their corners at compile time.
//!
//! A piece's *corner* is the lower left of the box around its cells. Unlike the pivot it is always on the board,
//! and two orientations that cover the same cells have the same corner.

use super::bit_board::COLUMNS;
use crate::modern::shapes;
use crate::piece::Turn;
use crate::{Piece, PieceKind, Position};

/// One kind in one orientation, with its corner at the origin.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) piece: Piece,
    pub(super) cells: [Position; 4],
    /// The column of its rightmost cell.
    pub(super) right: i8,
    /// Its columns from the middle entry on, with room on either side to see the board through at any offset.
    strip: [u64; 2 * COLUMNS - 1],
}

/// By kind, then by clockwise quarter turns.
pub(super) const SHAPES: [[Shape; 4]; 7] = {
    let mut all = [[Shape::of(shapes::at_spawn(PieceKind::I)); 4]; 7];
    let mut index = 0;
    while index < 7 {
        let spawned = shapes::at_spawn(PieceKind::ALL[index]);
        all[index] = [
            Shape::of(spawned),
            Shape::of(shapes::turned(spawned, Turn::Clockwise)),
            Shape::of(shapes::turned(spawned, Turn::Half)),
            Shape::of(shapes::turned(spawned, Turn::Anticlockwise)),
        ];
        index += 1;
    }
    all
};

impl Shape {
    const fn of(piece: Piece) -> Self {
        let corner = corner_of(piece.shape);
        let mut cells = piece.shape;
        let (mut right, mut strip) = (0, [0; _]);
        let mut index = 0;
        while index < 4 {
            cells[index] = Position { x: cells[index].x - corner.x, y: cells[index].y - corner.y };
            strip[COLUMNS - 1 + cells[index].x as usize] |= 1 << cells[index].y;
            if cells[index].x > right {
                right = cells[index].x;
            }
            index += 1;
        }
        Self { piece: Piece { pivot: Position { x: -corner.x, y: -corner.y }, ..piece }, cells, right, strip }
    }

    /// A word for each column of a board that has only this shape in it, on the floor with its corner in column `x`.
    #[inline]
    pub(super) fn columns_at(&self, x: i8) -> &[u64] {
        &self.strip[COLUMNS - 1 - x as usize..][..COLUMNS]
    }
}

/// How many different outlines a kind has. Orientations that differ by this number look the same.
pub(super) const fn outlines(kind: PieceKind) -> usize {
    match kind {
        PieceKind::O => 1,
        PieceKind::I | PieceKind::S | PieceKind::Z => 2,
        PieceKind::J | PieceKind::L | PieceKind::T => 4,
    }
}

pub(super) const fn corner_of([a, b, c, d]: [Position; 4]) -> Position {
    const fn min(a: i8, b: i8) -> i8 {
        if a < b { a } else { b }
    }
    Position { x: min(min(a.x, b.x), min(c.x, d.x)), y: min(min(a.y, b.y), min(c.y, d.y)) }
}
