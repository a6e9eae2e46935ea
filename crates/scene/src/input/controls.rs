use downstack_core::{Button, Command};

use super::{Action, Input, Key, KeyState, Nav};

/// The first key of an action is the one that hints show.
const BINDINGS: &[(Action, &[Key])] = &[
    (Action::Play(Button::Left), &[Key::ArrowLeft]),
    (Action::Play(Button::Right), &[Key::ArrowRight]),
    (Action::Play(Button::SoftDrop), &[Key::ArrowDown]),
    (Action::Play(Button::HardDrop), &[Key::Space]),
    (Action::Play(Button::Clockwise), &[Key::KeyX, Key::ArrowUp]),
    (Action::Play(Button::Anticlockwise), &[Key::KeyZ]),
    (Action::Play(Button::HalfTurn), &[Key::KeyA]),
    (Action::Play(Button::Hold), &[Key::KeyC, Key::ShiftLeft, Key::ShiftRight]),
    (Action::Nav(Nav::Up), &[Key::ArrowUp]),
    (Action::Nav(Nav::Down), &[Key::ArrowDown]),
    (Action::Nav(Nav::Left), &[Key::ArrowLeft]),
    (Action::Nav(Nav::Right), &[Key::ArrowRight]),
    (Action::Nav(Nav::Next), &[Key::Tab]),
    (Action::Nav(Nav::Confirm), &[Key::Enter, Key::NumpadEnter]),
    (Action::Nav(Nav::Back), &[Key::Escape]),
    (Action::Nav(Nav::Pause), &[Key::Escape, Key::Pause]),
    (Action::Nav(Nav::Retry), &[Key::KeyR]),
];

/// A key that works in every scene and that no scene sees.
#[derive(Clone, Copy)]
pub(crate) enum Shortcut {
    Performance,
    RestartGraphics,
    FullScreen,
}

impl Shortcut {
    pub fn on(key: Key) -> Option<Self> {
        match key {
            Key::F3 => Some(Self::Performance),
            Key::F9 => Some(Self::RestartGraphics),
            Key::F11 => Some(Self::FullScreen),
            _ => None,
        }
    }
}

/// The bindings, and which keys are down.
pub(crate) struct Controls {
    down: Vec<Key>,
}

impl Default for Controls {
    fn default() -> Self {
        Self { down: Vec::with_capacity(32) }
    }
}

impl Controls {
    pub fn keys(&self, action: Action) -> &[Key] {
        BINDINGS.iter().find(|(bound, _)| *bound == action).map_or(&[], |(_, keys)| keys)
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.keys(Action::Play(button)).iter().any(|key| self.down.contains(key))
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    pub fn read(&mut self, key: Key, state: KeyState) -> Input {
        if state != KeyState::Repeated {
            self.down.retain(|down| *down != key);
            self.down.extend((state == KeyState::Pressed).then_some(key));
        }
        let mut input = Input { is_press: state == KeyState::Pressed, ..Input::default() };
        for &(action, _) in BINDINGS.iter().filter(|(_, keys)| keys.contains(&key)) {
            match (action, state) {
                // The system's repeat moves through menus, and nothing else: games repeat by their own rules.
                (Action::Nav(nav), KeyState::Pressed)
                | (Action::Nav(nav @ (Nav::Up | Nav::Down | Nav::Left | Nav::Right)), KeyState::Repeated) => {
                    input.navs |= nav.bit();
                }
                (Action::Play(button), KeyState::Pressed) => input.command = Some(Command::Press(button)),
                (Action::Play(button), KeyState::Released) if !self.is_down(button) => {
                    input.command = Some(Command::Release(button));
                }
                _ => {}
            }
        }
        input
    }
}
