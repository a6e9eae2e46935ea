//! The game's kicks, applied to every position at once.

use super::Placer;
use super::plane::Plane;
use super::shape::SHAPES;
use crate::{Kicks, PieceKind};

/// One turn from one orientation.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    /// The orientation it ends in.
    pub(super) to: usize,
    pub(super) is_half: bool,
    /// How the corner moves in each try: first in place, then by each kick.
    tries: [(i8, i8); 6],
    try_count: usize,
}

/// Where a turn took a set of pieces.
pub(super) struct Landed<P> {
    pub(super) before_last_try: P,
    pub(super) by_last_try: P,
}

const KICKS: [Kicks; 2] = [Kicks::Srs, Kicks::SrsPlus];

/// By kicks, kind and orientation: clockwise, anticlockwise, and then the half turn.
static TURNINGS: [[[[Turning; 3]; 4]; 7]; KICKS.len()] = {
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

impl Placer {
    /// The turns that the rules allow from an orientation.
    #[inline(always)]
    pub(super) fn turnings(self, kind: PieceKind, from: usize) -> &'static [Turning] {
        &TURNINGS[self.kicks as usize][kind as usize][from][..2 + usize::from(self.half_turns)]
    }
}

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

    /// Turns each piece of `waiting` into the first of its tries that is among `fits`.
    #[inline(always)]
    pub(super) fn apply<P: Plane>(&self, mut waiting: P, fits: P) -> Landed<P> {
        let (mut earlier, mut latest) = (fits.nowhere(), fits.nowhere());
        for &(dx, dy) in &self.tries[..self.try_count] {
            earlier = earlier.or(latest);
            latest = waiting.moved(dx, dy).and(fits);
            waiting = waiting.without(fits.moved(-dx, -dy));
        }
        Landed { before_last_try: earlier, by_last_try: latest }
    }
}
