//! The one door for input: keyboards, pads, bots and replays all speak in commands.

use crate::piece::{Direction, Turn};

/// Something a player does. [`Game::apply`](crate::Game::apply) gives it a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// A button goes down. Pressing one that is already down does nothing, so key repeat is harmless.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// One complete action, with no button left down.
    Step(Step),
}

/// A control that is either down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Shifts left, and keeps shifting while held.
    Left,
    /// Shifts right, and keeps shifting while held.
    Right,
    /// Makes the piece fall faster while held.
    SoftDrop,
    /// Drops the piece to the ground and locks it.
    HardDrop,
    /// Turns a quarter clockwise.
    Clockwise,
    /// Turns a quarter anticlockwise.
    Anticlockwise,
    /// Turns by 180°.
    HalfTurn,
    /// Swaps the piece with the held one.
    Hold,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::Hold,
    ];
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl From<Turn> for Button {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Half => Self::HalfTurn,
            Turn::Anticlockwise => Self::Anticlockwise,
        }
    }
}

/// A single action, for players without buttons: scripts, bots and web pages.
///
/// Steps bypass auto-shift and the drop guard, and do nothing while no piece is active. Under the
/// frame-stepped rules they act between frames and earn no points, and [`HardDrop`](Self::HardDrop) works too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// Left, until something is in the way.
    FarLeft,
    /// Right, until something is in the way.
    FarRight,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A turn of 180°.
    HalfTurn,
    /// One row down, scored as a soft drop.
    Down,
    /// Down to the ground without locking, scored as a soft drop.
    FarDown,
    /// Down to the ground, and lock.
    HardDrop,
    /// Swap with the held piece.
    Hold,
}

impl Step {
    /// Each step with its name in scripts.
    pub const NAMES: &[(&str, Self)] = &[
        ("L", Self::Left),
        ("R", Self::Right),
        ("DL", Self::FarLeft),
        ("DR", Self::FarRight),
        ("CW", Self::Clockwise),
        ("CCW", Self::Anticlockwise),
        ("180", Self::HalfTurn),
        ("D", Self::Down),
        ("SD", Self::FarDown),
        ("HD", Self::HardDrop),
        ("HOLD", Self::Hold),
    ];
}

/// The set of buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buttons(u8);

impl Buttons {
    pub(crate) fn contains(self, button: Button) -> bool {
        self.0 & Self::bit(button) != 0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns whether the button was up before.
    pub(crate) fn press(&mut self, button: Button) -> bool {
        let was_up = !self.contains(button);
        self.0 |= Self::bit(button);
        was_up
    }

    /// Returns whether the button was down before.
    pub(crate) fn release(&mut self, button: Button) -> bool {
        let was_down = self.contains(button);
        self.0 &= !Self::bit(button);
        was_down
    }

    fn bit(button: Button) -> u8 {
        1 << button as u8
    }
}
