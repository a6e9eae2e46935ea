//! Setting up games, and playing moves in them.

use downstack_bot::{Effort, Move, Search, Situation};
use downstack_core::{Board, Command, EventKind, Game, Lock, Micros, PieceKind, Setup};

pub const EFFORT: Effort = Effort { depth: 6, width: 60 };

/// `rows` are separated by white space, top row first.
pub fn setup(rows: &str, queue: &str) -> Setup {
    let mut setup = Setup::sprint(u32::MAX);
    setup.start.board = Board::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap();
    setup.start.queue = queue.chars().map(|letter| PieceKind::from_letter(letter).unwrap()).collect();
    setup
}

pub fn started(setup: &Setup) -> Game {
    let mut game = Game::untimed(setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    game
}

pub fn make(game: &mut Game, choice: Move) {
    for step in choice.steps(game).unwrap() {
        game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
    }
}

/// Plays the search's best move `pieces` times, a second apart, and checks that each locks as it foresaw.
pub fn play(game: &mut Game, pieces: usize) -> Vec<Lock> {
    let mut search = Search::new();
    let mut play_one = |_| {
        let choice = search.rank(&Situation::of(game).expect("the bot should survive"), EFFORT)[0];
        let (at, mut events) = (game.now() + Micros::from_secs(1), Vec::new());
        for step in choice.steps(game).unwrap() {
            game.apply(at, Command::Step(step), &mut events);
        }
        let lock = locks(&events)[0];
        let sorted = |mut cells: [_; 4]| (cells.sort(), cells).1;
        assert_eq!(sorted(lock.piece.cells()), sorted(choice.placement.cells()));
        assert_eq!(lock.spin, choice.placement.spin());
        lock
    };
    (0..pieces).map(&mut play_one).collect()
}

pub fn locks(events: &[downstack_core::Event]) -> Vec<Lock> {
    let lock = |kind| if let EventKind::Locked(lock) = kind { Some(lock) } else { None };
    events.iter().filter_map(|event| lock(event.kind)).collect()
}
