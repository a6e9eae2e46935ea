//! A perfect clear with the pieces that a player can see.

use std::ops::ControlFlow::{Break, Continue};
use std::slice;

use downstack_core::{BitBoard, Placement};

use super::order::Builder;
use super::queues::{Lanes, Queue, Stock};
use super::{MOST_CLEAR_ROWS, Stopped, cells, tilings};
use crate::{Move, Situation};

/// The moves of a perfect clear with the held piece and the queue, in as few pieces as any, or `None` if there is
/// none of up to [`MOST_CLEAR_ROWS`] rows. Garbage that is waiting is ignored. The same question always has the same
/// answer.
///
/// # Errors
///
/// If `should_stop`, which is asked every millisecond or so, says so.
pub fn find_perfect_clear(
    situation: &Situation,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Option<Vec<Move>>, Stopped> {
    let Situation { rules, queue, .. } = situation;
    let Some(&active) = queue.first() else { return Ok(None) };
    let known = situation.held.filter(|_| rules.hold).into_iter().chain(queue.iter().copied());
    let board = BitBoard::from(&situation.board);
    for gaps in (1..=MOST_CLEAR_ROWS).filter_map(|rows| cells::gaps(&board, rows)) {
        let pieces = gaps.count_ones() as usize / 4;
        let queue: Queue = known.clone().take(pieces + usize::from(rules.hold)).collect();
        if queue.len() < pieces || !cells::divides_into_pieces(gaps) {
            continue;
        }
        let mut lanes = Lanes::new(slice::from_ref(&queue), rules.hold);
        if !situation.can_hold {
            lanes.begin_with(active);
        }
        let (mut builder, mut found) = (Builder::new(rules, gaps), None);
        tilings::for_each(gaps, Stock::covering(&[queue]), &mut should_stop, &mut |tiling| {
            builder.begin(tiling);
            if builder.solve(&lanes, 1) != 0 {
                found = builder.placements();
            }
            if found.is_some() { Break(()) } else { Continue(()) }
        })?;
        if let Some(placements) = found {
            return Ok(Some(with_holds(situation, placements)));
        }
    }
    Ok(None)
}

fn with_holds(situation: &Situation, placements: Vec<Placement>) -> Vec<Move> {
    let (mut coming, mut is_hold_empty) = (situation.queue.iter(), situation.held.is_none());
    let with_hold = |placement: Placement| {
        let hold = coming.next() != Some(&placement.kind());
        if hold && std::mem::take(&mut is_hold_empty) {
            coming.next();
        }
        Move { hold, placement }
    };
    placements.into_iter().map(with_hold).collect()
}
