//! Running the generator on the smallest plane that holds a board, with the processor's best instructions.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};

use super::bit_board::COLUMNS;
use super::plane::{Low, Plane, Tall};
use super::reach::Reach;
use super::shape::outlines;
use super::{BitBoard, Placement, Placer};
use crate::{Board, PieceKind, Position, Spin};

/// A turn that the stack gets in the way of starts and ends with the corner at most two rows above it, so up to
/// this height all that matters happens within the 16 rows of a [`Low`] plane.
const LOW_STACK: u32 = 14;
/// Up to this height even an upright I clears the stack at the spawn, so every straight drop is possible.
const OPEN_STACK: u32 = 17;

/// Room for every orientation, column and spin in every other row: no piece rests in two rows that touch.
pub(super) type List = ArrayVec<Placement, { 4 * COLUMNS * 3 * Board::HEIGHT as usize / 2 }>;

/// Appends every placement.
pub(super) fn list(placer: Placer, board: &BitBoard, kind: PieceKind, list: &mut List) {
    dispatch!(Level::new(), simd => survey(simd, placer, board, kind, Listing(list)));
}

/// What is wanted of a survey. It is a trait because a closure cannot be generic over planes.
pub(super) trait Job {
    fn run<P: Plane>(self, placer: Placer, reach: Reach<P>);
}

#[inline(always)]
pub(super) fn survey<S: Simd>(simd: S, placer: Placer, board: &BitBoard, kind: PieceKind, job: impl Job) {
    let columns = board.columns();
    let rows = columns.iter().fold(0, |rows, column| rows | column);
    if rows >> LOW_STACK == 0 {
        job.run(placer, Reach::from_sky(Low::new(simd, &columns), kind));
    } else if rows >> OPEN_STACK == 0 {
        job.run(placer, Reach::from_sky(Tall(columns), kind));
    } else {
        job.run(placer, Reach::from_spawn(columns, kind));
    }
}

struct Listing<'a>(&'a mut List);

impl Job for Listing<'_> {
    #[inline(always)]
    fn run<P: Plane>(mut self, placer: Placer, mut reach: Reach<P>) {
        let kind = reach.kind;
        let Some(slots) = reach.slots(placer.spins) else {
            reach.find_resting_places(placer);
            for outline in 0..outlines(kind) {
                self.push(reach.resting(outline), kind, outline, Spin::None);
            }
            return;
        };
        // Every way into a slot counts, not only the first that is found.
        reach.flood(placer, false);
        for (outline, slots) in slots.iter().enumerate().take(outlines(kind)) {
            let places = reach.by_spin(placer, outline, slots);
            self.push(places.none, kind, outline, Spin::None);
            self.push(places.mini, kind, outline, Spin::Mini);
            self.push(places.full, kind, outline, Spin::Full);
        }
    }
}

impl Listing<'_> {
    #[inline(always)]
    fn push(&mut self, corners: impl Plane, kind: PieceKind, outline: usize, spin: Spin) {
        corners.for_each(|x, y| self.0.push(Placement::new(kind, outline, Position { x, y }, spin)));
    }
}

/// How many distinct sets of cells a piece can lock in.
pub(super) fn count(placer: Placer, board: &BitBoard, kind: PieceKind) -> u32 {
    let mut count = 0;
    dispatch!(Level::new(), simd => survey(simd, placer, board, kind, Counting(&mut count)));
    count
}

struct Counting<'a>(&'a mut u32);

impl Job for Counting<'_> {
    #[inline(always)]
    fn run<P: Plane>(self, placer: Placer, mut reach: Reach<P>) {
        reach.find_resting_places(placer);
        for outline in 0..outlines(reach.kind) {
            *self.0 += reach.resting(outline).count();
        }
    }
}
