//! Turning timed commands into frames.

use std::mem;

use super::arcade::Arcade;
use super::frame::Frame;
use super::game_boy::GameBoy;
use super::machine::Machine;
use super::nes::Nes;
use super::pad::Pad;
use crate::command::Buttons;
use crate::game::Timing;
use crate::piece::{Direction, Turn};
use crate::state::State;
use crate::{Command, Edit, Event, EventKind, GameBoyRules, Micros, NesRules, Setup, Step};

/// What a frame-stepped game keeps besides the shared [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Engine {
    machine: AnyMachine,
    timing: Timing,
    frames_run: u64,
    next_frame_at: Option<Micros>,
    /// The buttons that have gone down since the last frame.
    pressed: Buttons,
}

/// An enum rather than a box, so that a game can be cloned and compared without allocating.
#[derive(Clone, Debug, PartialEq, Eq)]
enum AnyMachine {
    Nes(Nes),
    GameBoy(GameBoy),
    Arcade(Arcade),
}

impl Engine {
    pub(crate) fn nes(rules: &NesRules, setup: &Setup, timing: Timing) -> (Self, State) {
        let (nes, state) = Nes::start(rules, setup);
        (Self::new(AnyMachine::Nes(nes), timing), state)
    }

    pub(crate) fn game_boy(rules: &GameBoyRules, setup: &Setup, timing: Timing) -> (Self, State) {
        let (game_boy, state) = GameBoy::start(rules, setup);
        (Self::new(AnyMachine::GameBoy(game_boy), timing), state)
    }

    pub(crate) fn arcade(setup: &Setup, timing: Timing) -> (Self, State) {
        let (arcade, state) = Arcade::start(setup);
        (Self::new(AnyMachine::Arcade(arcade), timing), state)
    }

    fn new(machine: AnyMachine, timing: Timing) -> Self {
        Self {
            machine,
            timing,
            frames_run: 0,
            next_frame_at: Some(Micros::ZERO),
            pressed: Buttons::default(),
        }
    }

    pub(crate) fn as_arcade(&self) -> Option<&Arcade> {
        if let AnyMachine::Arcade(arcade) = &self.machine { Some(arcade) } else { None }
    }

    pub(crate) fn as_nes(&self) -> Option<&Nes> {
        if let AnyMachine::Nes(nes) = &self.machine { Some(nes) } else { None }
    }

    pub(crate) fn next_change(&self) -> Option<Micros> {
        self.next_frame_at
    }

    /// Runs the frame that [`next_change`](Self::next_change) announced. The clock must stand at its instant.
    pub(crate) fn run_frame(&mut self, state: &mut State, events: &mut Vec<Event>) {
        let pressed = mem::take(&mut self.pressed);
        // Of the countdown, only what is still down at its end counts.
        let pad = Pad::new(state.buttons, if self.frames_run == 0 { state.buttons } else { pressed });
        let machine = self.machine.get();
        let mut frame = Frame { number: self.frames_run, rate: machine.rate(), pad, state, events };
        self.frames_run += 1;
        self.next_frame_at = match self.timing {
            Timing::Timed => {
                machine.run_frame(&mut frame);
                Some(frame.rate.time_of(self.frames_run))
            }
            Timing::Untimed => {
                machine.spawn(&mut frame);
                None
            }
        };
    }

    /// Carries out a command. A button waits for the next frame to read it, but a step acts at once.
    pub(crate) fn obey(&mut self, command: Command, state: &mut State, events: &mut Vec<Event>) {
        match command {
            Command::Press(button) => _ = self.pressed.press(button),
            Command::Step(step) if state.active.is_some() => self.step(step, state, events),
            Command::Release(_) | Command::Step(_) => {}
        }
    }

    /// The machine's own counters run on as they were.
    pub(crate) fn edit(&mut self, edit: Edit, state: &mut State) {
        self.pressed = Buttons::default();
        match (edit, state.active) {
            (Edit::Queue(pieces), _) => {
                let later = state.match_active(pieces);
                state.queue.dictate(later);
            }
            (Edit::Respawn, Some(piece)) => {
                let fresh = self.machine.get().shapes().at_spawn(piece.kind());
                state.active = Some(if state.fits(fresh) { fresh } else { piece });
            }
            _ => {}
        }
    }

    /// Brings the next piece into play at once, as part of the last frame that ran.
    pub(crate) fn spawn(&mut self, state: &mut State) {
        let (machine, number) = (self.machine.get(), self.frames_run.saturating_sub(1));
        let rate = machine.rate();
        machine.spawn(&mut Frame { number, rate, pad: Pad::default(), state, events: &mut Vec::new() });
    }

    fn step(&mut self, step: Step, state: &mut State, events: &mut Vec<Event>) {
        let machine = self.machine.get();
        // A step belongs to the last frame that ran, and any delay counts from there.
        let number = self.frames_run - 1;
        let frame = &mut Frame { number, rate: machine.rate(), pad: Pad::default(), state, events };
        match step {
            Step::Left => _ = frame.shift(Direction::Left),
            Step::Right => _ = frame.shift(Direction::Right),
            Step::FarLeft => while frame.shift(Direction::Left) {},
            Step::FarRight => while frame.shift(Direction::Right) {},
            Step::Clockwise => machine.turn(frame, Turn::Clockwise),
            Step::Anticlockwise => machine.turn(frame, Turn::Anticlockwise),
            Step::Down => _ = frame.descend(),
            Step::FarDown => while frame.descend() {},
            Step::HardDrop => hard_drop(machine, frame, self.timing),
            Step::HalfTurn | Step::Hold => {}
        }
    }
}

/// No machine has a button for this, but a player without buttons needs some way to lock a piece.
fn hard_drop(machine: &mut dyn Machine, frame: &mut Frame, timing: Timing) {
    let rows = frame.descend_by(u8::MAX);
    let Some(piece) = frame.state.active else { return };
    frame.report(EventKind::HardDropped { piece, rows });
    machine.lock(frame);
    if timing == Timing::Untimed && frame.state.ending.is_none() {
        frame.state.clearing = None;
        machine.spawn(frame);
    }
}

impl AnyMachine {
    fn get(&mut self) -> &mut dyn Machine {
        match self {
            Self::Nes(nes) => nes,
            Self::GameBoy(game_boy) => game_boy,
            Self::Arcade(arcade) => arcade,
        }
    }
}
