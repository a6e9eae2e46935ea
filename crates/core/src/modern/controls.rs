//! What each button and step does.

use super::engine::Moment;
use super::scoring::SOFT_DROP_POINTS_PER_ROW;
use crate::piece::{Direction, Turn};
use crate::{Board, Button, Command, Step};

impl Moment<'_> {
    /// Carries out a command. The state's set of buttons must already reflect it.
    pub(crate) fn obey(&mut self, command: Command) {
        match command {
            Command::Press(button) => self.press(button),
            Command::Release(button) => self.release(button),
            Command::Step(step) => self.step(step),
        }
    }

    fn press(&mut self, button: Button) {
        match button {
            Button::Left => self.press_direction(Direction::Left),
            Button::Right => self.press_direction(Direction::Right),
            Button::SoftDrop => self.update_fall_speed(),
            // Neither a bouncing switch nor a drop that just missed an automatic lock should cost a piece.
            Button::HardDrop if self.state.now < self.engine.drop_guarded_until => {}
            Button::HardDrop => self.hard_drop(),
            Button::Clockwise | Button::Anticlockwise | Button::HalfTurn | Button::Hold
                if self.state.active.is_none() =>
            {
                self.engine.tapped.add(button, &self.engine.rules);
            }
            Button::Clockwise => self.turn(Turn::Clockwise),
            Button::Anticlockwise => self.turn(Turn::Anticlockwise),
            Button::HalfTurn => self.turn(Turn::Half),
            Button::Hold => self.hold(),
        }
    }

    fn release(&mut self, button: Button) {
        match button {
            Button::Left => self.release_direction(Direction::Left),
            Button::Right => self.release_direction(Direction::Right),
            Button::SoftDrop => self.update_fall_speed(),
            Button::HardDrop
            | Button::Clockwise
            | Button::Anticlockwise
            | Button::HalfTurn
            | Button::Hold => {}
        }
    }

    fn step(&mut self, step: Step) {
        match step {
            Step::Left => self.slide(Direction::Left, 1),
            Step::Right => self.slide(Direction::Right, 1),
            Step::FarLeft => self.slide(Direction::Left, Board::WIDTH),
            Step::FarRight => self.slide(Direction::Right, Board::WIDTH),
            Step::Clockwise => self.turn(Turn::Clockwise),
            Step::Anticlockwise => self.turn(Turn::Anticlockwise),
            Step::HalfTurn => self.turn(Turn::Half),
            Step::Down => _ = self.descend(1, SOFT_DROP_POINTS_PER_ROW),
            Step::FarDown => _ = self.descend(Board::HEIGHT, SOFT_DROP_POINTS_PER_ROW),
            Step::HardDrop => self.hard_drop(),
            Step::Hold => self.hold(),
        }
    }

    fn press_direction(&mut self, direction: Direction) {
        self.engine.auto_shift.press(self.state.now, direction, &self.engine.handling);
        self.engine.inputs.press(direction);
        self.shift(direction);
    }

    fn release_direction(&mut self, direction: Direction) {
        self.engine.auto_shift.release(self.state.now, direction, &self.engine.handling);
    }
}
