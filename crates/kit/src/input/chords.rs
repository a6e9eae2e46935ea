//! Which keys turn a letter into a shortcut such as Ctrl+Z.
//!
//! Many players turn or hold with Ctrl, and roll from it onto their other keys. So in a game only a modifier that
//! is not itself bound can hide a bound letter, and Alt stands in while a Ctrl is taken.

use downstack_profile::{Bindings, Control, Key};
use downstack_words::tr;

/// Cmd is `Super`.
pub(super) const MODIFIERS: [Key; 4] = [Key::ControlLeft, Key::ControlRight, Key::SuperLeft, Key::SuperRight];

/// What this system's players expect to read.
pub(super) fn usual_name() -> &'static str {
    if cfg!(target_os = "macos") { "Cmd" } else { tr("key-ctrl") }
}

/// The modifiers that a game with `bindings` has no other use for.
pub(super) fn free_modifiers(bindings: &Bindings) -> impl Iterator<Item = Key> {
    let is_ctrl_taken =
        bindings.has(Control::Key(Key::ControlLeft)) || bindings.has(Control::Key(Key::ControlRight));
    let stand_in = is_ctrl_taken.then_some(Key::AltLeft);
    MODIFIERS.into_iter().chain(stand_in).filter(|&key| !bindings.has(Control::Key(key)))
}

/// The name of a modifier that works in a game with `bindings`.
pub(super) fn modifier_name(bindings: &Bindings) -> &'static str {
    let is_free = |key| free_modifiers(bindings).any(|free| free == key);
    match (is_free(Key::ControlLeft), is_free(Key::ControlRight)) {
        _ if cfg!(target_os = "macos") && is_free(Key::SuperLeft) => "Cmd",
        (true, true) => tr("key-ctrl"),
        (true, false) => tr("key-left-ctrl"),
        (false, true) => tr("key-right-ctrl"),
        (false, false) if is_free(Key::AltLeft) => tr("key-alt"),
        (false, false) => tr("key-super"),
    }
}
