//! The keys of menus. They cannot be rebound, so no setting can lock a player out.

use downstack_profile::{Bindable, Control, Key, Pad, Settings};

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
    /// The previous group of controls.
    Previous,
    /// Do what is chosen.
    Confirm,
    /// Leave.
    Back,
    /// Look at what is chosen, such as a game's replay.
    View,
    /// The second of two things that [`View`](Self::View) could mean, such as the right side of a match.
    ViewOther,
    /// Clear what is chosen.
    Remove,
    /// Pause or resume.
    Pause,
    /// Start again.
    Retry,
    /// Take back.
    Undo,
    /// Put back what was taken back.
    Redo,
    /// Play the cues of the current and the next piece.
    Announce,
    /// Show a good move.
    Hint,
    /// Put something on the clipboard.
    Copy,
    /// Take what is on the clipboard.
    Paste,
    /// Switch the sound on or off. The game does this itself, so it is only of use in a hint.
    Sound,
    /// Have the coach review a game.
    Review,
}

pub(super) const FIXED: &[(Nav, &[Control])] = &[
    (Nav::Up, &[Control::Key(Key::ArrowUp), Control::Pad(Pad::Up), Control::Pad(Pad::StickUp)]),
    (Nav::Down, &[Control::Key(Key::ArrowDown), Control::Pad(Pad::Down), Control::Pad(Pad::StickDown)]),
    (Nav::Left, &[Control::Key(Key::ArrowLeft), Control::Pad(Pad::Left), Control::Pad(Pad::StickLeft)]),
    (Nav::Right, &[Control::Key(Key::ArrowRight), Control::Pad(Pad::Right), Control::Pad(Pad::StickRight)]),
    (Nav::Next, &[Control::Key(Key::Tab), Control::Key(Key::PageDown), Control::Pad(Pad::RightBumper)]),
    (Nav::Previous, &[Control::Key(Key::PageUp), Control::Pad(Pad::LeftBumper)]),
    (Nav::Confirm, &[Control::Key(Key::Enter), Control::Key(Key::NumpadEnter), Control::Pad(Pad::South)]),
    (Nav::Back, &[Control::Key(Key::Escape), Control::Pad(Pad::East)]),
    (Nav::View, &[Control::Key(Key::KeyV), Control::Pad(Pad::West)]),
    (Nav::ViewOther, &[Control::Key(Key::KeyB), Control::Pad(Pad::North)]),
    (Nav::Review, &[Control::Key(Key::KeyC), Control::Pad(Pad::RightTrigger)]),
    (Nav::Remove, &[Control::Key(Key::Delete), Control::Key(Key::Backspace), Control::Pad(Pad::North)]),
];

/// The wishes whose keys the player chooses.
pub(super) const REBINDABLE: &[(Nav, Bindable)] = &[
    (Nav::Pause, Bindable::Pause),
    (Nav::Retry, Bindable::Retry),
    (Nav::Undo, Bindable::Undo),
    (Nav::Redo, Bindable::Redo),
    (Nav::Announce, Bindable::Announce),
    (Nav::Hint, Bindable::Hint),
    (Nav::Copy, Bindable::Copy),
    (Nav::Paste, Bindable::Paste),
];

impl Nav {
    /// The id of a clickable area that stands for this wish. These lie above any id that a scene would use.
    pub fn target(self) -> u32 {
        u32::MAX - self as u32
    }

    pub(super) fn from_target(target: u32) -> Option<Self> {
        let mut all = FIXED.iter().map(|(nav, _)| *nav).chain(REBINDABLE.iter().map(|(nav, _)| *nav));
        all.find(|nav| nav.target() == target).or((target == Self::Sound.target()).then_some(Self::Sound))
    }

    pub(super) fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Whether holding its key asks again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Undo | Self::Redo)
    }
}

/// A key that works in every scene and that no scene sees.
#[derive(Clone, Copy)]
pub enum Shortcut {
    /// Shows or hides the performance figures.
    Performance,
    /// Opens the GPU afresh.
    RestartGraphics,
    /// Enters or leaves full screen.
    FullScreen,
    /// Switches the sound on or off.
    Sound,
}

impl Shortcut {
    /// `is_taken` says that a scene has a use for the key, and `with_alt` that Alt is down for no other purpose.
    pub(crate) fn on(settings: &Settings, key: Key, is_taken: bool, with_alt: bool) -> Option<Self> {
        match key {
            Key::Enter | Key::NumpadEnter if with_alt => Some(Self::FullScreen),
            Key::F3 => Some(Self::Performance),
            Key::F9 => Some(Self::RestartGraphics),
            Key::F11 => Some(Self::FullScreen),
            _ => (!is_taken && super::layout::letter(settings, key) == Some('m')).then_some(Self::Sound),
        }
    }
}
