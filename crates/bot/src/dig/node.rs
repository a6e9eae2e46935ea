//! A position in the dig, and the positions that follow it.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use downstack_core::{Placement, Placer};
use fearless_simd::{Level, dispatch};
use rustc_hash::FxBuildHasher;

use super::pile::Pile;
use super::{Estimator, features};
use crate::beam::{Candidate, MOST_PLACEMENTS, SPAWN_COLUMNS};
use crate::hand::{Draw, Hand};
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
    hand: Hand,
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
        FxBuildHasher.hash_one((self.pile.board, self.pile.garbage, self.hand.held, self.hand.used))
    }
}

impl Node {
    pub(super) fn root(situation: &Situation, rows_left: u32) -> Self {
        Self {
            // With nothing to dig, it plays as if a row were about to come.
            pile: Pile::new(&situation.board, rows_left.max(1)),
            hand: Hand::of(situation),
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
        for Draw { kind, hold, hand } in self.hand.draws(outlook.situation) {
            let drawn = Self { hand, ..*self };
            let mut placements = ArrayVec::<_, MOST_PLACEMENTS>::new();
            outlook.placer.for_each(&self.pile.board, kind, |placement| _ = placements.try_push(placement));
            dispatch!(outlook.instructions, _simd => for &placement in &placements {
                visit(drawn.after(hold, placement, outlook));
            });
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
        let extra = estimator.extra(&estimator.units(&features::measure(&self.pile, self.hand.held)));
        let needed = estimator.per_row * self.pile.rows_left as f32 + extra;
        self.cost += needed.max(1.0) + if self.is_alive { 0.0 } else { DEATH };
        self
    }
}
