//! From keys, pads and clicks to what they mean.

mod chords;
mod controls;
mod layout;
mod navigation;

use downstack_canvas::Point;
use downstack_core::{Button, Command};
use downstack_store::{Control, Key};

pub(crate) use self::controls::{Controls, Source};
pub use self::layout::Layout;
pub(crate) use self::layout::{adopt_layout, control_name, control_name_in_play, learn_key_name};
pub use self::navigation::Nav;
pub(crate) use self::navigation::Shortcut;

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

impl Mouse {
    pub fn is_dragging(&self) -> bool {
        self.is_down || self.is_right_down
    }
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
    /// What was pressed, whatever it means.
    pub(crate) control: Option<Control>,
    /// What went down or came up, for a scene that tells players apart.
    pub(crate) change: Option<(Source, KeyState)>,
    /// The pad that went away.
    pub(crate) unplugged: Option<usize>,
    key: Option<Key>,
    typed: Option<char>,
    clicked: Option<u32>,
    clicked_at: Option<Point>,
    pub(crate) right_clicked_at: Option<Point>,
    /// Where the mouse has moved to with a button down, for a scene that is watching it.
    pub(crate) dragged_to: Option<Point>,
    is_press: bool,
    is_interruption: bool,
    /// An interruption that stops even a match, since nobody could see or steer it.
    pub(crate) is_suspension: bool,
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

    /// Outside a game, a menu key keeps its own meaning whatever else the player has bound to it.
    pub(crate) fn in_menu(self) -> Self {
        let fixed = navigation::FIXED.iter().fold(0, |bits, (nav, _)| bits | nav.bit());
        if self.navs & fixed == 0 { self } else { Self { navs: self.navs & fixed, ..self } }
    }

    /// Whether it asks to stop playing. Going back does too, unless that key is also a move.
    pub(crate) fn stops_play(self) -> bool {
        self.is(Nav::Pause) || self.is_interruption || (self.is(Nav::Back) && self.command.is_none())
    }

    /// Which of the `count` ids from `first` was clicked.
    pub(crate) fn clicked_among(self, first: u32, count: usize) -> Option<usize> {
        self.clicked?.checked_sub(first).map(|index| index as usize).filter(|&index| index < count)
    }

    /// −1 for left, 1 for right, and otherwise 0.
    pub(crate) fn sideways(self) -> i32 {
        i32::from(self.is(Nav::Right)) - i32::from(self.is(Nav::Left))
    }

    /// −1 for the previous group, 1 for the next, and otherwise 0.
    pub(crate) fn tabbing(self) -> i32 {
        i32::from(self.is(Nav::Next)) - i32::from(self.is(Nav::Previous))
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

    pub(crate) fn interruption() -> Self {
        Self { is_interruption: true, ..Self::default() }
    }

    pub(crate) fn suspension() -> Self {
        Self { is_suspension: true, ..Self::interruption() }
    }
}

impl From<Nav> for Input {
    fn from(nav: Nav) -> Self {
        Self { navs: nav.bit(), is_press: true, ..Self::default() }
    }
}

/// `index` moved by `step` among `count` places, going round at the ends.
pub(crate) fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}
