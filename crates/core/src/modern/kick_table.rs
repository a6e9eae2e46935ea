//! A rotation system as data.

use super::Kicks;
use crate::PieceKind;
use crate::piece::{Orientation, Turn};

/// For each piece and turn, the offsets at which the turned piece is tried, in order.
///
/// Orientations count clockwise quarter turns from the spawn, and offsets are from where the Super Rotation System
/// would turn the piece with no kick. O looks the same every way, and always turns in place.
///
/// ```
/// use downstack_core::{KickTable, ModernRules, PieceKind};
///
/// let mut table = KickTable::default();
/// table.set(PieceKind::T, 0, 1, &[(0, 0), (0, 1)])?;
/// let mut rules = ModernRules::default();
/// rules.set_kick_table(table);
/// # Ok::<(), downstack_core::KickError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KickTable([[[Tries; 3]; 4]; 7]);

/// Why a [`KickTable`] refused some offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KickError {
    /// The piece is O, or the orientations are equal or beyond 3.
    #[error("this is no turn that can kick; use a piece other than O, and two different orientations")]
    NoSuchTurn,
    /// There are more than [`KickTable::MAX_TRIES`].
    #[error("this turn has too many offsets; keep at most {}", KickTable::MAX_TRIES)]
    TooMany,
    /// One goes beyond [`KickTable::REACH`].
    #[error("an offset goes too far; use numbers from -{0} to {0}", KickTable::REACH)]
    TooFar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Tries {
    offsets: [(i8, i8); KickTable::MAX_TRIES],
    count: u8,
}

impl Default for KickTable {
    /// No kicks: each turn is tried in place and nowhere else.
    fn default() -> Self {
        Self([[[Tries { offsets: [(0, 0); _], count: 1 }; _]; _]; _])
    }
}

impl KickTable {
    /// The most offsets of one turn.
    pub const MAX_TRIES: usize = 12;
    /// The most cells that an offset goes either way.
    pub const REACH: i8 = 3;

    /// Sets the offsets of one turn, as columns right and rows up. With none, the turn is never made.
    ///
    /// # Errors
    /// If there is no such turn, or the offsets are past a limit.
    pub fn set(&mut self, kind: PieceKind, from: u8, to: u8, offsets: &[(i8, i8)]) -> Result<(), KickError> {
        let is_near = |cells: i8| (-Self::REACH..=Self::REACH).contains(&cells);
        if kind == PieceKind::O || from > 3 || to > 3 || from == to {
            return Err(KickError::NoSuchTurn);
        } else if offsets.len() > Self::MAX_TRIES {
            return Err(KickError::TooMany);
        } else if !offsets.iter().all(|&(dx, dy)| is_near(dx) && is_near(dy)) {
            return Err(KickError::TooFar);
        }
        let mut tries = Tries { offsets: [(0, 0); _], count: offsets.len() as u8 };
        tries.offsets[..offsets.len()].copy_from_slice(offsets);
        self.0[kind as usize][usize::from(from)][usize::from((4 + to - from) % 4 - 1)] = tries;
        Ok(())
    }

    pub(crate) fn tries(&self, kind: PieceKind, from: Orientation, turn: Turn) -> &[(i8, i8)] {
        let tries = &self.0[kind as usize][from as usize][turn as usize - 1];
        &tries.offsets[..tries.count.into()]
    }

    /// Every turn that can be [set](Self::set). Replays store them in this order.
    pub(crate) fn turns() -> impl Iterator<Item = (PieceKind, Orientation, Turn)> {
        let kinds = PieceKind::ALL.into_iter().filter(|&kind| kind != PieceKind::O);
        kinds.flat_map(|kind| {
            Orientation::ALL.into_iter().flat_map(move |from| Turn::ALL.map(|turn| (kind, from, turn)))
        })
    }
}

impl From<Kicks> for KickTable {
    fn from(kicks: Kicks) -> Self {
        let mut table = Self::default();
        for (kind, from, turn) in Self::turns() {
            let to = from.turned(turn);
            let offsets = [&[(0, 0)], kicks.offsets(kind, from, to)].concat();
            table
                .set(kind, from as u8, to as u8, &offsets)
                .expect("the built-in kicks are within the limits");
        }
        table
    }
}
