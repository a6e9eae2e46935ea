//! Wall kicks: the nearby places that a blocked turn tries.

use super::{KickTable, shapes};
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
    /// Whether this was a quarter turn that took a [long kick](is_long).
    pub(super) by_long_kick: bool,
}

type Offsets = &'static [(i8, i8)];

/// The kicks that are in force.
#[derive(Clone, Copy)]
pub(crate) enum Rotation<'a> {
    Standard(Kicks),
    Table(&'a KickTable),
}

impl<'a> Rotation<'a> {
    pub(crate) fn new(kicks: Kicks, table: Option<&'a KickTable>) -> Self {
        table.map_or(Self::Standard(kicks), Self::Table)
    }

    /// Turns a piece into the first place that fits. Unless `may_rise`, kicks that lift it are passed over.
    pub(crate) fn turn(self, board: &Board, piece: Piece, turn: Turn, may_rise: bool) -> Option<Turned> {
        let in_place = shapes::turned(piece, turn);
        let offsets = match self {
            Self::Standard(_) if board.fits(in_place) => {
                return Some(Turned { piece: in_place, by_long_kick: false });
            }
            Self::Standard(kicks) => kicks.offsets(piece.kind, piece.orientation, in_place.orientation),
            Self::Table(table) => table.tries(piece.kind, piece.orientation, turn),
        };
        let &(dx, dy) =
            offsets.iter().find(|&&(dx, dy)| (may_rise || dy <= 0) && board.fits(in_place.moved(dx, dy)))?;
        Some(Turned { piece: in_place.moved(dx, dy), by_long_kick: is_long(turn, (dx, dy)) })
    }
}

/// One column and two rows in a quarter turn, which makes a T's mini a full spin. In SRS that is the last kick.
pub(crate) fn is_long(turn: Turn, (dx, dy): (i8, i8)) -> bool {
    turn != Turn::Half && (dx.abs(), dy.abs()) == (1, 2)
}

impl Kicks {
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
