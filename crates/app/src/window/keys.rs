use downstack_kit::KeyState;
use downstack_profile::Key;
use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(super) fn key(physical: PhysicalKey) -> Key {
    // Both types name their variants by the W3C's codes.
    macro_rules! same_names {
        ($($name:ident)*) => {
            match physical {
                $(PhysicalKey::Code(KeyCode::$name) => Key::$name,)*
                _ => Key::Other,
            }
        };
    }
    same_names! {
        KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT
        KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Insert Delete Home End PageUp
        PageDown Pause ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight
        CapsLock ContextMenu Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma
        Period Slash IntlBackslash IntlRo IntlYen Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6
        Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
        F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    }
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
    use super::*;

    #[test]
    fn no_named_key_is_left_out() {
        let listed: Vec<_> = include_str!("keys.rs").split_whitespace().collect();
        let missing: Vec<_> = Key::NAMED.iter().filter(|key| !listed.contains(&key.code())).collect();
        assert_eq!(missing, [&Key::Other; 0]);
    }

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
