use std::fmt::Write;

use arrayvec::ArrayString;
use downstack_scene::KeyState;
use downstack_store::Key;
use winit::event::KeyEvent;
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(super) fn key(physical: PhysicalKey) -> Key {
    let PhysicalKey::Code(code) = physical else { return Key::Other };
    // Both types name their variants by the W3C's codes, so the name is the mapping.
    let mut name = ArrayString::<32>::new();
    write!(name, "{code:?}").ok().and_then(|()| Key::from_code(&name)).unwrap_or(Key::Other)
}

/// What the layout prints on the key.
pub(super) fn symbol(event: &KeyEvent) -> Option<char> {
    event.key_without_modifiers().to_text()?.parse().ok()
}

pub(super) fn state(event: &KeyEvent) -> KeyState {
    match (event.state.is_pressed(), event.repeat) {
        (true, false) => KeyState::Pressed,
        (true, true) => KeyState::Repeated,
        (false, _) => KeyState::Released,
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn keys_of_every_family_keep_their_names() {
        let pairs = [
            (KeyCode::KeyZ, Key::KeyZ),
            (KeyCode::Digit7, Key::Digit7),
            (KeyCode::ArrowUp, Key::ArrowUp),
            (KeyCode::SuperLeft, Key::SuperLeft),
            (KeyCode::NumpadEnter, Key::NumpadEnter),
            (KeyCode::F11, Key::F11),
            (KeyCode::NumpadMemorySubtract, Key::Other),
        ];
        for (code, expected) in pairs {
            assert_eq!(key(code.into()), expected);
        }
    }
}
