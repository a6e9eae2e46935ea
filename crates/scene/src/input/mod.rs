//! From keys and clicks to what they mean.

mod controls;
mod key;

use downstack_core::{Button, Command};

pub(crate) use self::controls::{Controls, Shortcut};
pub use self::key::Key;

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    /// It went down.
    Pressed,
    /// The system repeated it while it stayed down.
    Repeated,
    /// It came up.
    Released,
}

/// A wish that is not a move in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nav {
    /// The item above.
    Up,
    /// The item below.
    Down,
    /// The previous value.
    Left,
    /// The next value.
    Right,
    /// The next group of controls.
    Next,
    /// Do what is chosen.
    Confirm,
    /// Leave.
    Back,
    /// Pause or resume.
    Pause,
    /// Start again.
    Retry,
}

impl Nav {
    const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Next,
        Self::Confirm,
        Self::Back,
        Self::Pause,
        Self::Retry,
    ];

    /// The id of a clickable area that stands for this wish. These lie above any id that a scene would use.
    pub(crate) fn target(self) -> u32 {
        u32::MAX - self as u32
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// Anything that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A wish that is not a move in a game.
    Nav(Nav),
    /// A move in a game.
    Play(Button),
}

/// One thing that the player did. A key may mean several things: Up is both a [`Nav`] and a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    navs: u32,
    command: Option<Command>,
    clicked: Option<u32>,
    is_press: bool,
    is_focus_lost: bool,
}

impl Input {
    /// Whether it asks for `nav`.
    pub fn is(self, nav: Nav) -> bool {
        self.navs & nav.bit() != 0
    }

    /// Whether any key or the mouse button went down.
    pub fn is_press(self) -> bool {
        self.is_press
    }

    /// Whether the window lost the keyboard. Keys that were down will send no release.
    pub fn is_focus_lost(self) -> bool {
        self.is_focus_lost
    }

    /// The press or release of a game button that it stands for.
    pub fn command(self) -> Option<Command> {
        self.command
    }

    /// The id given to the clickable area that was clicked.
    pub fn clicked(self) -> Option<u32> {
        self.clicked
    }

    pub(crate) fn click(target: Option<u32>) -> Self {
        match Nav::ALL.into_iter().find(|nav| Some(nav.target()) == target) {
            Some(nav) => nav.into(),
            None => Self { clicked: target, is_press: true, ..Self::default() },
        }
    }

    pub(crate) fn focus_lost() -> Self {
        Self { is_focus_lost: true, ..Self::default() }
    }
}

impl From<Nav> for Input {
    fn from(nav: Nav) -> Self {
        Self { navs: nav.bit(), is_press: true, ..Self::default() }
    }
}
