//! Recognising spins.

use super::kicks::Turned;
use crate::piece::Orientation;
use crate::{Board, Piece, PieceKind, Spin};

/// What counts as a spin. Under each rule, the piece's last movement must have been a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpinRule {
    /// A T with at least three of its four corners filled.
    TOnly,
    /// That, and as a mini any other piece that cannot move left, right, up or down.
    AllMini,
    /// The same, but such a piece is a full spin unless it is a T.
    AllFull,
}

impl SpinRule {
    /// Judges a piece that is about to lock where a turn left it.
    pub(crate) fn classify(self, board: &Board, turned: Turned) -> Spin {
        let is_t = turned.piece.kind == PieceKind::T;
        if is_t && let Some(spin) = by_corners(board, turned) {
            return spin;
        }
        match self {
            Self::TOnly => Spin::None,
            _ if !is_immobile(board, turned.piece) => Spin::None,
            Self::AllFull if !is_t => Spin::Full,
            Self::AllMini | Self::AllFull => Spin::Mini,
        }
    }
}

/// The two corners that flank a T's point, from its pivot. Each back corner is opposite one of them.
pub(crate) const fn front_corners(orientation: Orientation) -> [(i8, i8); 2] {
    match orientation {
        Orientation::North => [(-1, 1), (1, 1)],
        Orientation::East => [(1, 1), (1, -1)],
        Orientation::South => [(-1, -1), (1, -1)],
        Orientation::West => [(-1, 1), (-1, -1)],
    }
}

fn by_corners(board: &Board, Turned { piece, by_long_kick }: Turned) -> Option<Spin> {
    let front = front_corners(piece.orientation);
    let back = front.map(|(dx, dy): (i8, i8)| (-dx, -dy));
    let filled = |corners: [(i8, i8); 2]| {
        corners.into_iter().filter(|&(dx, dy)| !board.is_free(piece.pivot.moved(dx, dy))).count()
    };
    match (filled(front), filled(back)) {
        (2, 1 | 2) => Some(Spin::Full),
        (1, 2) if by_long_kick => Some(Spin::Full),
        (1, 2) => Some(Spin::Mini),
        _ => None,
    }
}

fn is_immobile(board: &Board, piece: Piece) -> bool {
    [(-1, 0), (1, 0), (0, 1), (0, -1)].into_iter().all(|(dx, dy)| !board.fits(piece.moved(dx, dy)))
}
