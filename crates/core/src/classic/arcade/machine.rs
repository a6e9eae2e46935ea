//! One frame of the arcade game, in order.

use super::auto_shift::AutoShift;
use super::falling::Falling;
use super::grades::Exam;
use super::randomizer::ArcadeRandomizer;
use super::scoring::Scorer;
use super::{Grade, ROWS, SHAPES, kicks, levels};
use crate::classic::clock::FrameRate;
use crate::classic::frame::Frame;
use crate::classic::levels::LevelLimits;
use crate::classic::machine::Machine;
use crate::classic::shapes::Shapes;
use crate::piece::Turn;
use crate::queue::Queue;
use crate::state::State;
use crate::{Board, Ending, EventKind, Piece, RulesVersion, Setup};

const RATE: FrameRate = FrameRate(600_000);
const ENTRY_DELAY: u64 = 30;
const CLEAR_DELAY: u64 = 41;
/// If both buttons are used at once, the first of these wins.
const TURNS: [Turn; 2] = [Turn::Anticlockwise, Turn::Clockwise];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arcade {
    level_cap: u32,
    randomizer: ArcadeRandomizer,
    auto_shift: AutoShift,
    falling: Falling,
    scorer: Scorer,
    exam: Exam,
    /// The first frame after the line clear delay, in which auto-shift does not charge.
    charges_from: u64,
    spawn_frame: u64,
}

impl Arcade {
    pub(in crate::classic) fn start(setup: &Setup) -> (Self, State) {
        let limits = LevelLimits::new(setup, levels::HIGHEST);
        let mut randomizer = ArcadeRandomizer::new(setup.seed);
        let state = State::new(setup, Queue::new(&setup.start.queue, 1, &mut randomizer), limits.start);
        let arcade = Self {
            level_cap: limits.cap,
            randomizer,
            auto_shift: AutoShift::default(),
            falling: Falling::default(),
            scorer: Scorer::default(),
            exam: Exam::default(),
            charges_from: 0,
            spawn_frame: 0,
        };
        (arcade, state)
    }

    pub(crate) fn grade(&self, score: u64) -> Grade {
        self.exam.grade(score)
    }

    fn fall(&mut self, frame: &mut Frame, soft_drop: bool) {
        if self.falling.run(frame, soft_drop) {
            self.lock(frame);
        }
    }

    fn gain_levels(&mut self, frame: &mut Frame, lines: u8) {
        let before = frame.state.level;
        let level = (before + u32::from(lines)).min(self.level_cap);
        self.exam.mark(before + 1..=level, frame.state.score, frame.number);
        frame.state.level = level;
        // The level rises with nearly every piece, so only a new section is news.
        if level >= levels::stop_after(before) {
            frame.report(EventKind::LevelUp(level));
        }
    }
}

impl Machine for Arcade {
    fn rate(&self) -> FrameRate {
        RATE
    }

    fn shapes(&self) -> &'static Shapes {
        &SHAPES
    }

    fn kick(&self, board: &Board, blocked: Piece) -> Option<Piece> {
        kicks::kick(board, blocked)
    }

    fn run_frame(&mut self, frame: &mut Frame) {
        if frame.number < self.charges_from {
            self.auto_shift.follow(frame.pad);
            return;
        }
        let shift = self.auto_shift.tick(frame.pad);
        if frame.state.active.is_some() {
            if let Some(turn) = frame.pad.pressed_turn(TURNS) {
                self.turn(frame, turn);
            }
            if let Some(direction) = shift {
                frame.shift(direction);
            }
            self.fall(frame, frame.pad.holds_only_down());
        } else if frame.number == self.spawn_frame {
            self.spawn(frame);
            // At 20 G this grounds the piece before it can shift.
            self.fall(frame, false);
            // The player had no control in this frame, so it is none of the lock delay.
            if frame.state.version > RulesVersion::V1 {
                self.falling.refund_frame();
            }
        }
    }

    fn spawn(&mut self, frame: &mut Frame) {
        if frame.state.pieces > 0 {
            frame.state.level = levels::after_spawn(frame.state.level).min(self.level_cap);
        }
        self.falling = Falling::default();
        let unturned = SHAPES.at_spawn(frame.state.queue.deal(&mut self.randomizer));
        let initial_turn = TURNS.into_iter().find(|&turn| frame.pad.holds(turn));
        match initial_turn.map(|turn| SHAPES.turned(unturned, turn)) {
            Some(turned) if frame.state.board.fits(turned) => {
                frame.enter(turned);
                frame.report(EventKind::Turned);
            }
            _ if frame.state.board.fits(unturned) => frame.enter(unturned),
            _ => frame.state.end(Ending::TopOut, frame.events),
        }
    }

    fn lock(&mut self, frame: &mut Frame) {
        let Some(piece) = frame.state.active.take() else { return };
        let mut lock = frame.add_to_stack(piece, ROWS);

        lock.points = self.scorer.score(&lock, frame.state.level, self.falling.soft_frames());
        frame.state.add_score(lock.points);
        frame.report(EventKind::Locked(lock));
        self.gain_levels(frame, lock.lines);
        if frame.state.level == levels::HIGHEST {
            return frame.state.end(Ending::Complete, frame.events);
        }

        let clear_delay = if lock.lines > 0 { CLEAR_DELAY } else { 0 };
        self.charges_from = frame.number + 1 + clear_delay;
        self.spawn_frame = self.charges_from + ENTRY_DELAY;
        frame.finish_lock(&lock, clear_delay);
    }
}
