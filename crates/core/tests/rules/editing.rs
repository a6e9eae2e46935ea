use downstack_core::PieceKind::{I, O, S, T, Z};
use downstack_core::{
    Board, Button, Cell, Command, Edit, Ending, Game, Handling, Micros, Piece, PieceKind, Position, RuleSet,
    Setup, Step,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

fn floating(setup: &Setup) -> Game {
    let mut game = Game::new(setup);
    game.edit(Edit::Gravity(false));
    game
}

fn steps(game: &mut Game, steps: &[Step]) {
    steps.iter().for_each(|&step| game.apply(game.now(), Command::Step(step), &mut Vec::new()));
}

fn paint(game: &mut Game, x: i8, y: i8, is_filled: bool) {
    game.edit(Edit::Cell(Position { x, y }, is_filled.then_some(Cell::Garbage)));
}

#[test]
fn without_gravity_a_piece_never_locks_by_itself_and_with_it_again_does() {
    let mut game = floating(&Setup::default());
    steps(&mut game, &[Step::FarDown]);
    steps(&mut game, &[Step::Left, Step::Right].repeat(40));
    assert_eq!((game.pieces(), game.next_change()), (0, None));
    game.edit(Edit::Gravity(true));
    assert_eq!(game.next_change(), Some(Micros::from_millis(500)));
}

#[test]
fn paint_avoids_the_piece_the_last_gap_and_the_outside() {
    for rule_set in RuleSet::ALL {
        let mut game = floating(&Setup::endless(rule_set.default_rules(), 1));
        let under_piece = game.active().unwrap().cells()[0];
        for (x, y) in [(under_piece.x, under_piece.y), (-1, 0), (10, 0), (0, -1), (0, rule_set.rows())] {
            paint(&mut game, x, y, true);
        }
        (0..10).for_each(|x| paint(&mut game, x, 0, true));
        paint(&mut game, 2, 0, false);
        assert_eq!(game.board().to_rows(), ["XX.XXXXXX."], "{rule_set:?}");
    }
}

#[test]
fn a_piece_falls_on_when_its_ground_is_erased() {
    let mut game = floating(&Setup::default());
    paint(&mut game, 4, 10, true);
    steps(&mut game, &[Step::FarDown]);
    game.edit(Edit::Gravity(true));
    paint(&mut game, 4, 10, false);
    game.advance_to(Micros::from_secs(5), &mut Vec::new());
    assert_eq!(game.pieces(), 0);
}

#[test]
fn a_queue_is_dealt_in_order_under_every_rule_set() {
    let queue = [Z, Z, I, O, O, S, T, T, I];
    for rule_set in RuleSet::ALL {
        let mut game = Game::untimed(&Setup::endless(rule_set.default_rules(), 1));
        game.edit(Edit::Queue(&queue));
        steps(&mut game, &[Step::Left]);
        game.edit(Edit::Respawn);
        assert!(game.known_pieces().eq(queue));
        for (kind, side) in queue.into_iter().zip([Step::FarLeft, Step::FarRight].into_iter().cycle()) {
            assert_eq!(game.active().map(|piece| piece.kind()), Some(kind), "{rule_set:?}");
            steps(&mut game, &[side, Step::HardDrop]);
        }
    }
}

#[test]
fn a_whole_bag_follows_a_queue() {
    let mut game = floating(&Setup::default());
    game.edit(Edit::Queue(&[]));
    let mut bag: Vec<_> = game.known_pieces().collect();
    bag.sort();
    assert_eq!(bag, PieceKind::ALL);
}

#[test]
fn making_room_revives_a_game_with_the_piece_that_was_waiting() {
    let mut setup = Setup::default();
    setup.start.board = Board::from_rows(&["....X....."; 22]).unwrap();
    let mut game = floating(&setup);
    game.edit(Edit::Queue(&[T, I]));
    paint(&mut game, 0, 0, true);
    assert_eq!(game.ending(), Some(Ending::BlockOut));
    (18..22).for_each(|y| paint(&mut game, 4, y, false));
    assert_eq!(game.ending(), None);
    assert!(game.active().is_some() && game.known_pieces().take(2).eq([T, I]));
}

#[test]
fn a_game_that_is_taken_over_has_no_goal_and_no_button_down() {
    let mut game = Game::new(&Setup::ultra());
    game.apply(Micros::ZERO, Command::Press(Button::Left), &mut Vec::new());
    game.edit(Edit::TakeOver(Handling::default()));
    game.edit(Edit::Gravity(false));
    let piece = game.active();
    game.advance_to(Micros::from_secs(600), &mut Vec::new());
    assert_eq!((game.active(), game.is_down(Button::Left)), (piece, false));
}

#[test]
fn edits_mixed_with_play_keep_the_board_and_the_piece_sound() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut below = |bound: u64| (random.next_u64() % bound) as usize;
    for rule_set in RuleSet::ALL.repeat(5) {
        let mut game = Game::new(&Setup::endless(rule_set.default_rules(), below(20) as u32));
        let mut time = Micros::ZERO;
        for _ in 0..4000 {
            let queue: Vec<_> = (0..below(9)).map(|_| PieceKind::ALL[below(7)]).collect();
            let position = Position { x: below(12) as i8 - 1, y: below(26) as i8 - 1 };
            time += Micros::from_millis(below(200) as i64);
            match below(24) {
                0 => game.edit(Edit::Queue(&queue)),
                1 => game.edit(Edit::Held(queue.first().copied())),
                2 => game.edit(Edit::Respawn),
                3 => game.edit(Edit::Gravity(queue.len() > 3)),
                4 => game.edit(Edit::TakeOver(Handling::default())),
                5..9 => (0..10).for_each(|x| paint(&mut game, x, position.y / 4, true)),
                9..12 => (0..10).for_each(|x| paint(&mut game, x, position.y, false)),
                12..14 => paint(&mut game, position.x, position.y, true),
                14..20 => game.apply(time, Command::Press(Button::ALL[below(8)]), &mut Vec::new()),
                _ => game.apply(time, Command::Release(Button::ALL[below(8)]), &mut Vec::new()),
            }
            if rule_set == RuleSet::Modern {
                assert!(game.board().to_rows().iter().all(|row| row.contains('.')));
                assert!(
                    game.active().iter().flat_map(Piece::cells).all(|cell| game.board().get(cell).is_none())
                );
            }
            assert!(game.board().stack_height() <= rule_set.rows());
        }
        assert!(game.pieces() > 0);
    }
}
