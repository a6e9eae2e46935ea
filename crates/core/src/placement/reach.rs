//! Where a piece fits on a board, where it starts, and where it has got to.

use super::bit_board::{ALL_ROWS, COLUMNS};
use super::plane::{Plane, Tall, unrolled};
use super::shape::{SHAPES, Shape, corner_of, outlines};
use super::turns::Landed;
use crate::{PieceKind, Spawn};

/// What is known of one piece on one board. Each array has a plane of corners for each orientation.
pub(super) struct Reach<P> {
    pub(super) kind: PieceKind,
    pub(super) filled: P,
    pub(super) fits: [P; 4],
    /// Where it gets before any flood, with a last move that is no turn.
    pub(super) start: [P; 4],
    pub(super) reached: [P; 4],
    /// Where the latest round of turns took it.
    pub(super) landed: Landed<P>,
}

impl<P: Plane> Reach<P> {
    #[inline(always)]
    fn new(kind: PieceKind, filled: P, fits: [P; 4], start: [P; 4]) -> Self {
        Self { kind, filled, fits, start, reached: start, landed: Landed::nowhere(filled) }
    }

    /// Starts from everywhere that a straight drop leads, which takes room to turn and shift above the stack.
    #[inline(always)]
    pub(super) fn from_sky(filled: P, kind: PieceKind) -> Self {
        let (mut fits, mut start) = ([filled; 4], [filled; 4]);
        unrolled!(turns in [0, 1, 2, 3] {
            if turns < outlines(kind) {
                fits[turns] = clear_of(filled, &SHAPES[kind as usize][turns]);
                start[turns] = fits[turns].without(filled.everywhere().without(fits[turns]).with_shadow());
                // Most tucks are this short, and finding them here spares most floods.
                for _ in 0..2 {
                    start[turns] = start[turns].or(start[turns].stepped().and(fits[turns]));
                }
            } else {
                fits[turns] = fits[turns % outlines(kind)];
                start[turns] = start[turns % outlines(kind)];
            }
        });
        Self::new(kind, filled, fits, start)
    }

    /// Where a piece of this orientation would be on the ground.
    #[inline(always)]
    pub(super) fn grounded(&self, turns: usize) -> P {
        self.fits[turns].without(self.fits[turns].raised(1))
    }

    /// Where it has come to rest with this outline, in any orientation.
    #[inline(always)]
    pub(super) fn resting(&self, outline: usize) -> P {
        self.grounded(outline).and(self.with_outline(&self.reached, outline))
    }

    /// Merges an orientation's plane with that of its opposite, if the two look alike. That is enough for O as well,
    /// whose turns all succeed in place.
    #[inline(always)]
    pub(super) fn with_outline(&self, planes: &[P; 4], outline: usize) -> P {
        if outlines(self.kind) < 4 { planes[outline].or(planes[outline ^ 2]) } else { planes[outline] }
    }
}

impl Reach<Tall> {
    /// Starts from the one place where the game puts a new piece, or from nowhere if that is blocked.
    pub(super) fn from_spawn(columns: [u64; COLUMNS], kind: PieceKind, spawn: Spawn) -> Self {
        let filled = Tall(columns.map(|column| column | !ALL_ROWS));
        let fits = SHAPES[kind as usize].each_ref().map(|shape| clear_of(filled, shape));
        let corner = corner_of(spawn.piece(kind).cells());
        let room = fits[0].0[corner.x as usize];
        let spawned = room & 1 << corner.y;
        // One free row down brings the piece into view.
        let lower = if spawn == Spawn::Guideline { room & spawned >> 1 } else { 0 };
        let mut start = [filled.nowhere(); 4];
        start[0].0[corner.x as usize] = if lower != 0 { lower } else { spawned };
        Self::new(kind, filled, fits, start)
    }
}

/// The corners at which a shape is between the walls and meets none of `obstacles`.
#[inline(always)]
fn clear_of<P: Plane>(obstacles: P, shape: &Shape) -> P {
    let mut clear = obstacles.everywhere().slid(-shape.right);
    unrolled!(index in [0, 1, 2, 3] {
        let cell = shape.cells[index];
        clear = clear.without(obstacles.slid(-cell.x).lowered(cell.y as u32));
    });
    clear
}
