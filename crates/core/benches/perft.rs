//! How fast placements are found: `cargo bench -p downstack-core --bench perft`.

use std::hint::black_box;
use std::time::Instant;

use downstack_core::{
    AttackRule, BitBoard, Board, Game, Micros, ModernRules, PieceKind, Placer, Setup, perft,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const RUNS: usize = 5;
const BOARDS: usize = 2000;

fn main() {
    let queue = [PieceKind::I, PieceKind::O, PieceKind::L, PieceKind::J, PieceKind::S, PieceKind::Z];
    let (nodes, seconds) = best_of(|| perft(black_box(&Board::default()), black_box(&queue)));
    println!(
        "perft IOLJSZ: {nodes} nodes in {seconds:.3} s, {:.0} million a second",
        nodes as f64 / seconds / 1e6
    );

    for rows in [6, 12, 16, 19] {
        let boards = ragged_boards(rows);
        let bit_boards: Vec<_> = boards.iter().map(BitBoard::from).collect();
        for attack in [AttackRule::Standard, AttackRule::League] {
            let mut rules = ModernRules::default();
            rules.attack = attack;
            let placer = Placer::new(&rules);
            let (placements, seconds) = best_of(|| list_all(placer, &bit_boards));
            let calls = (BOARDS * PieceKind::ALL.len()) as f64;
            let (nanos, each) = (seconds * 1e9 / calls, placements as f64 / calls);
            println!("for_each, {rows} rows, {attack:?}: {nanos:.0} ns a call, {each:.1} placements");
        }
        time_paths(rows, &boards[..20]);
    }
}

/// What some work returns, and the least number of seconds it takes.
fn best_of<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let runs = (0..RUNS).map(|_| {
        let start = Instant::now();
        (black_box(work()), start.elapsed().as_secs_f64())
    });
    runs.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is at least one run")
}

/// Stacks whose columns end in the top five of `rows`, with a hole in one cell of eight.
fn ragged_boards(rows: usize) -> Vec<Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let board = |_| {
        let heights: [usize; 10] = std::array::from_fn(|_| rows - random.random_range(0..5));
        let row = |y| {
            let gap = random.random_range(0..10);
            let cell =
                |x: usize| if x != gap && y < heights[x] && random.random_ratio(7, 8) { 'X' } else { '.' };
            (0..10).map(cell).collect::<String>()
        };
        Board::from_rows(&(0..rows).rev().map(row).collect::<Vec<_>>()).expect("no row is full")
    };
    (0..BOARDS).map(board).collect()
}

fn list_all(placer: Placer, boards: &[BitBoard]) -> u64 {
    let mut placements = 0;
    for board in boards {
        for kind in PieceKind::ALL {
            placer.for_each(board, kind, |placement| {
                black_box(placement);
                placements += 1;
            });
        }
    }
    placements
}

fn time_paths(rows: usize, boards: &[Board]) {
    let placer = Placer::new(&ModernRules::default());
    let mut micros = Vec::new();
    for board in boards {
        for kind in PieceKind::ALL {
            let mut setup = Setup::default();
            (setup.start.board, setup.start.queue) = (board.clone(), vec![kind]);
            let mut game = Game::untimed(&setup);
            game.advance_to(Micros::ZERO, &mut Vec::new());
            let from = game.active().expect("the stack is below the spawn");
            placer.for_each(&board.into(), kind, |to| {
                micros.push(best_of(|| placer.path(board, from, to)).1 * 1e6)
            });
        }
    }
    micros.sort_by(f64::total_cmp);
    println!(
        "path, {rows} rows: median {:.0} µs, longest {:.0} µs",
        micros[micros.len() / 2],
        micros[micros.len() - 1]
    );
}
