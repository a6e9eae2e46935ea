//! A piece at the spawn of a real game, and what the game makes of steps from there.

use downstack_core::{
    Board, Command, EventKind, Game, Lock, Micros, ModernRules, PieceKind, Placement, Placer, Position,
    Rules, Setup, Spin, Step,
};

/// Sorted cells, and a spin.
pub type Landing = ([Position; 4], u8);

pub fn landing(mut cells: [Position; 4], spin: Spin) -> Landing {
    cells.sort();
    (cells, spin as u8)
}

pub fn spawn(rules: &ModernRules, board: &Board, kind: PieceKind) -> Game {
    let mut setup = Setup::endless(Rules::Modern(rules.clone()), 1);
    (setup.start.board, setup.start.queue) = (board.clone(), vec![kind]);
    let mut game = Game::untimed(&setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    game
}

pub fn placements(rules: &ModernRules, board: &Board, kind: PieceKind) -> Vec<Placement> {
    let mut all = Vec::new();
    Placer::new(rules).for_each(&board.into(), kind, |placement| all.push(placement));
    all
}

/// The game after some steps, and the first lock among them.
pub fn play(game: &Game, steps: &[Step]) -> (Game, Option<Lock>) {
    let (mut game, mut events) = (game.clone(), Vec::new());
    for &step in steps {
        game.apply(Micros::ZERO, Command::Step(step), &mut events);
    }
    let lock = events.iter().find_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock),
        _ => None,
    });
    (game, lock)
}
