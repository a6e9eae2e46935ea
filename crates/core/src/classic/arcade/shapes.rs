//! Shapes that rest on the bottom of their box in every state, so that a grounded piece can still turn.

use crate::classic::shapes::{Shapes, States};
use crate::{PieceKind, Position};

pub(crate) const SHAPES: Shapes = Shapes { spawn_pivot: Position { x: 4, y: 19 }, states };

fn states(kind: PieceKind) -> States {
    match kind {
        PieceKind::T => &[
            [(-1, 0), (0, 0), (1, 0), (0, -1)],
            [(0, 1), (-1, 0), (0, 0), (0, -1)],
            [(0, 0), (-1, -1), (0, -1), (1, -1)],
            [(0, 1), (0, 0), (1, 0), (0, -1)],
        ],
        PieceKind::J => &[
            [(-1, 0), (0, 0), (1, 0), (1, -1)],
            [(0, 1), (0, 0), (-1, -1), (0, -1)],
            [(-1, 0), (-1, -1), (0, -1), (1, -1)],
            [(0, 1), (1, 1), (0, 0), (0, -1)],
        ],
        PieceKind::L => &[
            [(-1, 0), (0, 0), (1, 0), (-1, -1)],
            [(-1, 1), (0, 1), (0, 0), (0, -1)],
            [(1, 0), (-1, -1), (0, -1), (1, -1)],
            [(0, 1), (0, 0), (0, -1), (1, -1)],
        ],
        PieceKind::S => &[[(0, 0), (1, 0), (-1, -1), (0, -1)], [(-1, 1), (-1, 0), (0, 0), (0, -1)]],
        PieceKind::Z => &[[(-1, 0), (0, 0), (0, -1), (1, -1)], [(1, 1), (0, 0), (1, 0), (0, -1)]],
        PieceKind::I => &[[(-1, 0), (0, 0), (1, 0), (2, 0)], [(1, 1), (1, 0), (1, -1), (1, -2)]],
        PieceKind::O => &[[(0, 0), (1, 0), (0, -1), (1, -1)]],
    }
}
