//! The public face of the generator.

use super::survey::{List, survey};
use super::{BitBoard, Placement, path};
use crate::modern::Rotation;
use crate::{Board, KickTable, Kicks, ModernRules, Piece, PieceKind, Spawn, SpinRule, Step};

/// Finds the placements that a set of rules allows, given all the time in the world.
#[derive(Clone, Copy, Debug)]
pub struct Placer {
    pub(super) kicks: Kicks,
    pub(super) kick_table: Option<KickTable>,
    pub(super) half_turns: bool,
    pub(super) spawn: Spawn,
    /// `None` tells placements apart by their cells alone.
    pub(super) spins: Option<SpinRule>,
}

impl Placer {
    /// Takes the kicks, half turns, spawn and spin rule from `rules`.
    pub fn new(rules: &ModernRules) -> Self {
        Self {
            kicks: rules.kicks,
            kick_table: rules.kick_table.as_deref().copied(),
            half_turns: rules.half_turns,
            spawn: rules.spawn,
            spins: Some(rules.spin_rule()),
        }
    }

    pub(super) fn rotation(&self) -> Rotation<'_> {
        Rotation::new(self.kicks, self.kick_table.as_ref())
    }

    /// Visits, once each, every pair of cells and spin that a piece can lock with. Allocates nothing.
    ///
    /// The piece starts unturned at the spawn, and has no placements if that is blocked, even where
    /// [`AttackRule::League`](crate::AttackRule::League) would lift it after a clear.
    #[inline]
    pub fn for_each(&self, board: &BitBoard, kind: PieceKind, mut visit: impl FnMut(Placement)) {
        let mut list = List::new();
        survey(self, board, kind, Some(&mut list));
        list.iter().for_each(|&placement| visit(placement));
    }

    /// The steps that take a piece from where it is now to lock with the cells and spin of `to`, or `None` if
    /// there are none. The last is [`Step::HardDrop`].
    ///
    /// Of all paths it is the one with the fewest single [`Step::Down`]s, then the fewest [`Step::FarDown`]s,
    /// then the fewest steps, then the fewest after it first descends. A piece does not know how it came to be
    /// where it is, so `from` is taken not to have just spun: plan once, and play the path to its end.
    pub fn path(&self, board: &Board, from: Piece, to: Placement) -> Option<Vec<Step>> {
        path::cheapest(self, board, from, to)
    }
}
