//! What completes a game.

use crate::{Lock, Micros, PieceKind, Spin};

/// What completes a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing: the game runs until it tops out.
    #[default]
    Endless,
    /// The first lock that leaves the line count at this or more.
    Lines(u32),
    /// The clock reaching this. Nothing else happens at that instant, and the active piece is discarded.
    Time(Micros),
    /// Cheese: clearing this many rows of garbage, of which up to nine are on the board at a time.
    Dig(u32),
    /// Cheese that never runs out.
    DigEndless,
    /// The first lock that leaves a measure at this or more.
    Reach(Measure, u32),
}

/// Something that a goal can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// Pieces locked.
    Pieces,
    /// Points.
    Score,
    /// Rows of garbage earned, whether they were sent or spent on cancelling.
    Attack,
    /// The longest [combo](Lock::combo).
    Combo,
    /// Clears of one kind.
    Clears(ClearKind),
}

/// A kind of clear, to ask for or to forbid. One lock can be of several, and one that clears nothing is of none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClearKind {
    /// One row with no spin.
    Single,
    /// Two rows with no spin.
    Double,
    /// Three rows with no spin.
    Triple,
    /// Four rows.
    Quad,
    /// Any that leaves the board empty.
    Perfect,
    /// Any spin, mini or full.
    AnySpin,
    /// Any spin of this piece, mini or full.
    SpinOf(PieceKind),
    /// A full T-spin that clears one row.
    TSpinSingle,
    /// A full T-spin that clears two.
    TSpinDouble,
    /// A full T-spin that clears three.
    TSpinTriple,
}

impl ClearKind {
    /// Every kind. Replays store places in this list, so it only grows, and at its end.
    pub const ALL: [Self; 16] = [
        Self::Single,
        Self::Double,
        Self::Triple,
        Self::Quad,
        Self::Perfect,
        Self::AnySpin,
        Self::SpinOf(PieceKind::I),
        Self::SpinOf(PieceKind::J),
        Self::SpinOf(PieceKind::L),
        Self::SpinOf(PieceKind::O),
        Self::SpinOf(PieceKind::S),
        Self::SpinOf(PieceKind::T),
        Self::SpinOf(PieceKind::Z),
        Self::TSpinSingle,
        Self::TSpinDouble,
        Self::TSpinTriple,
    ];

    /// Whether `lock` is a clear of this kind.
    pub fn matches(self, lock: &Lock) -> bool {
        let is_spin = lock.spin != Spin::None;
        let is_t_spin = lock.spin == Spin::Full && lock.piece.kind() == PieceKind::T;
        lock.lines > 0
            && match self {
                Self::Single => lock.lines == 1 && !is_spin,
                Self::Double => lock.lines == 2 && !is_spin,
                Self::Triple => lock.lines == 3 && !is_spin,
                Self::Quad => lock.lines >= 4,
                Self::Perfect => lock.perfect_clear,
                Self::AnySpin => is_spin,
                Self::SpinOf(kind) => is_spin && lock.piece.kind() == kind,
                Self::TSpinSingle => is_t_spin && lock.lines == 1,
                Self::TSpinDouble => is_t_spin && lock.lines == 2,
                Self::TSpinTriple => is_t_spin && lock.lines == 3,
            }
    }

    pub(crate) fn index(self) -> usize {
        Self::ALL.iter().position(|&kind| kind == self).expect("every kind is listed")
    }
}

/// A set of [`ClearKind`]s, made by collecting them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClearKinds(pub(crate) u32);

impl ClearKinds {
    /// Its members, in the order of [`ClearKind::ALL`].
    pub fn iter(self) -> impl Iterator<Item = ClearKind> {
        (0..).zip(ClearKind::ALL).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, kind)| kind)
    }
}

impl FromIterator<ClearKind> for ClearKinds {
    fn from_iter<I: IntoIterator<Item = ClearKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind.index()))
    }
}
