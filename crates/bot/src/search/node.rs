//! A position in the search, and the positions that follow it.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use downstack_core::{BitBoard, Clear, PieceKind, Placement, Placer, Streaks};
use fearless_simd::{Level, Simd, dispatch};
use rustc_hash::FxBuildHasher;

use crate::beam::{MOST_PLACEMENTS, SPAWN_COLUMNS};
use crate::judge::{self, Placed, Prospects};
use crate::{Move, Situation, Weights};

/// The score of a position that has topped out. Any other is better.
const DEAD: f32 = -1e6;
/// The most rows of garbage that enter after one lock.
const GARBAGE_PER_LOCK: u8 = 8;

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
    held: Option<PieceKind>,
    can_hold: bool,
    /// How many pieces of the queue have been used.
    used: u8,
    streaks: Streaks,
    /// Rows of garbage that are still waiting.
    incoming: u8,
    /// Rows of garbage that have entered. Their holes cannot be known, so they count only as height.
    risen: u8,
    /// What the moves so far have earned.
    earned: f32,
    /// That, and the worth of the position.
    pub score: f32,
    /// Which of the moves that can be played now leads here.
    pub first: u16,
}

impl Node {
    pub(super) fn root(situation: &Situation) -> Self {
        Self {
            board: BitBoard::from(&situation.board),
            held: situation.held,
            can_hold: situation.can_hold,
            used: 0,
            streaks: situation.streaks,
            incoming: situation.incoming.try_into().unwrap_or(u8::MAX),
            risen: 0,
            earned: 0.0,
            score: 0.0,
            first: 0,
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.score > DEAD / 2.0
    }

    /// The same for two positions from which play goes on in the same way.
    pub(super) fn key(&self) -> u64 {
        FxBuildHasher.hash_one((self.board, self.held, self.used, self.streaks, self.incoming, self.risen))
    }

    /// Visits every move, with the position that it leaves.
    pub(super) fn expand(&self, outlook: &Outlook, mut visit: impl FnMut(Move, Self)) {
        let mut coming = outlook.situation.queue.iter().skip(self.used.into()).copied();
        let active = coming.next();
        let mut place = |kind: Option<PieceKind>, hold, held, used| {
            let Some(kind) = kind else { return };
            let drawn =
                Self { held, used: self.used + used, can_hold: outlook.situation.rules.hold, ..*self };
            let has_t = held == Some(PieceKind::T)
                || outlook
                    .situation
                    .queue
                    .iter()
                    .skip(drawn.used.into())
                    .take(3)
                    .any(|&kind| kind == PieceKind::T);
            let mut placements = ArrayVec::<_, MOST_PLACEMENTS>::new();
            outlook.placer.for_each(&self.board, kind, |placement| _ = placements.try_push(placement));
            dispatch!(outlook.instructions, simd => for &placement in &placements {
                visit(Move { hold, placement }, drawn.after(simd, placement, has_t, outlook));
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
    fn after<S: Simd>(mut self, simd: S, placement: Placement, has_t: bool, outlook: &Outlook) -> Self {
        let mut clear = Clear::default();
        clear.lines = self.board.lock(placement).count_ones() as u8;
        clear.spin = placement.spin();
        let columns = self.board.columns();
        clear.is_perfect = clear.lines > 0 && self.risen == 0 && columns == [0; 10];

        let attack = outlook.situation.rules.attack.attack(clear, &mut self.streaks);
        let is_opening = u32::from(self.used) <= outlook.situation.opening_left;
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
        let prospects = Prospects { held: self.held, has_t, streaks: self.streaks, garbage };
        let worth = judge::position(simd, &columns, prospects, outlook.weights);
        let placed = Placed { kind: placement.kind(), clear, attack, danger: worth.danger };
        self.earned += judge::placing(placed, outlook.weights);
        self.score = self.earned + worth.total + if is_dead { DEAD } else { 0.0 };
        self
    }
}
