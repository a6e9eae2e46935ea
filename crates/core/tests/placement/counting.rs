//! Bit boards, `perft` at its edges, and what listing costs. The reference counts are in the workspace's `tests/game`.

use std::collections::HashSet;

use downstack_core::{BitBoard, Board, Kicks, ModernRules, PieceKind, Placer, perft};

use crate::position::placements;

#[test]
fn an_empty_queue_has_one_way_and_a_blocked_spawn_none() {
    let tower = Board::from_rows(&["....X....."; 21]).unwrap();
    assert_eq!((perft(&tower, &[]), perft(&tower, &[PieceKind::T])), (1, 0));
    assert_eq!(perft(&tower, &vec![PieceKind::T; 1_000_000]), 0);
}

#[test]
fn a_count_is_of_cells_whatever_the_spin() {
    let board = Board::from_rows(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]).unwrap();
    let mut rules = ModernRules::default();
    rules.half_turns = false;
    let mut cells: Vec<_> =
        placements(&rules, &board, PieceKind::T).iter().map(|found| found.cells()).collect();
    let with_spins = cells.len();
    cells.sort();
    cells.dedup();
    assert!(cells.len() < with_spins);
    assert_eq!(perft(&board, &[PieceKind::T]), cells.len() as u64);
}

#[test]
fn two_pieces_count_as_the_second_does_after_each_first() {
    let mut rules = ModernRules::default();
    (rules.kicks, rules.half_turns) = (Kicks::Srs, false);
    // The heights are on both sides of each limit at which the generator changes its method.
    for height in [2, 11, 14, 15, 17, 19] {
        let mut rows = vec!["XX..XXXXXX"; height];
        rows[0] = "XXX.....XX";
        let board = Board::from_rows(&rows).unwrap();
        for first in PieceKind::ALL {
            let mut moves = placements(&rules, &board, first);
            moves.sort_by_key(|found| found.cells());
            moves.dedup_by_key(|found| found.cells());
            for second in PieceKind::ALL {
                let mut expected = 0;
                for &placement in &moves {
                    let (mut next, mut cells) = (BitBoard::from(&board), HashSet::new());
                    next.lock(placement);
                    Placer::new(&rules).for_each(&next, second, |found| _ = cells.insert(found.cells()));
                    expected += cells.len() as u64;
                }
                assert_eq!(perft(&board, &[first, second]), expected, "{first:?}{second:?} on {height} rows");
            }
        }
    }
}

#[test]
fn one_lock_clears_rows_that_are_apart() {
    let board = Board::from_rows(&["X.........", "XXXXXXXXX.", ".X.X......", "XXXXXXXXX."]).unwrap();
    let all = placements(&ModernRules::default(), &board, PieceKind::I);
    let in_the_well = all.into_iter().find(|found| found.cells().iter().all(|cell| cell.x == 9)).unwrap();
    let mut bits = BitBoard::from(&board);
    assert_eq!((in_the_well.quarter_turns(), bits.lock(in_the_well)), (1, 0b101));
    assert_eq!(bits, BitBoard::from(&Board::from_rows(&["X........X", ".X.X.....X"]).unwrap()));
}

#[test]
fn bits_above_the_board_are_dropped() {
    assert_eq!(BitBoard::from_columns([1 << 40 | 1 << 39; 10]).columns(), [1 << 39; 10]);
}

#[test]
fn listing_allocates_nothing() {
    let placer = Placer::new(&ModernRules::default());
    for rows in [3, 16, 20] {
        let board = BitBoard::from(&Board::from_rows(&vec!["XX.......X"; rows]).unwrap());
        let mut found = 0;
        let heap = allocation_counter::measure(|| placer.for_each(&board, PieceKind::T, |_| found += 1));
        assert!(found > 0);
        assert_eq!(heap.count_total, 0);
    }
}
