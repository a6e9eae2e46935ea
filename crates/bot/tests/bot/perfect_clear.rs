use std::collections::HashSet;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};

use downstack_bot::{ChanceSearch, Situation, Stopped, find_perfect_clear};
use downstack_core::{
    BitBoard, Board, Command, Edit, Game, Micros, ModernRules, Pattern, PieceKind, Placer, Rules, Setup, Step,
};

fn game(rows: &[&str], queue: &[PieceKind], rules: ModernRules) -> Game {
    let mut setup = Setup::default();
    setup.rules = Rules::Modern(rules);
    setup.start.board = Board::from_rows(rows).unwrap();
    let mut game = Game::untimed(&setup);
    game.edit(Edit::Queue(queue));
    game
}

fn deal(pattern: &str, seed: u64) -> Vec<PieceKind> {
    pattern.parse::<Pattern>().unwrap().deal(seed)
}

/// Returns how many pieces the clear that it finds took.
fn play_out(mut game: Game, known: usize) -> Option<usize> {
    let situation = Situation { queue: game.known_pieces().take(known).collect(), ..Situation::of(&game)? };
    let moves = find_perfect_clear(&situation, || false).unwrap()?;
    for choice in &moves {
        for step in choice.steps(&game).unwrap_or_else(|| panic!("{choice:?} of {moves:?} has no keys")) {
            game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
        }
    }
    assert_eq!(game.board().cells().count(), 0, "{moves:?}");
    Some(moves.len())
}

/// The fewest pieces of a clear, by trying every move.
fn by_brute_force(game: &Game, known: usize) -> Option<usize> {
    let Situation { rules, board, held, can_hold, .. } = Situation::of(game)?;
    let (placer, queue) = (Placer::new(&rules), Vec::from_iter(game.known_pieces().take(known)));
    let most = (board.cells().count() + 4 * (known + usize::from(held.is_some()))) as u32 / 10;
    let mut states = HashSet::from([(BitBoard::from(&board), most, held, 0)]);
    for pieces in 1..=known + 1 {
        let mut next = HashSet::new();
        for (board, rows, held, index) in states {
            let (active, mut choices) = (queue.get(index).copied(), Vec::new());
            choices.push((active, held, index + 1));
            if rules.hold && (can_hold || pieces > 1) {
                choices.push(match held {
                    Some(_) => (held, active, index + 1),
                    None => (queue.get(index + 1).copied(), active, index + 2),
                });
            }
            for (kind, held, index) in choices {
                let Some(kind) = kind else { continue };
                placer.for_each(&board, kind, |placement| {
                    let mut after = board;
                    if placement.cells().iter().all(|cell| (cell.y as u32) < rows) {
                        let rows = rows - after.lock(placement).count_ones();
                        next.insert((after, rows, held, index));
                    }
                });
            }
        }
        if next.iter().any(|(board, ..)| *board == BitBoard::default()) {
            return Some(pieces);
        }
        states = next;
    }
    None
}

#[test]
fn it_agrees_with_trying_every_move_and_its_moves_can_be_played() {
    let boards: [&[&str]; 4] = [
        &["XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"],
        &["XXXXXX....", "XXXXX....X", "XXXXXXX..X", "XXXXXX..XX"],
        &["X...XXXXXX", "X..XXXXXXX", "XX..XXXXXX", "X...XXXXXX", "XX..XXXXXX"],
        &["XXXXXX....", "XXXXXX...."],
    ];
    let mut solved = 0;
    for seed in 0..400 {
        let mut rules = ModernRules::default();
        (rules.hold, rules.half_turns) = (seed % 7 != 0, seed % 3 == 0);
        let mut game = game(boards[seed as usize % 4], &deal("******", seed), rules);
        if seed % 5 < 2 {
            game.apply(Micros::ZERO, Command::Step(Step::Hold), &mut Vec::new());
        } else if seed % 5 == 2 {
            game.edit(Edit::Held(Some(deal("*", !seed)[0])));
        }
        let known = 4 - usize::from(game.held().is_some());
        let expected = by_brute_force(&game, known);
        assert_eq!(play_out(game, known), expected, "seed {seed}");
        solved += usize::from(expected.is_some());
    }
    assert!((60..340).contains(&solved), "{solved}");
}

#[test]
fn two_bags_clear_an_empty_board_in_two_rows_or_four() {
    for seed in 0..20 {
        let pieces = play_out(game(&[], &deal("*!,*!", seed), ModernRules::default()), 11);
        assert!(matches!(pieces, Some(5 | 10)), "seed {seed}: {pieces:?}");
    }
    assert_eq!(play_out(game(&[], &[PieceKind::O; 16], ModernRules::default()), 16), Some(5));
}

#[test]
fn a_stack_over_six_rows_has_no_clear() {
    let well = |rows| game(&vec!["XXXXXXXX.."; rows], &[PieceKind::O; 4], ModernRules::default());
    assert_eq!((play_out(well(6), 4), play_out(well(8), 4)), (Some(3), None));
}

#[test]
fn a_search_stops_when_it_is_told() {
    let game = game(&["XXXX......"; 2], &deal("*!", 0), ModernRules::default());
    assert_eq!(find_perfect_clear(&Situation::of(&game).unwrap(), || true), Err(Stopped));

    let pattern = "*!,*p4".parse().unwrap();
    let search = ChanceSearch::new(&ModernRules::default(), &Board::default(), 4, &pattern).unwrap();
    let asked = AtomicU32::new(0);
    let answer = search.run(NonZero::new(2).unwrap(), || asked.fetch_add(1, Ordering::Relaxed) > 20);
    assert!(answer == Err(Stopped) && search.progress() < 0.1 && asked.into_inner() <= 23);
}
