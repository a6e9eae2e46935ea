//! Bit boards, `perft` at its edges, and what listing costs. The reference counts are in the workspace's `tests/game`.

use downstack_core::{BitBoard, Board, ModernRules, PieceKind, Placer, perft};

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
