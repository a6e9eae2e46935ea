//! Pieces, and where they are.

/// A piece at a place on the board.
///
/// It carries its own shape, because rule sets disagree on how a kind looks when turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) kind: PieceKind,
    pub(crate) orientation: Orientation,
    pub(crate) pivot: Position,
    /// The cells, as offsets from the pivot.
    pub(crate) shape: [Position; 4],
}

impl Piece {
    /// Which of the seven pieces this is.
    pub fn kind(&self) -> PieceKind {
        self.kind
    }

    /// The four cells it covers, in no particular order.
    pub fn cells(&self) -> [Position; 4] {
        self.shape.map(|offset| self.pivot.moved(offset.x, offset.y))
    }

    pub(crate) fn moved(self, dx: i8, dy: i8) -> Self {
        Self { pivot: self.pivot.moved(dx, dy), ..self }
    }
}

/// The seven pieces, named for the letters they resemble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// Four in a row.
    I,
    /// Three in a row, with one above the left end.
    J,
    /// Three in a row, with one above the right end.
    L,
    /// The square.
    O,
    /// Two pairs, the upper one to the right.
    S,
    /// Three in a row, with one above the middle.
    T,
    /// Two pairs, the upper one to the left.
    Z,
}

impl PieceKind {
    /// Every kind, in alphabetical order.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// The kind's capital letter.
    pub const fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::J => 'J',
            Self::L => 'L',
            Self::O => 'O',
            Self::S => 'S',
            Self::T => 'T',
            Self::Z => 'Z',
        }
    }

    /// The kind with this capital letter, if there is one.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }
}

/// A cell of the board, or an offset between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The column; 0 is next to the left wall.
    pub x: i8,
    /// The row; 0 is on the floor.
    pub y: i8,
}

impl Position {
    pub(crate) fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }
}

/// Which way a piece points. The discriminant counts clockwise quarter turns from the spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Orientation {
    North = 0,
    East = 1,
    South = 2,
    West = 3,
}

impl Orientation {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A rotation. The discriminant counts clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Anticlockwise];

    /// The one turn that has the effect of `earlier` and then this one, or `None` if they cancel.
    pub(crate) fn after(self, earlier: Option<Self>) -> Option<Self> {
        let quarters = self as usize + earlier.map_or(0, |turn| turn as usize);
        [None, Some(Self::Clockwise), Some(Self::Half), Some(Self::Anticlockwise)][quarters % 4]
    }
}

/// A way to shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
}

impl Direction {
    pub(crate) fn dx(self) -> i8 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}
