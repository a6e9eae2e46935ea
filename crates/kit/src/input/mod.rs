//! From keys, pads and clicks to what they mean.

mod chords;
mod controls;
mod layout;
mod navigation;

use downstack_canvas::Point;
use downstack_core::{Button, Command};
use downstack_profile::{Control, Key};

pub use self::controls::{Controls, DeviceButton};
pub use self::layout::{Layout, control_name};
pub(crate) use self::layout::{adopt_layout, control_name_in_play, later_name, learn_key_name};
pub use self::navigation::{Nav, Shortcut};

/// What a key or a pad's button did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    /// It went down.
    Pressed,
    /// It was repeated while it stayed down.
    Repeated,
    /// It came up.
    Released,
}

#[derive(Default)]
pub(crate) struct Mouse {
    pub place: Option<Point>,
    pub is_down: bool,
    pub is_right_down: bool,
    /// Whether the last update asked where it is.
    pub is_watched: bool,
}

/// Anything that a key can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A wish that is not a move in a game.
    Nav(Nav),
    /// A move in a game.
    Play(Button),
}

/// One thing that the player did. A key may mean several things: Up is both a [`Nav`] and a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    navs: u32,
    command: Option<Command>,
    control: Option<Control>,
    change: Option<(DeviceButton, KeyState)>,
    unplugged: Option<usize>,
    key: Option<Key>,
    typed: Option<char>,
    clicked: Option<u32>,
    clicked_at: Option<Point>,
    right_clicked_at: Option<Point>,
    dragged_to: Option<Point>,
    is_press: bool,
    is_interruption: bool,
    is_suspension: bool,
}

impl Input {
    /// Whether it asks for `nav`.
    pub fn is(self, nav: Nav) -> bool {
        self.navs & nav.bit() != 0
    }

    /// Whether any key, pad button or the mouse button went down.
    pub fn is_press(self) -> bool {
        self.is_press
    }

    /// Whether the window lost the keyboard, the pad in use was unplugged, or the game stalled. What was down
    /// sends no release.
    pub fn is_interruption(self) -> bool {
        self.is_interruption
    }

    /// The press or release of a game button that it stands for.
    pub fn command(self) -> Option<Command> {
        self.command
    }

    /// The key that went down or was repeated, by its place on the keyboard.
    pub fn key(self) -> Option<Key> {
        self.key
    }

    /// The character that was typed, for a scene that [takes text](crate::Scene::takes_text). It comes as an
    /// input of its own, after that of its key.
    pub fn typed(self) -> Option<char> {
        self.typed
    }

    /// Where the main mouse button went down.
    pub fn clicked_at(self) -> Option<Point> {
        self.clicked_at
    }

    /// The id given to the clickable area that was clicked.
    pub fn clicked(self) -> Option<u32> {
        self.clicked
    }

    /// Where the right mouse button went down.
    pub fn right_clicked_at(self) -> Option<Point> {
        self.right_clicked_at
    }

    /// Where the mouse has moved to with a button down, for a scene that is watching the
    /// [pointer](crate::Context::pointer).
    pub fn dragged_to(self) -> Option<Point> {
        self.dragged_to
    }

    /// What was pressed, whatever it is bound to. Ctrl counts when it comes up alone, or as part of a chord.
    pub fn control(self) -> Option<Control> {
        self.control
    }

    /// What went down or came up, for a scene that tells players apart.
    pub fn change(self) -> Option<(DeviceButton, KeyState)> {
        self.change
    }

    /// The number of the pad that went away.
    pub fn unplugged(self) -> Option<usize> {
        self.unplugged
    }

    /// Whether it is an interruption that stops even a match, since nobody could see or steer it.
    pub fn is_suspension(self) -> bool {
        self.is_suspension
    }

    /// Outside a game, a menu key keeps its own meaning whatever else the player has bound to it.
    #[must_use]
    pub fn in_menu(self) -> Self {
        let fixed = navigation::FIXED.iter().fold(0, |bits, (nav, _)| bits | nav.bit());
        if self.navs & fixed == 0 { self } else { Self { navs: self.navs & fixed, ..self } }
    }

    /// Whether it asks to stop playing. Going back does too, unless that key is also a move.
    pub fn stops_play(self) -> bool {
        self.is(Nav::Pause) || self.is_interruption || (self.is(Nav::Back) && self.command.is_none())
    }

    /// −1 for left, 1 for right, and otherwise 0.
    pub fn sideways(self) -> i32 {
        i32::from(self.is(Nav::Right)) - i32::from(self.is(Nav::Left))
    }

    /// −1 for the previous group, 1 for the next, and otherwise 0.
    pub fn tabbing(self) -> i32 {
        i32::from(self.is(Nav::Next)) - i32::from(self.is(Nav::Previous))
    }

    /// −1 for up, 1 for down, and otherwise 0.
    pub(crate) fn downward(self) -> i32 {
        i32::from(self.is(Nav::Down)) - i32::from(self.is(Nav::Up))
    }

    pub(crate) fn click(target: Option<u32>, clicked_at: Option<Point>) -> Self {
        match target.and_then(Nav::from_target) {
            Some(nav) => nav.into(),
            None => Self { clicked: target, clicked_at, is_press: true, ..Self::default() },
        }
    }

    pub(crate) fn right_click(at: Option<Point>) -> Self {
        Self { right_clicked_at: at, ..Self::default() }
    }

    pub(crate) fn drag(to: Option<Point>) -> Self {
        Self { dragged_to: to, ..Self::default() }
    }

    pub(crate) fn typing(symbol: char) -> Self {
        Self { typed: Some(symbol), ..Self::default() }
    }

    pub(crate) fn unplugging(device: usize, was_in_use: bool) -> Self {
        Self { unplugged: Some(device), is_interruption: was_in_use, ..Self::default() }
    }

    pub(crate) fn interruption(is_suspension: bool) -> Self {
        Self { is_interruption: true, is_suspension, ..Self::default() }
    }
}

impl From<Nav> for Input {
    fn from(nav: Nav) -> Self {
        Self { navs: nav.bit(), is_press: true, ..Self::default() }
    }
}

/// `index` moved by `step` among `count` places, going round at the ends.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}
