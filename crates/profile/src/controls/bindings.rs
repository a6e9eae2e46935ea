//! Which controls do what.

use downstack_core::Button;
use downstack_words::tr;

use super::{Control, Key, Pad};

/// An action whose controls the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Bindable {
    /// One of the game's own buttons.
    Play(Button),
    /// Stops the clock.
    Pause,
    /// Starts the same mode afresh.
    Retry,
    /// Takes back a piece, where that is allowed.
    Undo,
    /// Reverses an undo.
    Redo,
    /// Sounds the current and the next piece again.
    Announce,
    /// Shows the bot's placement, in practice.
    Hint,
    /// Puts a practice position on the clipboard.
    Copy,
    /// Takes a practice position from the clipboard.
    Paste,
}

impl Bindable {
    /// Every action, in the order they are listed.
    pub const ALL: [Self; 16] = [
        Self::Play(Button::Left),
        Self::Play(Button::Right),
        Self::Play(Button::SoftDrop),
        Self::Play(Button::HardDrop),
        Self::Play(Button::Clockwise),
        Self::Play(Button::Anticlockwise),
        Self::Play(Button::HalfTurn),
        Self::Play(Button::Hold),
        Self::Pause,
        Self::Retry,
        Self::Undo,
        Self::Redo,
        Self::Announce,
        Self::Hint,
        Self::Copy,
        Self::Paste,
    ];

    /// What to call it on screen.
    pub fn label(self) -> &'static str {
        tr(match self {
            Self::Play(Button::Left) => "action-left",
            Self::Play(Button::Right) => "action-right",
            Self::Play(Button::SoftDrop) => "action-soft-drop",
            Self::Play(Button::HardDrop) => "action-hard-drop",
            Self::Play(Button::Clockwise) => "action-clockwise",
            Self::Play(Button::Anticlockwise) => "action-anticlockwise",
            Self::Play(Button::HalfTurn) => "action-half-turn",
            Self::Play(Button::Hold) => "action-hold",
            Self::Play(_) => "?",
            Self::Pause => "action-pause",
            Self::Retry => "action-retry",
            Self::Undo => "action-undo",
            Self::Redo => "action-redo",
            Self::Announce => "action-announce",
            Self::Hint => "action-hint",
            Self::Copy => "action-copy",
            Self::Paste => "action-paste",
        })
    }

    fn default_controls(self) -> Vec<Control> {
        use Control::{Ctrl, Key as K, Pad as P};
        match self {
            Self::Play(Button::Left) => vec![K(Key::ArrowLeft), P(Pad::Left), P(Pad::StickLeft)],
            Self::Play(Button::Right) => vec![K(Key::ArrowRight), P(Pad::Right), P(Pad::StickRight)],
            Self::Play(Button::SoftDrop) => vec![K(Key::ArrowDown), P(Pad::Down), P(Pad::StickDown)],
            // Not on the stick, which brushes past up on its way to the side.
            Self::Play(Button::HardDrop) => vec![K(Key::Space), P(Pad::Up)],
            Self::Play(Button::Clockwise) => vec![K(Key::KeyX), K(Key::ArrowUp), P(Pad::South)],
            Self::Play(Button::Anticlockwise) => vec![K(Key::KeyZ), P(Pad::East)],
            Self::Play(Button::HalfTurn) => vec![K(Key::KeyA), P(Pad::North)],
            Self::Play(Button::Hold) => {
                vec![
                    K(Key::KeyC),
                    K(Key::ShiftLeft),
                    K(Key::ShiftRight),
                    P(Pad::LeftBumper),
                    P(Pad::RightBumper),
                ]
            }
            Self::Play(_) => Vec::new(),
            Self::Pause => vec![K(Key::Escape), K(Key::Pause), P(Pad::Start)],
            Self::Retry => vec![K(Key::KeyR), P(Pad::Select)],
            Self::Undo => vec![Ctrl('z'), P(Pad::LeftTrigger)],
            Self::Redo => vec![Ctrl('y'), P(Pad::RightTrigger)],
            Self::Announce => vec![K(Key::KeyN), P(Pad::West)],
            // A pad has no button left for these, and finds them among the practice tools.
            Self::Hint => vec![K(Key::KeyH)],
            Self::Copy => vec![Ctrl('c')],
            Self::Paste => vec![Ctrl('v')],
        }
    }

    fn index(self) -> Option<usize> {
        Self::ALL.iter().position(|&action| action == self)
    }
}

/// The controls of every action. One control may serve several actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Vec<Control>; Bindable::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Bindable::ALL.map(Bindable::default_controls))
    }
}

impl Bindings {
    /// The most controls that one action can have.
    pub const MOST: usize = 8;

    /// The controls of an action, the one to show in hints first.
    pub fn controls(&self, action: Bindable) -> &[Control] {
        action.index().map_or(&[], |index| &self.0[index])
    }

    /// Replaces an action's controls, leaving out repeats, keys with no name, and any beyond [`Self::MOST`].
    pub fn set(&mut self, action: Bindable, controls: Vec<Control>) {
        let Some(index) = action.index() else { return };
        let kept = &mut self.0[index];
        kept.clear();
        for control in controls {
            if kept.len() < Self::MOST && !kept.contains(&control) && control != Control::Key(Key::Other) {
                kept.push(control);
            }
        }
    }

    /// Whether any action has this control.
    pub fn has(&self, control: Control) -> bool {
        self.actions(control).next().is_some()
    }

    /// The actions that a control is bound to. More than one is a clash.
    pub fn actions(&self, control: Control) -> impl Iterator<Item = Bindable> {
        let bound = Bindable::ALL.into_iter().zip(&self.0);
        bound.filter(move |(_, controls)| controls.contains(&control)).map(|(action, _)| action)
    }
}
