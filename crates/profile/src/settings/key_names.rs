//! What the keyboard's layout prints on its keys.

use std::collections::BTreeMap;

use serde::Deserialize;
use text_file::{FileError, to_ron};

use crate::Key;
use crate::document::{Change, Document, merge_map};

/// The game learns these as keys are pressed. They have a file of their own so that merely playing never
/// rewrites the settings, which would lose the player's comments.
#[derive(Clone, Debug, Default)]
pub struct KeyNames(pub BTreeMap<Key, String>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    names: BTreeMap<String, String>,
}

impl Document for KeyNames {
    const CONTENTS: &str = "key names";
    const VERSION: u32 = 1;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        let names = text_file::parse_ron::<Fields>(file, text)?.names.into_iter();
        Ok(Self(names.filter_map(|(code, name)| Some((Key::from_code(&code)?, name))).collect()))
    }

    fn to_text(&self) -> String {
        let names: String = self
            .0
            .iter()
            .map(|(key, name)| format!("        {}: {},\n", to_ron(key.code()), to_ron(name)))
            .collect();
        format!("(\n    version: {},\n    names: {{\n{names}    }},\n)\n", Self::VERSION)
    }

    fn merge(&mut self, change: Change<&Self>) {
        merge_map(change.of(|names| &names.0), &mut self.0, |change, name| change.apply(name));
    }
}
