//! The themes that there are to choose among.

use std::path::PathBuf;

use crate::Context;

impl Context {
    /// The name of every theme. Files may come and go between updates.
    pub fn theme_names(&self) -> &[String] {
        self.store.theme_names()
    }

    /// The one that the player has chosen. With none, each rule set has its own look.
    pub fn chosen_theme(&self) -> Option<&str> {
        self.look.chosen(&self.store)
    }

    /// Where the theme called `name` is, unless it is built in.
    pub fn theme_file(&self, name: &str) -> Option<PathBuf> {
        self.store.theme_library().file(name)
    }

    /// Why the theme that is wanted is not the one on show.
    pub fn theme_problem(&self) -> Option<&str> {
        self.look.problem.as_deref()
    }
}
