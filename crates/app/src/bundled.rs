use downstack_kit::Registry;
use downstack_plugins::{practice, puzzles, records, replay, settings, themes, versus};

/// The game's own plugins, in the order of their menu entries.
pub fn registry() -> Registry {
    Registry::with(&[
        downstack_scene::register,
        versus::register,
        practice::register,
        puzzles::register,
        records::register,
        replay::register,
        themes::register,
        settings::register,
    ])
}
