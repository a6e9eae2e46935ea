//! A position in the dig, and the positions that follow it.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use downstack_core::{PieceKind, Placement, Placer};
use fearless_simd::{Level, dispatch};
use rustc_hash::FxBuildHasher;

use super::pile::Pile;
use super::{Estimator, features};
use crate::beam::{Candidate, MOST_PLACEMENTS, SPAWN_COLUMNS};
use crate::{Move, Situation};

pub(super) const LONGEST_LINE: usize = 7;
/// What topping out costs, in pieces.
const DEATH: f32 = 100.0;

/// What is the same for every position of a search.
pub(super) struct Outlook<'a> {
    pub situation: &'a Situation,
    pub placer: Placer,
    /// The widest vector instructions that this processor has.
    pub instructions: Level,
    pub estimator: &'a Estimator,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pile: Pile,
    held: Option<PieceKind>,
    can_hold: bool,
    /// How many pieces of the queue have been used.
    used: u8,
    line: [Option<Move>; LONGEST_LINE],
    pub placed: u8,
    pub is_alive: bool,
    /// The pieces placed, and those still needed.
    pub cost: f32,
    /// Which of the moves that can be played now leads here.
    pub first: u16,
}

impl Candidate for Node {
    fn score(&self) -> f32 {
        -self.cost
    }

    fn key(&self) -> u64 {
        FxBuildHasher.hash_one((self.pile.board, self.pile.garbage, self.held, self.used))
    }
}

impl Node {
    pub(super) fn root(situation: &Situation, rows_left: u32) -> Self {
        Self {
            // With nothing to dig, it plays as if a row were about to come.
            pile: Pile::new(&situation.board, rows_left.max(1)),
            held: situation.held,
            can_hold: situation.can_hold,
            used: 0,
            line: [None; LONGEST_LINE],
            placed: 0,
            is_alive: true,
            cost: 0.0,
            first: 0,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.pile.rows_left == 0
    }

    pub(super) fn line(&self) -> impl Iterator<Item = Move> + use<> {
        self.line.into_iter().flatten()
    }

    /// Visits the position that each move leaves.
    pub(super) fn expand(&self, outlook: &Outlook, mut visit: impl FnMut(Self)) {
        let mut coming = outlook.situation.queue.iter().skip(self.used.into()).copied();
        let active = coming.next();
        let mut place = |kind: Option<PieceKind>, hold, held, used| {
            let Some(kind) = kind else { return };
            let drawn =
                Self { held, used: self.used + used, can_hold: outlook.situation.rules.hold, ..*self };
            let mut placements = ArrayVec::<_, MOST_PLACEMENTS>::new();
            outlook.placer.for_each(&self.pile.board, kind, |placement| _ = placements.try_push(placement));
            dispatch!(outlook.instructions, _simd => for &placement in &placements {
                visit(drawn.after(hold, placement, outlook));
            });
        };

        place(active, false, self.held, 1);
        match self.held {
            _ if !self.can_hold => {}
            // With the queue used up, this swaps with a piece that is not yet known.
            Some(held) => place(Some(held).filter(|_| active != self.held), true, active, 1),
            None => place(coming.next(), true, active, 2),
        }
    }

    #[inline(always)]
    fn after(mut self, hold: bool, placement: Placement, outlook: &Outlook) -> Self {
        self.line[usize::from(self.placed)] = Some(Move { hold, placement });
        self.placed += 1;
        let clears = self.pile.lock(placement);
        self.cost = self.placed.into();
        if self.is_finished() {
            return self;
        }

        let spawn_row = (outlook.situation.rules.spawn.row() as u32).saturating_sub(self.pile.rows_due());
        self.is_alive =
            self.pile.board.columns()[SPAWN_COLUMNS].iter().all(|column| column >> spawn_row == 0)
                && (clears || placement.cells().iter().any(|cell| (cell.y as u32) < spawn_row));

        let estimator = outlook.estimator;
        let extra = estimator.extra(&estimator.units(&features::measure(&self.pile, self.held)));
        let needed = estimator.per_row * self.pile.rows_left as f32 + extra;
        self.cost += needed.max(1.0) + if self.is_alive { 0.0 } else { DEATH };
        self
    }
}
