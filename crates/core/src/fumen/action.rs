//! A page's piece and flags, packed into one number.

use super::digits::{self, Fault};
use super::field::{CELLS, Field, WIDTH, number_of};
use crate::{Cell, PieceKind};

const KINDS: usize = 8;
const ORIENTATIONS: usize = 4;

const RISE: usize = 1;
const MIRROR: usize = 2;
/// Viewers read this from the first page, and without it show the arcade game's colours.
const MODERN_COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;

pub(super) struct Action {
    kind: Option<PieceKind>,
    /// South, east, north or west.
    orientation: usize,
    /// The index of a cell, from the top left.
    place: usize,
    flags: usize,
}

/// A page's piece, wholly on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) kind: PieceKind,
    orientation: usize,
    /// The stored place, from the bottom left.
    x: isize,
    y: isize,
}

impl Placed {
    pub(super) fn cells(self) -> [(isize, isize); 4] {
        shape(self.kind, self.orientation).map(|(x, y)| (self.x + x, self.y + y))
    }
}

impl Action {
    pub(super) fn read(digits: &mut &[u8], field: &Field) -> Result<Self, Fault> {
        let mut number = digits::take(digits, 3)?;
        let [kind, orientation, place] = [KINDS, ORIENTATIONS, field.area()].map(|base| {
            let part = number % base;
            number /= base;
            part
        });
        if number >= 2 * NO_LOCK {
            return Err(Fault::Damaged);
        }
        let kind = if let Some(Cell::Piece(kind)) = CELLS[kind] { Some(kind) } else { None };
        Ok(Self { kind, orientation, place, flags: number })
    }

    /// Writes the action of a page, and plays it on `field`. Its piece locks and its full rows clear, as in an
    /// editor by default.
    pub(super) fn write(
        digits: &mut Vec<u8>,
        field: &mut Field,
        piece: Option<Placed>,
        is_first: bool,
        has_comment: bool,
    ) {
        let flags = MODERN_COLOURS * usize::from(is_first) + COMMENT * usize::from(has_comment);
        let (kind, orientation, place) = piece.map_or((None, 0, 0), |Placed { kind, orientation, x, y }| {
            (Some(kind), orientation, (field.height() - 1 - y as usize) * WIDTH + x as usize)
        });
        let number = kind.map_or(0, |kind| usize::from(number_of(Cell::Piece(kind))));
        digits::put(
            digits,
            ((flags * field.area() + place) * ORIENTATIONS + orientation) * KINDS + number,
            3,
        );
        Self { kind, orientation, place, flags }.play(field);
    }

    /// The piece, unless it sticks out of `field`.
    pub(super) fn piece(&self, field: &Field) -> Option<Placed> {
        let (width, height, place) = (WIDTH as isize, field.height() as isize, self.place as isize);
        let (x, y) = (place % width, height - 1 - place / width);
        let piece = Placed { kind: self.kind?, orientation: self.orientation, x, y };
        piece.cells().iter().all(|(x, y)| (0..width).contains(x) && (0..height).contains(y)).then_some(piece)
    }

    pub(super) fn has_comment(&self) -> bool {
        self.flags & COMMENT != 0
    }

    /// Turns a page's field into the one that the next page starts from, and returns the piece that locked.
    pub(super) fn play(&self, field: &mut Field) -> Option<PieceKind> {
        if self.flags & NO_LOCK != 0 {
            return None;
        }
        if let Some(kind) = self.kind {
            let (column, row) = ((self.place % WIDTH) as isize, (self.place / WIDTH) as isize);
            field.place(kind, shape(kind, self.orientation).map(|(x, y)| (column + x, row - y)));
        }
        field.clear_full_rows();
        if self.flags & RISE != 0 {
            field.rise();
        }
        if self.flags & MIRROR != 0 {
            field.mirror();
        }
        self.kind
    }
}

/// Offsets from the stored place, with y upward. A piece that looks the same in two orientations has one shape for both.
fn shape(kind: PieceKind, orientation: usize) -> [(isize, isize); 4] {
    let turned =
        |north: [(isize, isize); 4]| north.map(|(x, y)| [(-x, -y), (y, -x), (x, y), (-y, x)][orientation]);
    let is_upright = orientation % 2 == 1;
    match kind {
        PieceKind::T => turned([(-1, 0), (0, 0), (1, 0), (0, 1)]),
        PieceKind::J => turned([(-1, 0), (0, 0), (1, 0), (-1, 1)]),
        PieceKind::L => turned([(-1, 0), (0, 0), (1, 0), (1, 1)]),
        PieceKind::O => [(0, 0), (1, 0), (0, -1), (1, -1)],
        PieceKind::I if is_upright => [(0, 1), (0, 0), (0, -1), (0, -2)],
        PieceKind::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        PieceKind::S if is_upright => [(-1, 1), (-1, 0), (0, 0), (0, -1)],
        PieceKind::S => [(-1, -1), (0, -1), (0, 0), (1, 0)],
        PieceKind::Z if is_upright => [(1, 1), (1, 0), (0, 0), (0, -1)],
        PieceKind::Z => [(-1, 0), (0, 0), (0, -1), (1, -1)],
    }
}
