//! The game's kicks, applied to every position at once.

use super::Placer;
use super::plane::{Plane, unrolled};
use super::shape::SHAPES;
use crate::modern::is_long;
use crate::piece::Turn;
use crate::{KickTable, Kicks, PieceKind};

/// One turn from one orientation.
#[derive(Clone, Copy)]
struct Turning {
    /// The orientation it ends in.
    to: usize,
    is_half: bool,
    /// How the corner moves in each try: first in place, then by each kick.
    tries: [(i8, i8); 6],
    try_count: usize,
}

const KICKS: [Kicks; 2] = [Kicks::Srs, Kicks::SrsPlus];

/// By kicks, kind and orientation: clockwise, anticlockwise, and then the half turn.
const TURNINGS: [[[[Turning; 3]; 4]; 7]; KICKS.len()] = {
    let mut all = [[[[Turning::new(Kicks::Srs, PieceKind::O, 0, 1); 3]; 4]; 7]; _];
    let mut index = 0;
    while index < KICKS.len() * 7 * 4 {
        let (kicks, kind, from) = (KICKS[index / 28], PieceKind::ALL[index / 4 % 7], index % 4);
        all[kicks as usize][kind as usize][from] = [
            Turning::new(kicks, kind, from, 1),
            Turning::new(kicks, kind, from, 3),
            Turning::new(kicks, kind, from, 2),
        ];
        index += 1;
    }
    all
};

impl Turning {
    const fn new(kicks: Kicks, kind: PieceKind, from: usize, quarter_turns: usize) -> Self {
        let to = (from + quarter_turns) % 4;
        let (before, after) = (SHAPES[kind as usize][from].piece, SHAPES[kind as usize][to].piece);
        let offsets = kicks.offsets(kind, before.orientation, after.orientation);
        let in_place = (before.pivot.x - after.pivot.x, before.pivot.y - after.pivot.y);
        let mut tries = [in_place; _];
        let mut index = 0;
        while index < offsets.len() {
            tries[index + 1] = (in_place.0 + offsets[index].0, in_place.1 + offsets[index].1);
            index += 1;
        }
        Self { to, is_half: quarter_turns == 2, tries, try_count: offsets.len() + 1 }
    }
}

/// Where turns take a set of pieces, for each orientation that they end in.
pub(super) struct Landed<P> {
    /// By a long kick, which makes a T's mini a full spin.
    pub(super) long_kicked: [P; 4],
    pub(super) otherwise: [P; 4],
}

impl<P: Plane> Landed<P> {
    #[inline(always)]
    pub(super) fn nowhere(like: P) -> Self {
        Self { long_kicked: [like.nowhere(); 4], otherwise: [like.nowhere(); 4] }
    }

    /// Turns all of `pieces` in each way that the rules allow.
    #[inline(always)]
    pub(super) fn after_turns(placer: &Placer, kind: PieceKind, pieces: [P; 4], fits: [P; 4]) -> Self {
        if P::IS_ONE_VECTOR && !matches!(kind, PieceKind::I | PieceKind::O) {
            // These five turn in the same box with the same kicks, which here are compiled in as constants.
            let turnings = &TURNINGS[Kicks::Srs as usize][PieceKind::T as usize];
            let mut landed = Self::nowhere(fits[0]);
            unrolled!(from in [0, 1, 2, 3] {
                landed.add(&turnings[from][0], pieces[from], &fits);
                landed.add(&turnings[from][1], pieces[from], &fits);
                if placer.half_turns {
                    landed.add(&turnings[from][2], pieces[from], &fits);
                }
            });
            return landed;
        }
        if !P::IS_ONE_VECTOR
            && let Some(table) = &placer.kick_table
        {
            return Self::by_table(table, placer.half_turns, kind, pieces, fits);
        }
        let (mut landed, fits) = (Self::nowhere(fits[0]), fits);
        for (turnings, pieces) in TURNINGS[placer.kicks as usize][kind as usize].iter().zip(pieces) {
            for turning in &turnings[..2 + usize::from(placer.half_turns)] {
                landed.add(turning, pieces, &fits);
            }
        }
        landed
    }

    fn by_table(table: &KickTable, half_turns: bool, kind: PieceKind, pieces: [P; 4], fits: [P; 4]) -> Self {
        // An offset and the shift of the corner can add up to more than one slide goes.
        let moved = |plane: P, dx: i8, dy| plane.slid(dx / 2).moved(dx - dx / 2, dy);
        let mut landed = Self::nowhere(fits[0]);
        for (from, shape) in SHAPES[kind as usize].iter().enumerate() {
            for turn in Turn::ALL.into_iter().filter(|&turn| half_turns || turn != Turn::Half) {
                let (to, mut waiting) = ((from + turn as usize) % 4, pieces[from]);
                let (before, after) = (shape.piece.pivot, SHAPES[kind as usize][to].piece.pivot);
                for &offset in table.tries(kind, shape.piece.orientation, turn) {
                    let (dx, dy) = (before.x - after.x + offset.0, before.y - after.y + offset.1);
                    let planes =
                        if is_long(turn, offset) { &mut landed.long_kicked } else { &mut landed.otherwise };
                    planes[to] = planes[to].or(moved(waiting, dx, dy).and(fits[to]));
                    waiting = waiting.without(moved(fits[to], -dx, -dy));
                }
            }
        }
        landed
    }

    /// Turns each of `pieces` into the first of its tries that fits.
    #[inline(always)]
    fn add(&mut self, turning: &Turning, mut pieces: P, fits: &[P; 4]) {
        let (to, fits) = (turning.to, fits[turning.to]);
        let last = turning.try_count - 1;
        unrolled!(index in [0, 1, 2, 3, 4] {
            if index < last {
                let (dx, dy) = turning.tries[index];
                self.otherwise[to] = self.otherwise[to].or(pieces.moved(dx, dy).and(fits));
                pieces = pieces.without(fits.moved(-dx, -dy));
            }
        });
        let (dx, dy) = turning.tries[last];
        let by_last_try = if turning.is_half { &mut self.otherwise[to] } else { &mut self.long_kicked[to] };
        *by_last_try = by_last_try.or(pieces.moved(dx, dy).and(fits));
    }
}
