//! Plays at a steady pace with a person's keys, and thinks as little as it can.

use std::cell::RefCell;

use downstack_bot::{Effort, Search, Situation};
use downstack_core::{Board, Button, Command, Game, Handling, Micros, Piece, Position};
use downstack_net::{Pilot, random};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PIECE_EVERY: Micros = Micros::from_micros(1_000_000 / 3);
const TAP: Micros = Micros::from_millis(35);
const DAS: Micros = Micros::from_millis(80);
/// Thousands of players think on one core.
const EFFORT: Effort = Effort { depth: 1, width: 1 };
/// All get the same pieces, so these are placed loosely. Otherwise every attack would meet its twin.
const LOOSE_PIECES: u32 = 4;

thread_local! {
    static SEARCH: RefCell<Search> = RefCell::default();
}

pub struct SteadyPilot {
    random: Xoshiro256PlusPlus,
    aim: Option<Aim>,
    down: Option<Button>,
    next_key: Micros,
    next_drop: Micros,
}

/// What is left to do for a piece. It is only ever dropped straight, since finding other paths costs more than the
/// search does.
#[derive(Default)]
struct Aim {
    /// Which piece of the game it is.
    number: u32,
    holds: bool,
    quarter_turns: u8,
    columns: (i8, i8),
    /// So that a piece which is blocked is dropped where it is.
    shifts_left: u8,
}

impl SteadyPilot {
    pub fn new() -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(random());
        Self { random, aim: None, down: None, next_key: Micros::ZERO, next_drop: Micros::ZERO }
    }

    /// That of a fast player.
    pub fn handling() -> Handling {
        let mut handling = Handling::default();
        (handling.das, handling.arr) = (DAS, Micros::ZERO);
        handling
    }

    fn choose(&mut self, game: &Game) -> Option<Aim> {
        let situation = Situation::of(game)?;
        let moves = SEARCH.with_borrow_mut(|search| search.rank(&situation, EFFORT));
        let is_open = |cell: &Position| {
            (cell.y..game.stack_height()).all(|y| game.board().get(Position { y, ..*cell }).is_none())
        };
        let rank = if game.pieces() < LOOSE_PIECES { self.random.random_range(0..4) } else { 0 };
        let choice = moves.into_iter().filter(|it| it.placement.cells().iter().all(is_open)).nth(rank)?;
        Some(Aim {
            number: game.pieces(),
            holds: choice.hold,
            quarter_turns: choice.placement.quarter_turns(),
            columns: columns(choice.placement.cells()),
            shifts_left: 5,
        })
    }
}

impl Aim {
    /// With how long it is down. `None` once the piece can be dropped.
    fn next_key(&mut self, piece: Piece) -> Option<(Button, Micros)> {
        if std::mem::take(&mut self.holds) {
            return Some((Button::Hold, TAP));
        }
        match std::mem::take(&mut self.quarter_turns) {
            0 => {}
            1 => return Some((Button::Clockwise, TAP)),
            2 => return Some((Button::HalfTurn, TAP)),
            _ => return Some((Button::Anticlockwise, TAP)),
        }
        self.shifts_left = self.shifts_left.checked_sub(1)?;
        let (left, right) = self.columns;
        let distance = left - columns(piece.cells()).0;
        let is_far = distance.abs() > 1 && (left == 0 || right == Board::WIDTH - 1);
        let button = if distance < 0 { Button::Left } else { Button::Right };
        (distance != 0).then_some((button, if is_far { DAS } else { TAP }))
    }
}

impl Pilot for SteadyPilot {
    fn next_command(&mut self, game: &Game) -> Option<Command> {
        if game.now() < self.next_key {
            return None;
        } else if let Some(button) = self.down.take() {
            return Some(Command::Release(button));
        }
        let piece = game.active()?;
        if self.aim.as_ref().is_none_or(|aim| aim.number != game.pieces()) {
            self.aim = Some(self.choose(game).unwrap_or(Aim { number: game.pieces(), ..Aim::default() }));
        }
        let (button, time) = match self.aim.as_mut()?.next_key(piece) {
            Some(key) => key,
            None if game.now() < self.next_drop => {
                self.next_key = self.next_drop;
                return None;
            }
            None => {
                // From when it was due, so that a slow piece is made up for.
                self.next_drop += PIECE_EVERY;
                (Button::HardDrop, TAP)
            }
        };
        (self.down, self.next_key) = (Some(button), game.now() + time);
        Some(Command::Press(button))
    }

    fn next_due(&self) -> Option<Micros> {
        Some(self.next_key)
    }

    fn new_game(&mut self) {
        let start = Micros::from_micros(self.random.random_range(0..PIECE_EVERY.as_micros()));
        (self.aim, self.down, self.next_key, self.next_drop) = (None, None, start, start + PIECE_EVERY);
    }
}

/// The leftmost and the rightmost.
fn columns(cells: [Position; 4]) -> (i8, i8) {
    cells.iter().fold((i8::MAX, i8::MIN), |(left, right), cell| (left.min(cell.x), right.max(cell.x)))
}

#[cfg(test)]
mod tests {
    use downstack_net::Plan;

    use super::*;

    #[test]
    fn it_places_three_pieces_a_second_and_attacks() {
        let mut setup = Plan::default().setup;
        setup.handling = SteadyPilot::handling();
        let mut pilot = SteadyPilot { random: Xoshiro256PlusPlus::seed_from_u64(1), ..SteadyPilot::new() };
        let (mut game, mut events) = (Game::new(&setup), Vec::new());
        pilot.new_game();
        for millis in 0..60_000 {
            game.advance_to(Micros::from_millis(millis), &mut events);
            while let Some(command) = pilot.next_command(&game) {
                game.apply(game.now(), command, &mut events);
            }
        }
        assert_eq!(game.ending(), None);
        assert!((178..=180).contains(&game.pieces()), "{}", game.pieces());
        assert!(events.iter().any(|event| matches!(event.kind, downstack_core::EventKind::GarbageSent(_))));
    }
}
