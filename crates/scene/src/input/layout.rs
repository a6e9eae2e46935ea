//! What the player's keyboard layout prints on each key. Systems only say so when the key is pressed, so
//! the names are learnt as keys are used, and kept with the settings.

use std::fmt::{self, Display};

use downstack_store::{Control, Key, Settings, Store};

fn key_name(settings: &Settings, key: Key) -> &str {
    settings.key_names.get(&key).map_or(key.label(), String::as_str)
}

pub(crate) fn control_name(settings: &Settings, control: Control) -> impl Display {
    fmt::from_fn(move |out| match control {
        Control::Key(key) => out.write_str(key_name(settings, key)),
        Control::Ctrl(letter) => write!(out, "Ctrl+{}", letter.to_ascii_uppercase()),
        Control::Pad(pad) => out.write_str(pad.label()),
    })
}

/// The Latin letter that `key` types. On a layout with none, it is the one that the US layout has there.
pub(super) fn letter(settings: &Settings, key: Key) -> Option<char> {
    let name = Some(key_name(settings, key)).filter(|name| name.is_ascii()).unwrap_or(key.label());
    name.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
}

/// Notes that `key` types `symbol`.
pub(crate) fn learn_key_name(store: &mut Store, key: Key, symbol: char) {
    let symbol = if symbol.to_uppercase().len() == 1 {
        symbol.to_uppercase().next().unwrap_or(symbol)
    } else {
        symbol
    };
    let is_character_key = key != Key::Other && key.label().chars().count() == 1;
    if !is_character_key || symbol.is_control() || key_name(store.settings(), key).chars().eq([symbol]) {
        return;
    }
    store.change_settings(|settings| {
        // Layouts mostly swap letters in pairs, so the key that had this name has probably taken the old one.
        let (old, new) = (key_name(settings, key).to_owned(), symbol.to_string());
        let twin = ('A'..='Z')
            .filter_map(|letter| Key::from_code(&format!("Key{letter}")))
            .find(|&other| key_name(settings, other) == new);
        settings.key_names.extend(twin.map(|twin| (twin, old)));
        settings.key_names.insert(key, new);
        settings.key_names.retain(|key, name| key.label() != name);
    });
}
