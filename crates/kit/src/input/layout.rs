//! What the player's keyboard layout prints on each key. The names come from the system, are corrected by what
//! each press types, and are kept with the settings for systems that cannot be asked.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use downstack_profile::{Bindings, Control, Key, Settings};
use downstack_store::Store;

use super::chords;

/// The character that each key types with no modifier.
pub type Layout = Vec<(Key, char)>;

fn key_name(settings: &Settings, key: Key) -> &str {
    settings.key_names.get(&key).map_or(key.label(), String::as_str)
}

/// What the player's keyboard or pad calls `control`.
pub fn control_name(settings: &Settings, control: Control) -> impl Display {
    name_with(chords::usual_name(), settings, control)
}

/// Like [`control_name`], but a chord names a modifier that a game with `bindings` leaves free.
pub(crate) fn control_name_in_play<'a>(
    settings: &'a Settings,
    bindings: &Bindings,
    control: Control,
) -> impl Display + use<'a> {
    name_with(chords::modifier_name(bindings), settings, control)
}

/// The `name` of a control that is listed after another. "D-pad ← →" needs to say "D-pad" only once.
pub(crate) fn later_name(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((_, arrow @ ("←" | "→" | "↑" | "↓"))) => arrow,
        _ => name,
    }
}

fn name_with<'a>(modifier: &'static str, settings: &'a Settings, control: Control) -> impl Display + use<'a> {
    fmt::from_fn(move |out| match control {
        Control::Key(key) => match settings.key_names.get(&key) {
            Some(name) => out.write_str(name),
            None => key.name().fmt(out),
        },
        Control::Ctrl(letter) => write!(out, "{modifier}+{}", letter.to_ascii_uppercase()),
        Control::Pad(pad) => pad.name().fmt(out),
    })
}

/// The Latin letter that `key` types. On a layout with none, it is the one that the US layout has there.
pub(super) fn letter(settings: &Settings, key: Key) -> Option<char> {
    let name = Some(key_name(settings, key)).filter(|name| name.is_ascii()).unwrap_or(key.label());
    name.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
}

/// What to print for a `key` that types `symbol`, unless its name is the same on every layout.
fn printed(key: Key, symbol: char) -> Option<char> {
    let is_character_key = key != Key::Other && key.label().chars().count() == 1;
    let mut capitals = symbol.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next() } else { Some(symbol) };
    capital.filter(|_| is_character_key && !symbol.is_control())
}

/// Names the keys after one of `layouts`. A system that cannot say which is in use gives several, and then it is
/// the first of those that agree most with the names so far.
pub(crate) fn adopt_layout(store: &mut Store, layouts: &[Layout]) {
    let names_of = |layout: &Layout| -> BTreeMap<Key, String> {
        let names = layout.iter().filter_map(|&(key, symbol)| Some((key, printed(key, symbol)?.to_string())));
        names.filter(|(key, name)| key.label() != name).collect()
    };
    let known = &store.settings().key_names;
    let disagreements = |names: &BTreeMap<Key, String>| {
        known.iter().filter(|&(key, name)| names.get(key) != Some(name)).count()
    };
    if let Some(names) = layouts.iter().map(names_of).min_by_key(disagreements) {
        store.change_settings(|settings| settings.key_names = names);
    }
}

/// Notes that `key` types `symbol`.
pub(crate) fn learn_key_name(store: &mut Store, key: Key, symbol: char) {
    let is_news = |&symbol: &char| !key_name(store.settings(), key).chars().eq([symbol]);
    let Some(symbol) = printed(key, symbol).filter(is_news) else { return };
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
