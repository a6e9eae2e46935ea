//! Flooding a board with a piece, until it is known where the piece can come to rest.

use super::Placer;
use super::bit_board::COLUMNS;
use super::plane::{Plane, Tall};
use super::shape::{SHAPES, Shape, corner_of, outlines};
use crate::PieceKind;
use crate::modern::shapes;

/// Where one piece can be on one board. Each array has a plane of corners for each orientation.
pub(super) struct Reach<P> {
    pub(super) kind: PieceKind,
    pub(super) filled: P,
    pub(super) fits: [P; 4],
    /// Where it is known to get without a turn as its last move, before any flooding.
    pub(super) start: [P; 4],
    pub(super) reached: [P; 4],
}

impl<P: Plane> Reach<P> {
    /// Starts from everywhere that a straight drop leads, which takes room to turn and shift above the stack.
    #[inline(always)]
    pub(super) fn from_sky(filled: P, kind: PieceKind) -> Self {
        let covered = filled.with_shadow();
        let (mut fits, mut start) = ([filled; 4], [filled; 4]);
        for turns in 0..outlines(kind) {
            let shape = &SHAPES[kind as usize][turns];
            fits[turns] = clear_of(filled, shape);
            start[turns] = clear_of(covered, shape);
            // Most tucks are this short, and finding them here spares most floods.
            for _ in 0..2 {
                start[turns] = start[turns].or(start[turns].stepped().and(fits[turns]));
            }
        }
        for turns in outlines(kind)..4 {
            fits[turns] = fits[turns - outlines(kind)];
            start[turns] = start[turns - outlines(kind)];
        }
        Self { kind, filled, fits, start, reached: start }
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

    /// Merges the planes of the orientations that look alike. One plane of O is as good as all four.
    #[inline(always)]
    pub(super) fn with_outline(&self, planes: &[P; 4], outline: usize) -> P {
        planes[outline].or(planes[(outline + outlines(self.kind)) % 4])
    }

    /// Floods only until every place on the ground is reached, which is often before it starts.
    #[inline(always)]
    pub(super) fn find_resting_places(&mut self, placer: Placer) {
        if !self.is_everywhere_on_the_ground() {
            self.flood(placer, true);
        }
    }

    #[inline(always)]
    fn is_everywhere_on_the_ground(&self) -> bool {
        let mut missing = self.filled.nowhere();
        for outline in 0..outlines(self.kind) {
            missing = missing.or(self.grounded(outline).without(self.resting(outline)));
        }
        missing.is_empty()
    }

    /// Shifts, drops and turns until nothing new is reached or, if `may_stop`, until nothing on the ground is left.
    #[inline(always)]
    pub(super) fn flood(&mut self, placer: Placer, may_stop: bool) {
        let mut explored = [self.filled.nowhere(); 4];
        loop {
            let mut grew = false;
            for (from, explored) in explored.iter_mut().enumerate() {
                if self.reached[from].without(*explored).is_empty() {
                    continue;
                }
                grew = true;
                *explored = spread(self.reached[from], self.fits[from]);
                self.reached[from] = *explored;
                for turning in placer.turnings(self.kind, from) {
                    let (fits, reached) = (self.fits[turning.to], &mut self.reached[turning.to]);
                    if !fits.without(*reached).is_empty() {
                        let landed = turning.apply(*explored, fits);
                        *reached = reached.or(landed.before_last_try).or(landed.by_last_try);
                    }
                }
                if may_stop && self.is_everywhere_on_the_ground() {
                    return;
                }
            }
            if !grew {
                return;
            }
        }
    }
}

impl Reach<Tall> {
    /// Starts from the one place where the game puts a new piece, or from nowhere if that is blocked.
    #[inline(always)]
    pub(super) fn from_spawn(columns: [u64; COLUMNS], kind: PieceKind) -> Self {
        let filled = Tall(columns.map(|column| column | !super::bit_board::ALL_ROWS));
        let mut fits = [filled; 4];
        for (fits, shape) in fits.iter_mut().zip(&SHAPES[kind as usize]) {
            *fits = clear_of(filled, shape);
        }
        let corner = corner_of(shapes::at_spawn(kind).cells());
        let room = fits[0].0[corner.x as usize];
        let spawned = room & 1 << corner.y;
        // One free row down brings the piece into view.
        let lower = room & spawned >> 1;
        let mut start = [filled.nowhere(); 4];
        start[0].0[corner.x as usize] = if lower != 0 { lower } else { spawned };
        Self { kind, filled, fits, start, reached: start }
    }
}

/// The corners at which a shape is between the walls and meets none of `obstacles`.
#[inline(always)]
fn clear_of<P: Plane>(obstacles: P, shape: &Shape) -> P {
    let mut clear = obstacles.everywhere().slid(-shape.right);
    for cell in shape.cells {
        clear = clear.without(obstacles.slid(-cell.x).lowered(cell.y as u32));
    }
    clear
}

/// Adds all that shifts and drops lead to.
#[inline(always)]
fn spread<P: Plane>(mut reached: P, fits: P) -> P {
    loop {
        let new = reached.stepped().and(fits).without(reached);
        if new.is_empty() {
            return reached;
        }
        reached = reached.or(new);
    }
}
