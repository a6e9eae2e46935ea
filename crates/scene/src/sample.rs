//! A fixed sample game for screenshots, benchmarks and tests. It is played through a stage's own keys.

use std::time::Duration;

use downstack_core::{Board, Button, Command, EventKind, Game, Micros, Position};

use crate::scenes::COUNTDOWN;
use crate::{Action, Choice, KeyState, Stage, UnknownScene};

const SEED: u64 = 12;
const KEY_GAP: Micros = Micros::from_millis(62);
const MOST_PIECES: u32 = 600;

/// A game in progress on a stage, with its keys planned to the end.
pub struct SampleGame {
    /// Since launch, the last first.
    taps: Vec<(Duration, Button)>,
    showpiece: Duration,
    end: Duration,
}

impl SampleGame {
    /// Opens `choice` on `stage` at `now`, and plans it.
    pub fn start(stage: &mut Stage, now: Duration, choice: Choice) -> Self {
        let mut setup = choice.setup.clone();
        setup.seed = SEED;
        stage.begin(now, Some(choice.seeded(Some(SEED))));

        let moment = |time: Micros| now + COUNTDOWN + Duration::from_micros(time.as_micros() as u64);
        let (mut game, mut events) = (Game::new(&setup), Vec::new());
        let (mut taps, mut showpiece) = (Vec::new(), None);
        while game.ending().is_none() && game.pieces() < MOST_PIECES {
            // An uneven pause for thought, so that the graph of the game has a shape.
            let thought = 40 + (i64::from(game.pieces()) * 7 % 130 - 65).abs() * 4;
            game.advance_to(game.now().max(Micros::ZERO) + Micros::from_millis(thought), &mut events);
            for button in best_keys(&game) {
                taps.push((moment(tap(&mut game, button, &mut events)), button));
            }
            let chained = |kind| matches!(kind, EventKind::Locked(lock) if lock.back_to_back > 0);
            if events.drain(..).any(|event| chained(event.kind)) {
                showpiece.get_or_insert(game.now() + Micros::from_millis(350));
            }
        }
        taps.reverse();
        let showpiece = showpiece.unwrap_or(Micros::from_micros(game.now().as_micros() / 2));
        Self { taps, showpiece: moment(showpiece), end: moment(game.now()) }
    }

    /// A moment in the middle of the game when there is much to see.
    pub fn showpiece(&self) -> Duration {
        self.showpiece
    }

    /// When the game ends.
    pub fn end(&self) -> Duration {
        self.end
    }

    /// Taps every key that is due by `now`.
    pub fn play_until(&mut self, stage: &mut Stage, now: Duration) {
        while let Some((at, button)) = self.taps.pop_if(|(at, _)| *at <= now) {
            if let Some(&key) = stage.cx.controls.keys(Action::Play(button)).first() {
                stage.key(at, key, KeyState::Pressed);
                stage.key(at, key, KeyState::Released);
            }
        }
    }
}

/// Shows the scene called `name` on an empty `stage`, filled by the sample game, and returns the time at
/// which to draw it.
pub fn pose(stage: &mut Stage, name: &str) -> Result<Duration, UnknownScene> {
    let mut sample = SampleGame::start(stage, Duration::ZERO, Choice::default());
    let now = if name == "game-over" { sample.end() } else { sample.showpiece() };
    sample.play_until(stage, now);
    stage.frame(now);
    if stage.top() == Some(name) {
        return Ok(now);
    }
    stage.open(now, name)?;
    // Long enough for an entrance to finish.
    Ok(now + Duration::from_secs(1))
}

fn tap(game: &mut Game, button: Button, events: &mut Vec<downstack_core::Event>) -> Micros {
    let at = game.now() + KEY_GAP;
    game.apply(at, Command::Press(button), events);
    game.apply(at, Command::Release(button), events);
    at
}

/// Tries every straight drop, with and without hold, and keeps the one that leaves the tidiest stack.
fn best_keys(game: &Game) -> Vec<Button> {
    use Button::{Anticlockwise, Clockwise, HalfTurn, HardDrop, Hold, Left, Right};
    let starts = [None, Some(Hold)].into_iter();
    let turned = starts.flat_map(|hold| {
        [None, Some(Clockwise), Some(Anticlockwise), Some(HalfTurn)].map(|turn| [hold, turn])
    });
    let plans = turned.flat_map(|start| {
        (-5..=5_i8).map(move |shift| {
            let shifts =
                std::iter::repeat_n(if shift < 0 { Left } else { Right }, shift.unsigned_abs().into());
            start.into_iter().flatten().chain(shifts).chain([HardDrop]).collect::<Vec<_>>()
        })
    });
    let cost = |keys: &Vec<Button>| {
        let (mut after, mut events) = (game.clone(), Vec::new());
        keys.iter().for_each(|&button| _ = tap(&mut after, button, &mut events));
        let (height, cleared) = (game.board().stack_height(), after.lines() - game.lines());
        let clear_cost = match (cleared, height) {
            (0, _) => 0,
            (4, 9..) => -400,
            (_, 12..) => -60 * cleared as i32,
            _ => 120,
        };
        (untidiness(after.board()) + clear_cost, keys.len())
    };
    plans.min_by_key(cost).unwrap_or_default()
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
