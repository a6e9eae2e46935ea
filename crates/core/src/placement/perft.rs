//! Counting sequences of placements, to check the generator against others and to time it.

use super::survey::{self, List};
use super::{BitBoard, Placer};
use crate::{Board, Kicks, PieceKind};

const PLAIN_SRS: Placer = Placer { kicks: Kicks::Srs, half_turns: false, spins: None };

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
    let Some((&last, before)) = queue.split_last() else { return 1 };
    let mut nodes = 0_u64;
    let mut list = List::new();
    // Boards, each with the number of pieces placed on it. Recursion would let a long queue overflow the stack.
    let mut open = vec![(BitBoard::from(board), 0)];
    while let Some((board, placed)) = open.pop() {
        let Some(&kind) = before.get(placed) else {
            nodes = nodes.saturating_add(survey::count(PLAIN_SRS, &board, last).into());
            continue;
        };
        list.clear();
        survey::list(PLAIN_SRS, &board, kind, &mut list);
        let first = open.len();
        open.resize(first + list.len(), (board, placed + 1));
        for ((board, _), &placement) in open[first..].iter_mut().zip(&list) {
            board.lock(placement);
        }
    }
    nodes
}
