//! Playing a game in real time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use downstack_core::{Command, Game, Micros, Piece, Step};

use crate::thinker::Thinker;
use crate::{Builtin, External, Forfeit, Level, Move, Situation};

/// The longest pause between two steps, which is well inside the lock delay.
const LONGEST_GAP: Micros = Micros::from_millis(110);

/// A mind on its own thread, playing one game through ordinary commands at a level's pace. It never blocks.
pub struct Player {
    thinker: Thinker,
    is_starting: Arc<AtomicBool>,
    piece_time: Micros,
    turn: Option<Turn>,
}

/// The placing of one piece.
struct Turn {
    /// How many had locked before it.
    pieces: u32,
    drop_at: Micros,
    /// `None` while the mind thinks.
    route: Option<Route>,
}

struct Route {
    /// `None` if there is nothing better than to drop the piece where it is.
    choice: Option<Move>,
    /// The next one last.
    steps: Vec<Step>,
    gap: Micros,
    /// Where the piece must be for the steps to work. `None` just after a step, until its result is seen.
    expected: Option<Piece>,
}

impl Player {
    /// The built-in bot. `wake` is called from its thread whenever it has chosen a move.
    pub fn builtin(level: Level, seed: u64, wake: impl Fn() + Send + 'static) -> Self {
        Self::new(Thinker::start(move || Ok(Builtin::new(level, seed)), wake), level)
    }

    /// A Tetris Bot Protocol program, which is started on the player's thread and is `name` in any forfeit.
    pub fn external(name: &str, command_line: &str, pace: Level, wake: impl Fn() + Send + 'static) -> Self {
        let (name, command_line) = (name.to_owned(), command_line.to_owned());
        let is_starting = Arc::new(AtomicBool::new(true));
        let flag = Arc::clone(&is_starting);
        let start = move || {
            let mut program = External::launch(&command_line, External::PATIENCE)?.called(name);
            program.greet()?;
            flag.store(false, Ordering::Relaxed);
            Ok(program)
        };
        Self { is_starting, ..Self::new(Thinker::start(start, wake), pace) }
    }

    fn new(thinker: Thinker, pace: Level) -> Self {
        Self { thinker, is_starting: Arc::default(), piece_time: pace.piece_time(), turn: None }
    }

    /// False until a program has said that it is ready. A forfeit before then is a failure to start.
    pub fn has_started(&self) -> bool {
        !self.is_starting.load(Ordering::Relaxed)
    }

    /// A command to apply at once. Call this after advancing the game, and again after applying each command.
    ///
    /// # Errors
    ///
    /// If the mind cannot play on.
    pub fn next_command(&mut self, game: &Game) -> Result<Option<Command>, Forfeit> {
        if game.active().is_none() {
            self.new_game();
            return Ok(None);
        }
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.pieces == game.pieces()) else {
            self.turn =
                Some(Turn { pieces: game.pieces(), drop_at: game.now() + self.piece_time, route: None });
            self.ask(game);
            return Ok(None);
        };
        if turn.route.is_none()
            && let Some(answer) = self.thinker.take_answer()
        {
            turn.route = Some(Route::new(answer?, game, turn.drop_at));
        }
        let Some(route) = &mut turn.route else { return Ok(None) };

        // Gravity has moved the piece, so the way to its place may have changed.
        if route.expected.is_some_and(|piece| Some(piece) != game.active()) {
            *route = Route::new(route.choice, game, turn.drop_at);
        }
        route.expected = game.active();
        Ok((route.next_due(turn.drop_at) <= game.now()).then(|| Command::Step(route.take_step())))
    }

    /// The game time of the next command; `None` while the mind thinks, or no piece is active.
    pub fn next_due(&self) -> Option<Micros> {
        let turn = self.turn.as_ref()?;
        Some(turn.route.as_ref()?.next_due(turn.drop_at))
    }

    /// Forgets the piece in hand, as between rounds.
    pub fn new_game(&mut self) {
        self.turn = None;
        self.thinker.forget();
    }

    /// Blocks until the mind has chosen its move.
    pub fn wait(&mut self) {
        self.thinker.wait();
    }

    fn ask(&mut self, game: &Game) {
        // The rest of a piece's time is for its steps.
        let time = self.piece_time.to_duration() * 2 / 3;
        if let Some(situation) = Situation::of(game) {
            self.thinker.ask(situation, time);
        }
    }
}

impl Route {
    fn new(choice: Option<Move>, game: &Game, drop_at: Micros) -> Self {
        let mut steps = choice.and_then(|choice| choice.steps(game)).unwrap_or_else(|| vec![Step::HardDrop]);
        steps.reverse();
        let even_gap = Micros::from_micros((drop_at - game.now()).as_micros() / steps.len() as i64);
        Self { choice, steps, gap: even_gap.clamp(Micros::ZERO, LONGEST_GAP), expected: game.active() }
    }

    /// The steps are timed back from the drop, so a slow level waits first and then moves without dawdling.
    fn next_due(&self, drop_at: Micros) -> Micros {
        drop_at - Micros::from_micros(self.gap.as_micros() * self.steps.len().saturating_sub(1) as i64)
    }

    fn take_step(&mut self) -> Step {
        let step = self.steps.pop().unwrap_or(Step::HardDrop);
        if let (Step::Hold, Some(choice)) = (step, &mut self.choice) {
            choice.hold = false;
        }
        self.expected = None;
        step
    }
}
