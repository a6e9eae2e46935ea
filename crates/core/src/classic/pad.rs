//! The buttons, as a machine sees them: once a frame.

use crate::Button;
use crate::command::Buttons;
use crate::piece::{Direction, Turn};

/// One frame's reading of the buttons.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pad {
    held: Buttons,
    pressed: Buttons,
}

impl Pad {
    /// A tap that is over before the frame reads it still counts as held, so that none is ever lost.
    pub(super) fn new(down: Buttons, pressed: Buttons) -> Self {
        Self { held: down.union(pressed), pressed }
    }

    pub(super) fn holds(self, button: impl Into<Button>) -> bool {
        self.held.contains(button.into())
    }

    /// Whether a button went down since the frame before.
    pub(super) fn pressed(self, button: impl Into<Button>) -> bool {
        self.pressed.contains(button.into())
    }

    /// The direction that is held; right, if both are.
    pub(super) fn direction(self) -> Option<Direction> {
        [Direction::Right, Direction::Left].into_iter().find(|&direction| self.holds(direction))
    }

    /// Whether soft drop is held with neither direction. Every machine ignores it otherwise.
    pub(super) fn holds_only_down(self) -> bool {
        self.holds(Button::SoftDrop) && self.direction().is_none()
    }

    /// The first of `turns` whose button was pressed.
    pub(super) fn pressed_turn(self, turns: [Turn; 2]) -> Option<Turn> {
        turns.into_iter().find(|&turn| self.pressed(turn))
    }
}
