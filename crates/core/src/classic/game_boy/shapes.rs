//! Left-handed shapes: an upright S, Z or I stands to the left of where it lay.

use crate::classic::nes;
use crate::classic::shapes::{Shapes, States};
use crate::{PieceKind, Position};

pub(crate) const SHAPES: Shapes = Shapes { spawn_pivot: Position { x: 4, y: 16 }, states };

fn states(kind: PieceKind) -> States {
    match kind {
        PieceKind::T | PieceKind::J | PieceKind::L => nes::shapes::states(kind),
        PieceKind::S => &[[(0, 0), (1, 0), (-1, -1), (0, -1)], [(-1, 1), (-1, 0), (0, 0), (0, -1)]],
        PieceKind::Z => &[[(-1, 0), (0, 0), (0, -1), (1, -1)], [(0, 1), (-1, 0), (0, 0), (-1, -1)]],
        PieceKind::I => &[[(-1, 0), (0, 0), (1, 0), (2, 0)], [(0, 2), (0, 1), (0, 0), (0, -1)]],
        PieceKind::O => &[[(0, 0), (1, 0), (0, -1), (1, -1)]],
    }
}
