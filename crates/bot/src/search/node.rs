//! A position in the search, and the positions that follow it.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use downstack_core::{BitBoard, Clear, PieceKind, Placement, Placer, Streaks};
use fearless_simd::{Level, Simd, dispatch};
use rustc_hash::FxBuildHasher;

use crate::beam::{Candidate, MOST_PLACEMENTS, SPAWN_COLUMNS};
use crate::hand::{Draw, Hand};
use crate::judge::{self, Placed, Prospects};
use crate::{Move, Situation, Weights};

/// The score of a position that has topped out. Any other is better.
const DEAD: f32 = -1e6;
/// The most rows of garbage that enter after one lock.
const GARBAGE_PER_LOCK: u8 = 8;
/// A T among this many of the next pieces is as good as one in hold.
const SOON: usize = 3;

/// What is the same for every position of a search.
pub(super) struct Outlook<'a> {
    pub situation: &'a Situation,
    pub placer: Placer,
    /// The widest vector instructions that this processor has.
    pub instructions: Level,
    pub weights: &'a Weights,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    board: BitBoard,
    hand: Hand,
    streaks: Streaks,
    /// Rows of garbage that are still waiting.
    incoming: u8,
    /// Rows of garbage that have entered. Their holes cannot be known, so they count only as height.
    risen: u8,
    /// What the moves so far have earned.
    earned: f32,
    /// That, and the worth of the position.
    pub score: f32,
    /// The place of its parent in the ply before. In a search's first ply, the number of the move that leads here.
    pub origin: u16,
}

impl Candidate for Node {
    fn score(&self) -> f32 {
        self.score
    }

    fn key(&self) -> u64 {
        let Hand { held, used, .. } = self.hand;
        FxBuildHasher.hash_one((self.board, held, used, self.streaks, self.incoming, self.risen))
    }
}

impl Node {
    pub(super) fn root(situation: &Situation) -> Self {
        Self {
            board: BitBoard::from(&situation.board),
            hand: Hand::of(situation),
            streaks: situation.streaks,
            incoming: situation.incoming.try_into().unwrap_or(u8::MAX),
            risen: 0,
            earned: 0.0,
            score: 0.0,
            origin: 0,
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.score > DEAD / 2.0
    }

    /// Visits every move, with the position that it leaves.
    pub(super) fn expand(&self, outlook: &Outlook, mut visit: impl FnMut(Move, Self)) {
        for Draw { kind, hold, hand } in self.hand.draws(outlook.situation) {
            let drawn = Self { hand, ..*self };
            let mut soon = outlook.situation.queue.iter().skip(hand.used.into()).take(SOON);
            let has_t = hand.held == Some(PieceKind::T) || soon.any(|&kind| kind == PieceKind::T);
            let mut placements = ArrayVec::<_, MOST_PLACEMENTS>::new();
            outlook.placer.for_each(&self.board, kind, |placement| _ = placements.try_push(placement));
            dispatch!(outlook.instructions, simd => for &placement in &placements {
                visit(Move { hold, placement }, drawn.after(simd, placement, has_t, outlook));
            });
        }
    }

    #[inline(always)]
    fn after<S: Simd>(mut self, simd: S, placement: Placement, has_t: bool, outlook: &Outlook) -> Self {
        let mut clear = Clear::default();
        clear.lines = self.board.lock(placement).count_ones() as u8;
        clear.spin = placement.spin();
        let columns = self.board.columns();
        clear.is_perfect = clear.lines > 0 && self.risen == 0 && columns == [0; 10];

        let attack = outlook.situation.rules.attack.attack(clear, &mut self.streaks);
        let is_opening = u32::from(self.hand.used) <= outlook.situation.opening_left;
        let cancelled = attack.saturating_mul(1 + u32::from(is_opening));
        self.incoming = self.incoming.saturating_sub(cancelled.try_into().unwrap_or(u8::MAX));
        if clear.lines == 0 {
            let entering = self.incoming.min(GARBAGE_PER_LOCK);
            self.incoming -= entering;
            self.risen = self.risen.saturating_add(entering);
        }

        let spawn_row = (outlook.situation.rules.spawn.row() as u32).saturating_sub(self.risen.into());
        let is_dead = columns[SPAWN_COLUMNS].iter().any(|column| column >> spawn_row != 0)
            || (clear.lines == 0 && placement.cells().iter().all(|cell| cell.y as u32 >= spawn_row));

        let garbage = u32::from(self.risen) + u32::from(self.incoming);
        let prospects = Prospects { held: self.hand.held, has_t, streaks: self.streaks, garbage };
        let worth = judge::position(simd, &columns, prospects, outlook.weights);
        let placed = Placed { kind: placement.kind(), clear, attack, danger: worth.danger };
        self.earned += judge::placing(placed, outlook.weights);
        self.score = self.earned + worth.total + if is_dead { DEAD } else { 0.0 };
        self
    }
}
