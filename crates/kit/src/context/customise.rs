//! Changing what is the player's to change.

use std::path::PathBuf;

use downstack_profile::Settings;

use crate::{AddedOpener, Context, Reply};

/// Changes to the player's settings and files. The `downstack` crate does not export it, so only the bundled
/// screens make them.
pub trait Customise {
    /// Changes the settings, and saves them.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings));

    /// Makes `name` the [chosen theme](Context::chosen_theme).
    fn choose_theme(&mut self, name: Option<String>);

    /// Makes `code` the [chosen language](Context::chosen_language).
    fn choose_language(&mut self, code: Option<String>);

    /// Has the player's translations read again, in the background.
    fn reload_languages(&mut self);

    /// Shows a theme as if it were chosen, until `None` ends that.
    fn preview_theme(&mut self, choice: Option<Option<String>>);

    /// Copies a theme to the player's folder. The reply has the copy's name and path.
    fn copy_theme(&mut self, name: &str) -> Reply<(String, PathBuf)>;

    /// Writes the opener in a fumen to a new file in the player's folder.
    fn add_opener(&mut self, fumen: String) -> Reply<AddedOpener>;
}

impl Customise for Context {
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.change_settings(change);
    }

    fn choose_theme(&mut self, name: Option<String>) {
        self.look.pinned = None;
        self.change_settings(|settings| settings.theme = name);
    }

    fn choose_language(&mut self, code: Option<String>) {
        self.language.pinned = None;
        self.change_settings(|settings| settings.language = code);
    }

    fn reload_languages(&mut self) {
        self.store.reload_translations();
    }

    fn preview_theme(&mut self, choice: Option<Option<String>>) {
        self.look.preview = choice;
    }

    fn copy_theme(&mut self, name: &str) -> Reply<(String, PathBuf)> {
        self.store.copy_theme(name)
    }

    fn add_opener(&mut self, fumen: String) -> Reply<AddedOpener> {
        self.store.add_opener(fumen)
    }
}
