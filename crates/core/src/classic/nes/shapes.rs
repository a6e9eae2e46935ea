//! Right-handed shapes: an upright S, Z or I stands to the right of where it lay.

use crate::classic::shapes::{Shapes, States};
use crate::{PieceKind, Position};

pub(crate) const SHAPES: Shapes = Shapes { spawn_pivot: Position { x: 5, y: 19 }, states };

pub(in crate::classic) fn states(kind: PieceKind) -> States {
    match kind {
        PieceKind::T => &[
            [(-1, 0), (0, 0), (1, 0), (0, -1)],
            [(0, 1), (-1, 0), (0, 0), (0, -1)],
            [(0, 1), (-1, 0), (0, 0), (1, 0)],
            [(0, 1), (0, 0), (1, 0), (0, -1)],
        ],
        PieceKind::J => &[
            [(-1, 0), (0, 0), (1, 0), (1, -1)],
            [(0, 1), (0, 0), (-1, -1), (0, -1)],
            [(-1, 1), (-1, 0), (0, 0), (1, 0)],
            [(0, 1), (1, 1), (0, 0), (0, -1)],
        ],
        PieceKind::L => &[
            [(-1, 0), (0, 0), (1, 0), (-1, -1)],
            [(-1, 1), (0, 1), (0, 0), (0, -1)],
            [(1, 1), (-1, 0), (0, 0), (1, 0)],
            [(0, 1), (0, 0), (0, -1), (1, -1)],
        ],
        PieceKind::S => &[[(0, 0), (1, 0), (-1, -1), (0, -1)], [(0, 1), (0, 0), (1, 0), (1, -1)]],
        PieceKind::Z => &[[(-1, 0), (0, 0), (0, -1), (1, -1)], [(1, 1), (0, 0), (1, 0), (0, -1)]],
        PieceKind::I => &[[(-2, 0), (-1, 0), (0, 0), (1, 0)], [(0, 2), (0, 1), (0, 0), (0, -1)]],
        PieceKind::O => &[[(-1, 0), (0, 0), (-1, -1), (0, -1)]],
    }
}
