//! What the menu remembers between runs.

use std::collections::BTreeMap;

use downstack_theme::ron_file::{self, FileError};
use serde::Deserialize;

use crate::Picks;
use crate::disk::{Change, Document, merge_map};

/// The menu's last choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct MenuState {
    /// The entry that was chosen last.
    pub entry: String,
    /// The picks of each mode, by its id.
    pub picks: BTreeMap<String, Picks>,
}

impl Document for MenuState {
    const CONTENTS: &str = "menu's choices";
    const VERSION: u32 = 1;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        ron_file::parse(file, text)
    }

    fn to_text(&self) -> String {
        // Rust's debug form of a string, and of a map of strings, is valid RON.
        let picks: String =
            self.picks.iter().map(|(mode, picks)| format!("        {mode:?}: {picks:?},\n")).collect();
        format!(
            "(\n    version: {},\n    entry: {:?},\n    picks: {{\n{picks}    }},\n)\n",
            Self::VERSION,
            self.entry
        )
    }

    fn merge(&mut self, change: Change<&Self>) {
        change.of(|menu| &menu.entry).apply(&mut self.entry);
        merge_map(change.of(|menu| &menu.picks), &mut self.picks, |change, picks| change.apply(picks));
    }
}
