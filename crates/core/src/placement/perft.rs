//! Counting sequences of placements, to check the generator against others and to time it.

use super::BitBoard;
use super::survey::{List, PLAIN_SRS, count_after_each, survey};
use crate::{Board, PieceKind};

/// The number of ways to place a whole queue in order, with full rows cleared between pieces.
///
/// The rules are plain SRS with no hold or half turn, and a placement is a set of cells whatever its spin. Each
/// piece multiplies the time by 10 to 35, so on an open board a queue of ten takes hours. The count stops
/// growing at [`u64::MAX`].
///
/// ```
/// use downstack_core::{Board, PieceKind, perft};
///
/// assert_eq!(perft(&Board::default(), &[PieceKind::I, PieceKind::O]), 17 * 9);
/// ```
pub fn perft(board: &Board, queue: &[PieceKind]) -> u64 {
    let (before, last) = match queue {
        [] => return 1,
        [only] => return survey(&PLAIN_SRS, &board.into(), *only, None).into(),
        [before @ .., last] => (before, *last),
    };
    let mut nodes = 0_u64;
    let mut list = List::new();
    // Boards, each with the number of pieces placed on it. Recursion would let a long queue overflow the stack.
    let mut open = vec![(BitBoard::from(board), 0)];
    while let Some((board, placed)) = open.pop() {
        list.clear();
        survey(&PLAIN_SRS, &board, before[placed], Some(&mut list));
        if placed + 1 == before.len() {
            // The last piece's placements need only be counted.
            nodes = nodes.saturating_add(count_after_each(&board, &list, last));
            continue;
        }
        for &placement in &list {
            let mut next = board;
            next.lock(placement);
            open.push((next, placed + 1));
        }
    }
    nodes
}
