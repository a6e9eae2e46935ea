//! Running the generator on the smallest plane that holds a board, with the processor's best instructions.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};

use super::bit_board::COLUMNS;
use super::flood::Until;
use super::plane::{Low, Plane, Tall, unrolled};
use super::reach::Reach;
use super::shape::outlines;
use super::{BitBoard, Placement, Placer};
use crate::{Board, Kicks, PieceKind, Position, Spawn, Spin};

/// A turn that the stack gets in the way of starts and ends with the corner at most two rows above it, so up to
/// this height all that matters happens within the 16 rows of a [`Low`] plane.
const LOW_STACK: u32 = 14;
/// Up to this height even an upright I clears the stack at the spawn, so every straight drop is possible.
const OPEN_STACK: u32 = 17;

/// Room for every orientation, column and spin in every other row: no piece rests in two rows that touch.
pub(super) type List = ArrayVec<Placement, { 4 * COLUMNS * 3 * Board::HEIGHT as usize / 2 }>;

/// Returns the number of placements, and appends them to `list` if there is one.
pub(super) fn survey(placer: &Placer, board: &BitBoard, kind: PieceKind, list: Option<&mut List>) -> u32 {
    if board.filled_rows() >> LOW_STACK == 0 && placer.kick_table.is_none() {
        dispatch!(Level::new(), simd => survey_low(placer, Low::new(simd, &board.columns()), kind, list))
    } else {
        survey_tall(placer, board, kind, list)
    }
}

/// Plain SRS: no half turns, and a placement is a set of cells whatever its spin.
pub(super) const PLAIN_SRS: Placer =
    Placer { kicks: Kicks::Srs, kick_table: None, half_turns: false, spawn: Spawn::Guideline, spins: None };

/// The sum of the [`PLAIN_SRS`] placements of `kind` on each board that one of `moves` leads to.
pub(super) fn count_after_each(board: &BitBoard, moves: &[Placement], kind: PieceKind) -> u64 {
    // A function for each kind, with its shapes as constants. As arms of one, they would need 2 MB of stack in an
    // unoptimised build.
    let by_kind = [count::<0>, count::<1>, count::<2>, count::<3>, count::<4>, count::<5>, count::<6>];
    by_kind[kind as usize](board, moves)
}

fn count<const KIND: usize>(board: &BitBoard, moves: &[Placement]) -> u64 {
    dispatch!(Level::new(), simd => {
        let (kind, mut count) = (PieceKind::ALL[KIND], 0);
        for &placement in moves {
            let mut next = *board;
            next.lock(placement);
            count += u64::from(if next.filled_rows() >> LOW_STACK == 0 {
                gather(&PLAIN_SRS, Reach::from_sky(Low::new(simd, &next.columns()), kind), None)
            } else {
                survey_tall(&PLAIN_SRS, &next, kind, None)
            });
        }
        count
    })
}

#[inline(always)]
fn survey_low<S: Simd>(placer: &Placer, filled: Low<S>, kind: PieceKind, list: Option<&mut List>) -> u32 {
    // Each arm is compiled with its shapes as constants.
    let reach = match kind {
        PieceKind::I => Reach::from_sky(filled, PieceKind::I),
        PieceKind::J => Reach::from_sky(filled, PieceKind::J),
        PieceKind::L => Reach::from_sky(filled, PieceKind::L),
        PieceKind::O => Reach::from_sky(filled, PieceKind::O),
        PieceKind::S => Reach::from_sky(filled, PieceKind::S),
        PieceKind::T => Reach::from_sky(filled, PieceKind::T),
        PieceKind::Z => Reach::from_sky(filled, PieceKind::Z),
    };
    gather(placer, reach, list)
}

#[inline(never)]
fn survey_tall(placer: &Placer, board: &BitBoard, kind: PieceKind, list: Option<&mut List>) -> u32 {
    // Under a table of its own, a piece may be unable to turn even in the open.
    let reach = if board.filled_rows() >> OPEN_STACK == 0 && placer.kick_table.is_none() {
        Reach::from_sky(Tall(board.columns()), kind)
    } else {
        Reach::from_spawn(board.columns(), kind, placer.spawn)
    };
    gather(placer, reach, list)
}

#[inline(always)]
fn gather<P: Plane>(placer: &Placer, mut reach: Reach<P>, mut list: Option<&mut List>) -> u32 {
    let kind = reach.kind;
    let slots = reach.slots(placer.spins);
    reach.flood(placer, if slots.is_some() { Until::Exhausted } else { Until::GroundCovered });

    let mut count = 0;
    unrolled!(outline in [0, 1, 2, 3] {
        if outline < outlines(kind) {
            let mut plain = reach.resting(outline);
            if let Some(slots) = &slots {
                let [none, mini, full] = reach.by_spin(outline, &slots[outline]);
                count += note(&mut list, mini, kind, outline, Spin::Mini);
                count += note(&mut list, full, kind, outline, Spin::Full);
                plain = none;
            }
            count += note(&mut list, plain, kind, outline, Spin::None);
        }
    });
    count
}

#[inline(always)]
fn note(
    list: &mut Option<&mut List>,
    corners: impl Plane,
    kind: PieceKind,
    outline: usize,
    spin: Spin,
) -> u32 {
    if let Some(list) = list {
        corners.for_each(|x, y| list.push(Placement::new(kind, outline, Position { x, y }, spin)));
    }
    corners.count()
}
