//! The keys of a keyboard.

use std::fmt::{self, Display};

use downstack_words::tr;

macro_rules! keys {
    ($($key:ident $label:literal,)*) => {
        /// A place on the keyboard, whatever the layout prints on it. The names are the W3C's key codes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("`` ", $label, " `` on a US keyboard.")] $key,)*
            /// Any key that has no name here.
            Other,
        }

        impl Key {
            /// Every key that has a name.
            pub const NAMED: &[Self] = &[$(Self::$key,)*];

            /// The key with this W3C code, such as `KeyA`.
            pub fn from_code(code: &str) -> Option<Self> {
                match code {
                    $(stringify!($key) => Some(Self::$key),)*
                    _ => None,
                }
            }

            /// Its W3C code.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$key => stringify!($key),)*
                    Self::Other => "Unidentified",
                }
            }

            /// What a US keyboard prints on it, whatever the language. Screens show its [`name`](Self::name).
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$key => $label,)*
                    Self::Other => "?",
                }
            }
        }
    };
}

keys! {
    KeyA "A", KeyB "B", KeyC "C", KeyD "D", KeyE "E", KeyF "F", KeyG "G", KeyH "H", KeyI "I", KeyJ "J",
    KeyK "K", KeyL "L", KeyM "M", KeyN "N", KeyO "O", KeyP "P", KeyQ "Q", KeyR "R", KeyS "S", KeyT "T",
    KeyU "U", KeyV "V", KeyW "W", KeyX "X", KeyY "Y", KeyZ "Z",
    Digit0 "0", Digit1 "1", Digit2 "2", Digit3 "3", Digit4 "4", Digit5 "5", Digit6 "6", Digit7 "7",
    Digit8 "8", Digit9 "9",
    ArrowLeft "←", ArrowRight "→", ArrowUp "↑", ArrowDown "↓", Space "Space", Enter "Enter", Escape "Esc",
    Tab "Tab", Backspace "Backspace", Insert "Insert", Delete "Delete", Home "Home", End "End",
    PageUp "Page Up", PageDown "Page Down", Pause "Pause",
    ShiftLeft "Shift", ShiftRight "Right Shift", ControlLeft "Ctrl", ControlRight "Right Ctrl",
    AltLeft "Alt", AltRight "Right Alt", SuperLeft "Super", SuperRight "Right Super", CapsLock "Caps Lock",
    ContextMenu "Menu",
    Backquote "`", Minus "-", Equal "=", BracketLeft "[", BracketRight "]", Backslash "\\", Semicolon ";",
    Quote "'", Comma ",", Period ".", Slash "/", IntlBackslash "<", IntlRo "Ro", IntlYen "¥",
    Numpad0 "Num 0", Numpad1 "Num 1", Numpad2 "Num 2", Numpad3 "Num 3", Numpad4 "Num 4", Numpad5 "Num 5",
    Numpad6 "Num 6", Numpad7 "Num 7", Numpad8 "Num 8", Numpad9 "Num 9", NumpadAdd "Num +",
    NumpadSubtract "Num -", NumpadMultiply "Num *", NumpadDivide "Num /", NumpadDecimal "Num .",
    NumpadEnter "Num Enter",
    F1 "F1", F2 "F2", F3 "F3", F4 "F4", F5 "F5", F6 "F6", F7 "F7", F8 "F8", F9 "F9", F10 "F10", F11 "F11",
    F12 "F12",
}

impl Key {
    /// What to call it on screen, in the thread's language.
    pub fn name(self) -> impl Display {
        fmt::from_fn(move |out| match (self.message(), self.label().strip_prefix("Num ")) {
            (Some(id), _) => out.write_str(tr(id)),
            (None, Some(key)) => tr!("key-numpad", key).fmt(out),
            (None, None) => out.write_str(self.label()),
        })
    }

    /// The id of its name, if that is a word.
    fn message(self) -> Option<&'static str> {
        Some(match self {
            Self::Space => "key-space",
            Self::Enter => "key-enter",
            Self::Escape => "key-escape",
            Self::Tab => "key-tab",
            Self::Backspace => "key-backspace",
            Self::Insert => "key-insert",
            Self::Delete => "key-delete",
            Self::Home => "key-home",
            Self::End => "key-end",
            Self::PageUp => "key-page-up",
            Self::PageDown => "key-page-down",
            Self::Pause => "key-pause",
            Self::ShiftLeft => "key-shift",
            Self::ShiftRight => "key-right-shift",
            Self::ControlLeft => "key-ctrl",
            Self::ControlRight => "key-right-ctrl",
            Self::AltLeft => "key-alt",
            Self::AltRight => "key-right-alt",
            Self::SuperLeft => "key-super",
            Self::SuperRight => "key-right-super",
            Self::CapsLock => "key-caps-lock",
            Self::ContextMenu => "key-menu",
            Self::NumpadEnter => "key-numpad-enter",
            _ => return None,
        })
    }
}
