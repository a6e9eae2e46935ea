use crate::{Action, Nav};

/// One entry of the row of keys along the bottom. The key shown is whichever the player has bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub(crate) actions: &'static [Action],
    pub(crate) label: &'static str,
}

impl Hint {
    /// Esc: "Back".
    pub const BACK: Self = Self::new(&[Action::Nav(Nav::Back)], "hint-back");
    /// Enter: "Select".
    pub const SELECT: Self = Self::new(&[Action::Nav(Nav::Confirm)], "hint-select");
    /// Up and down: "Choose".
    pub const CHOOSE: Self = Self::new(&[Action::Nav(Nav::Up), Action::Nav(Nav::Down)], "hint-choose");
    /// Left and right: "Change".
    pub const CHANGE: Self = Self::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "hint-change");

    /// Says that the keys for `actions` do `label`, which is plain text or the id of a message. A hint for a
    /// single [`Nav`] can also be clicked.
    pub const fn new(actions: &'static [Action], label: &'static str) -> Self {
        Self { actions, label }
    }
}
