//! One frame of the NES game, in the order that the console runs it.

use super::auto_shift::AutoShift;
use super::dropping::Dropping;
use super::randomizer::NesRandomizer;
use super::timing::{self, Tuning};
use super::{NesRules, SHAPES, levels, rubble, scoring, stacking};
use crate::classic::clock::FrameRate;
use crate::classic::frame::Frame;
use crate::classic::levels::LevelLimits;
use crate::classic::machine::Machine;
use crate::classic::scoring::{capped, line_points};
use crate::classic::shapes::Shapes;
use crate::piece::Turn;
use crate::queue::Queue;
use crate::state::State;
use crate::{EventKind, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nes {
    rules: NesRules,
    limits: LevelLimits,
    randomizer: NesRandomizer,
    auto_shift: AutoShift,
    dropping: Dropping,
    spawn_frame: u64,
}

impl Nes {
    pub(in crate::classic) fn start(rules: &NesRules, setup: &Setup) -> (Self, State) {
        let limits = LevelLimits::new(setup, u32::MAX);
        let mut randomizer = NesRandomizer::new(setup.seed, rules.same_pieces);
        // Only one piece can be known ahead: the one after it depends on the frame in which it is picked.
        let queue = Queue::new(&setup.start.queue, 1, &mut randomizer);
        randomizer.stir();
        let mut state = State::new(setup, queue, levels::level_at(setup.start.lines, limits));
        rubble::lay(&mut state.board, setup.start.height, setup.seed);
        let nes = Self {
            rules: rules.clone(),
            limits,
            randomizer,
            auto_shift: AutoShift::default(),
            dropping: Dropping::after_waiting(Tuning::of(rules.region).first_wait),
            spawn_frame: 0,
        };
        (nes, state)
    }

    pub(crate) fn shift_charge(&self) -> (u8, u8) {
        (self.auto_shift.charge, Tuning::of(self.rules.region).shift_delay)
    }

    pub(crate) fn level_at(&self, lines: u32) -> u32 {
        levels::level_at(lines, self.limits)
    }

    fn control(&mut self, frame: &mut Frame) {
        let tuning = Tuning::of(self.rules.region);
        self.auto_shift.run(frame, tuning);
        if let Some(turn) = frame.pad.pressed_turn([Turn::Clockwise, Turn::Anticlockwise]) {
            self.turn(frame, turn);
        }
        if self.dropping.tick(frame.pad, tuning.frames_per_row(frame.state.level)) && !frame.descend() {
            self.lock(frame);
        }
    }
}

impl Machine for Nes {
    fn rate(&self) -> FrameRate {
        Tuning::of(self.rules.region).rate
    }

    fn shapes(&self) -> &'static Shapes {
        &SHAPES
    }

    fn run_frame(&mut self, frame: &mut Frame) {
        if frame.number > 0 {
            self.randomizer.stir();
        }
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
        if !frame.state.fits(piece) {
            return frame.top_out(piece);
        }
        let mut lock = stacking::add_to_stack(frame, piece);

        // The clear that brings a new level is already paid at its rate.
        let level = levels::level_at(frame.state.lines, self.limits);
        lock.points = line_points(lock.lines, level);
        let score = scoring::after_soft_drop(frame.state.score, self.dropping.pushes());
        frame.state.score = capped(score.saturating_add(lock.points), self.rules.score_cap);
        frame.report(EventKind::Locked(lock));
        frame.raise_level_to(level);

        let entry_delay = timing::entry_delay(piece.pivot.y);
        let clear_delay = if lock.lines > 0 { timing::clear_delay(frame.number, entry_delay) } else { 0 };
        self.spawn_frame = frame.number + clear_delay + entry_delay;
        self.dropping = Dropping::default();
        frame.finish_lock(&lock, clear_delay);
    }
}
