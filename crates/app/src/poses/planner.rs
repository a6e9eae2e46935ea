//! A simple player: it tries every straight drop, and keeps the one that leaves the tidiest stack.

use downstack_core::{Board, Button, Command, Event, EventKind, Game, Micros, Position, Setup};

const TAP: Micros = Micros::from_millis(31);
const MOST_PIECES: u32 = 600;
/// Long enough for the default auto-shift to reach a wall.
const TO_THE_WALL: Micros = Micros::from_millis(290);

pub(super) struct Script {
    pub commands: Vec<(Micros, Command)>,
    pub showpiece: Micros,
    pub end: Micros,
}

/// A button and how long it is held.
type Stroke = (Button, Micros);

impl Script {
    pub fn new(setup: &Setup, hesitation: Micros) -> Self {
        let mut stacker = Stacker { game: Game::new(setup), commands: Vec::new(), events: Vec::new() };
        let mut showpiece = None;
        while stacker.game.ending().is_none() && stacker.game.pieces() < MOST_PIECES {
            stacker.wait_until(|game| game.active().is_some());
            // An uneven pause for thought, so that the graph of the game has a shape.
            let thought = 40 + (i64::from(stacker.game.pieces()) * 7 % 130 - 65).abs() * 4;
            stacker.wait(Micros::from_millis(thought) + hesitation);
            stacker.place(&best_strokes(&stacker.game));
            let is_quad = |event: Event| matches!(event.kind, EventKind::Locked(lock) if lock.lines == 4);
            if stacker.events.drain(..).any(is_quad) && stacker.game.lines() >= 16 {
                showpiece.get_or_insert(
                    stacker.game.now()
                        + Micros::from_millis(if stacker.game.active().is_some() { 380 } else { 130 }),
                );
            }
        }
        let end = stacker.game.now();
        Self {
            commands: stacker.commands,
            showpiece: showpiece.unwrap_or(Micros::from_micros(end.as_micros() / 2)),
            end,
        }
    }
}

struct Stacker {
    game: Game,
    commands: Vec<(Micros, Command)>,
    events: Vec<Event>,
}

impl Stacker {
    fn wait(&mut self, time: Micros) {
        self.game.advance_to(self.game.now() + time, &mut self.events);
    }

    fn wait_until(&mut self, is_done: impl Fn(&Game) -> bool) {
        while let Some(next) = self.game.next_change().filter(|_| !is_done(&self.game)) {
            self.game.advance_to(next, &mut self.events);
        }
    }

    fn send(&mut self, command: Command) {
        self.commands.push((self.game.now(), command));
        self.game.apply(self.game.now(), command, &mut self.events);
    }

    fn place(&mut self, strokes: &[Stroke]) {
        for &(button, held) in strokes {
            self.send(Command::Press(button));
            self.wait(held);
            self.send(Command::Release(button));
            self.wait(TAP);
        }
        let drop =
            if self.game.rules().has_button(Button::HardDrop) { Button::HardDrop } else { Button::SoftDrop };
        let pieces = self.game.pieces();
        self.wait(TAP);
        self.send(Command::Press(drop));
        self.wait_until(|game| game.pieces() > pieces);
        self.send(Command::Release(drop));
    }
}

fn best_strokes(game: &Game) -> Vec<Stroke> {
    use Button::{Anticlockwise, Clockwise, HalfTurn, Hold, Left, Right};
    let has = |button| game.rules().has_button(button);
    let half_turn: &[Button] = if has(HalfTurn) { &[HalfTurn] } else { &[Clockwise, Clockwise] };
    let holds: &[&[Button]] = if has(Hold) { &[&[], &[Hold]] } else { &[&[]] };
    let mut candidates: Vec<Vec<Stroke>> = Vec::new();
    for (hold, turn) in holds
        .iter()
        .flat_map(|hold| [&[], &[Clockwise][..], &[Anticlockwise], half_turn].map(|turn| (hold, turn)))
    {
        let start = hold.iter().chain(turn).map(|&button| (button, TAP));
        for direction in [Left, Right] {
            candidates.extend(
                (0..=5)
                    .map(|taps| start.clone().chain(std::iter::repeat_n((direction, TAP), taps)).collect()),
            );
            candidates.push(start.clone().chain([(direction, TO_THE_WALL)]).collect());
        }
    }
    let cost = |strokes: &Vec<Stroke>| {
        let mut trial = Stacker { game: game.clone(), commands: Vec::new(), events: Vec::new() };
        trial.place(strokes);
        let cleared = trial.game.lines() - game.lines();
        let clear_cost = match (cleared, game.board().stack_height()) {
            (0, _) => 0,
            (4, 9..) => -400,
            (_, 12..) => -60 * cleared as i32,
            _ => 120,
        };
        (untidiness(trial.game.board()) + clear_cost, strokes.len())
    };
    candidates.into_iter().min_by_key(cost).unwrap_or_default()
}

/// Holes, steps between columns, and anything in the last column, which is kept for quads.
fn untidiness(board: &Board) -> i32 {
    let mut heights = [0; Board::WIDTH as usize];
    let mut cells = 0;
    for (Position { x, y }, _) in board.cells() {
        heights[x as usize] = heights[x as usize].max(i32::from(y) + 1);
        cells += 1;
    }
    let [stack @ .., last] = heights;
    let steps: i32 =
        stack.windows(2).map(|pair| (pair[0] - pair[1]).abs()).map(|step| step * (step + 3)).sum();
    let holes = heights.iter().sum::<i32>() - cells;
    holes * 150 + steps + last * 40 + i32::from(board.stack_height()) * 2
}
