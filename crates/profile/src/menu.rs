//! What the menu remembers between runs.

use std::collections::BTreeMap;

use serde::Deserialize;
use text_file::{FileError, to_ron};

use crate::document::{Change, Document, merge_map};
use crate::{Picks, Selector};

/// The menu's last choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct MenuState {
    /// The id of the entry that was chosen last.
    pub entry: String,
    /// The picks of each mode, by its id.
    pub picks: BTreeMap<String, Picks>,
}

impl MenuState {
    /// What has been picked for `owner`, such as a mode's id.
    pub fn picks_of(&self, owner: &str) -> &Picks {
        self.picks.get(owner).unwrap_or(const { &Picks::new() })
    }

    /// Picks option number `option` of one of `owner`'s selectors.
    pub fn pick(&mut self, owner: &str, selector: &Selector, option: usize) {
        if let Some(option) = selector.options.get(option) {
            let picks = self.picks.entry(owner.into()).or_default();
            picks.insert(selector.name.id.to_string(), option.id.to_string());
        }
    }
}

impl Document for MenuState {
    const CONTENTS: &str = "menu's choices";
    const VERSION: u32 = 1;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        text_file::parse_ron(file, text)
    }

    fn to_text(&self) -> String {
        let picks: String = self
            .picks
            .iter()
            .map(|(mode, picks)| format!("        {}: {},\n", to_ron(mode), to_ron(picks)))
            .collect();
        format!(
            "(\n    version: {},\n    entry: {},\n    picks: {{\n{picks}    }},\n)\n",
            Self::VERSION,
            to_ron(&self.entry)
        )
    }

    fn merge(&mut self, change: Change<&Self>) {
        change.of(|menu| &menu.entry).apply(&mut self.entry);
        merge_map(change.of(|menu| &menu.picks), &mut self.picks, |change, picks| change.apply(picks));
    }
}
