//! Wall kicks: the nearby places that a blocked turn tries.

use super::shapes;
use crate::piece::Orientation::{self, East, North, South, West};
use crate::piece::Turn;
use crate::{Board, Piece, PieceKind};

/// A set of kick tables. The two differ only for the I piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kicks {
    /// The Super Rotation System.
    Srs,
    /// SRS with I kicks that are the same to the left as to the right.
    #[default]
    SrsPlus,
}

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turned {
    pub(crate) piece: Piece,
    /// Whether this was a quarter turn that needed its last, longest kick.
    pub(super) by_last_kick: bool,
}

type Offsets = &'static [(i8, i8)];

impl Kicks {
    /// Turns a piece into the first place that fits. Unless `may_rise`, kicks that lift it are passed over.
    pub(crate) fn turn(self, board: &Board, piece: Piece, turn: Turn, may_rise: bool) -> Option<Turned> {
        let in_place = shapes::turned(piece, turn);
        if board.fits(in_place) {
            return Some(Turned { piece: in_place, by_last_kick: false });
        }
        let offsets = self.offsets(piece.kind, piece.orientation, in_place.orientation);
        let index = offsets
            .iter()
            .position(|&(dx, dy)| (may_rise || dy <= 0) && board.fits(in_place.moved(dx, dy)))?;
        let (dx, dy) = offsets[index];
        let by_last_kick = turn != Turn::Half && index + 1 == offsets.len();
        Some(Turned { piece: in_place.moved(dx, dy), by_last_kick })
    }

    /// Where a turn that is blocked in place tries next, in order.
    pub(crate) const fn offsets(self, kind: PieceKind, from: Orientation, to: Orientation) -> Offsets {
        match (kind, self) {
            (PieceKind::O, _) => &[],
            (PieceKind::I, Self::Srs) => i_in_srs(from, to),
            (PieceKind::I, Self::SrsPlus) => i_in_srs_plus(from, to),
            _ => three_wide(from, to),
        }
    }
}

/// J, L, S, T and Z.
const fn three_wide(from: Orientation, to: Orientation) -> Offsets {
    match (from, to) {
        (North | South, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (North | South, West) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (East, North | South) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (West, North | South) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (North, South) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (South, North) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (East, West) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (West, East) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        _ => &[],
    }
}

/// Half turns have no kicks here.
const fn i_in_srs(from: Orientation, to: Orientation) -> Offsets {
    match (from, to) {
        (North, East) | (West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (East, North) | (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (East, South) | (North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (South, East) | (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        _ => &[],
    }
}

const fn i_in_srs_plus(from: Orientation, to: Orientation) -> Offsets {
    match (from, to) {
        (North, East) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (North, West) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (East, North) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (East, South) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (West, South) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (South, East) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (North, South) => &[(0, 1)],
        (South, North) => &[(0, -1)],
        (East, West) => &[(1, 0)],
        (West, East) => &[(-1, 0)],
        _ => &[],
    }
}
