//! Moves as the protocol writes them: a centre and an orientation.

use downstack_core::{PieceKind, Placement, Position, Spin};
use serde::{Deserialize, Serialize};

use super::message::Letter;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct WireMove {
    location: Location,
    pub spin: WireSpin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Letter,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WireSpin {
    None,
    Mini,
    Full,
}

impl From<Spin> for WireSpin {
    fn from(spin: Spin) -> Self {
        match spin {
            Spin::Full => Self::Full,
            Spin::Mini => Self::Mini,
            _ => Self::None,
        }
    }
}

impl WireMove {
    pub fn of(placement: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let orientation = [North, East, South, West][usize::from(placement.quarter_turns())];
        let (cell, (dx, dy)) =
            (sorted(placement.cells())[0], sorted(offsets(placement.kind(), orientation))[0]);
        let location =
            Location { kind: Letter(placement.kind()), orientation, x: cell.x - dx, y: cell.y - dy };
        Self { location, spin: placement.spin().into() }
    }

    pub fn kind(self) -> PieceKind {
        self.location.kind.0
    }

    /// In sorted order. They may be off the board.
    pub fn cells(self) -> [Position; 4] {
        let Location { kind, orientation, x, y } = self.location;
        let cell = |(dx, dy)| Position { x: x.saturating_add(dx), y: y.saturating_add(dy) };
        sorted(offsets(kind.0, orientation).map(cell))
    }
}

/// Every piece turns about one of its cells here. In the game, I and O turn about a corner.
fn offsets(kind: PieceKind, orientation: Orientation) -> [(i8, i8); 4] {
    let north = match kind {
        PieceKind::I => [(0, 0), (-1, 0), (1, 0), (2, 0)],
        PieceKind::J => [(0, 0), (-1, 0), (1, 0), (-1, 1)],
        PieceKind::L => [(0, 0), (-1, 0), (1, 0), (1, 1)],
        PieceKind::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
        PieceKind::S => [(0, 0), (-1, 0), (0, 1), (1, 1)],
        PieceKind::T => [(0, 0), (-1, 0), (1, 0), (0, 1)],
        PieceKind::Z => [(0, 0), (1, 0), (0, 1), (-1, 1)],
    };
    north.map(|(x, y)| match orientation {
        Orientation::North => (x, y),
        Orientation::East => (y, -x),
        Orientation::South => (-x, -y),
        Orientation::West => (-y, x),
    })
}

pub(super) fn sorted<T: Ord>(mut cells: [T; 4]) -> [T; 4] {
    cells.sort_unstable();
    cells
}
