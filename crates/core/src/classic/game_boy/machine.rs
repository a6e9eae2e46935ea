//! One frame of the Game Boy game, in the order that the handheld runs it.

use super::auto_shift::AutoShift;
use super::dropping::{self, Dropping};
use super::randomizer::GameBoyRandomizer;
use super::{GameBoyRules, HIGHEST_LEVEL, ROWS, SHAPES, rubble};
use crate::classic::clock::FrameRate;
use crate::classic::frame::Frame;
use crate::classic::levels::LevelLimits;
use crate::classic::machine::Machine;
use crate::classic::scoring::{capped, line_points};
use crate::classic::shapes::Shapes;
use crate::piece::Turn;
use crate::queue::Queue;
use crate::state::State;
use crate::{Board, EventKind, Goal, Position, Progression, RulesVersion, Setup};

const RATE: FrameRate = FrameRate(597_300);
const ENTRY_DELAY: u64 = 2;
const CLEAR_DELAY: u64 = 91;
/// The top two rows are never found to be full.
const TESTED_ROWS: i8 = 16;
const HEART_LEVELS: u32 = 10;
const LINES_PER_LEVEL: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::classic) struct GameBoy {
    rules: GameBoyRules,
    limits: LevelLimits,
    randomizer: GameBoyRandomizer,
    auto_shift: AutoShift,
    dropping: Dropping,
    spawn_frame: u64,
    /// Whether a piece has locked where it appeared. The second to do so ends the game.
    has_locked_at_spawn: bool,
}

impl GameBoy {
    pub(in crate::classic) fn start(rules: &GameBoyRules, setup: &Setup) -> (Self, State) {
        let limits = LevelLimits::new(setup, HIGHEST_LEVEL);
        let mut randomizer = GameBoyRandomizer::new(setup.seed);
        let queue = Queue::new(&setup.start.queue, 1, &mut randomizer);
        let mut state = State::new(setup, queue, level_at(setup.start.lines, limits));
        rubble::lay(&mut state.board, setup.start.height, setup.seed);
        // B-type gives the player a moment to look at the rubble.
        let is_b_type = (setup.goal, setup.progression) == (Goal::Lines(25), Progression::Fixed);
        let first_row =
            if is_b_type { dropping::frames_per_row(0) } else { frames_per_row(rules, state.level) };
        let game_boy = Self {
            rules: rules.clone(),
            limits,
            randomizer,
            auto_shift: AutoShift::default(),
            dropping: Dropping::new(first_row, 0),
            spawn_frame: 0,
            has_locked_at_spawn: false,
        };
        (game_boy, state)
    }

    fn control(&mut self, frame: &mut Frame) {
        if let Some(turn) = frame.pad.pressed_turn([Turn::Anticlockwise, Turn::Clockwise]) {
            self.turn(frame, turn);
        }
        self.auto_shift.run(frame);
        let frames_per_row = frames_per_row(&self.rules, frame.state.level);
        if self.dropping.tick(frame.number, frame.pad, frames_per_row) && !frame.descend() {
            self.lock(frame);
        }
    }
}

impl Machine for GameBoy {
    fn rate(&self) -> FrameRate {
        RATE
    }

    fn shapes(&self) -> &'static Shapes {
        &SHAPES
    }

    fn run_frame(&mut self, frame: &mut Frame) {
        let needs_lone_press = frame.state.pieces > 0 && frame.state.version > RulesVersion::V1;
        self.dropping.listen(frame.number, frame.pad, needs_lone_press);
        if frame.state.active.is_some() {
            self.control(frame);
        } else if frame.number == self.spawn_frame {
            self.spawn(frame);
        }
    }

    fn spawn(&mut self, frame: &mut Frame) {
        let kind = frame.state.queue.deal(&mut self.randomizer);
        frame.enter(SHAPES.at_spawn(kind));
    }

    fn lock(&mut self, frame: &mut Frame) {
        let Some(piece) = frame.state.active.take() else { return };
        if piece.pivot == SHAPES.spawn_pivot {
            if self.has_locked_at_spawn {
                return frame.top_out(piece);
            }
            self.has_locked_at_spawn = true;
        }
        let mut lock = frame.add_to_stack(piece, TESTED_ROWS);
        if frame.state.version > RulesVersion::V1 {
            copy_top_row(&mut frame.state.board, lock.lines);
        }

        lock.points = line_points(lock.lines, frame.state.level);
        let score = frame.state.score.saturating_add(self.dropping.points() + lock.points);
        frame.state.score = capped(score, self.rules.score_cap);
        frame.report(EventKind::Locked(lock));
        frame.raise_level_to(level_at(frame.state.lines, self.limits));

        let clear_delay = if lock.lines > 0 { CLEAR_DELAY } else { 0 };
        self.spawn_frame = frame.number + clear_delay + ENTRY_DELAY;
        // Soft drop must be pressed anew for each piece, and a clear swallows any press made during it.
        let deaf_until = if lock.lines > 0 { self.spawn_frame } else { frame.number };
        self.dropping = Dropping::new(frames_per_row(&self.rules, frame.state.level), deaf_until + 1);
        frame.finish_lock(&lock, clear_delay);
    }
}

/// Each cleared row lowers the stack and leaves the top row where it was, which is emptied only after the last.
fn copy_top_row(board: &mut Board, lines: u8) {
    let lowered = ROWS - 1 - lines as i8;
    for (x, y) in (lowered + 1..ROWS - 1).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y))) {
        if let Some(cell) = board.get(Position { x, y: lowered }) {
            board.fill(Position { x, y }, cell);
        }
    }
}

fn level_at(lines: u32, limits: LevelLimits) -> u32 {
    (lines / LINES_PER_LEVEL).clamp(limits.start, limits.cap)
}

fn frames_per_row(rules: &GameBoyRules, level: u32) -> u8 {
    dropping::frames_per_row(if rules.heart { level + HEART_LEVELS } else { level })
}
