//! Counting placement sequences, to check and to time the generator.

use super::{BitBoard, Placer};
use crate::{Board, Kicks, ModernRules, PieceKind};

/// The number of ways to place a whole queue in order, clearing rows between pieces.
pub fn perft(board: &Board, queue: &[PieceKind]) -> u64 {
    let placer = Placer::new(&ModernRules { kicks: Kicks::Srs, half_turns: false, ..Default::default() });
    count(placer, &board.into(), queue)
}

fn count(placer: Placer, board: &BitBoard, queue: &[PieceKind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let mut seen = Vec::new();
    let mut nodes = 0;
    placer.for_each(board, kind, |placement| {
        if !seen.contains(&placement.cells()) {
            seen.push(placement.cells());
            let mut next = *board;
            next.lock(placement);
            nodes += count(placer, &next, rest);
        }
    });
    nodes
}
