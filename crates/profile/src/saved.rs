//! The text that plugin scenes keep between runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use text_file::{FileError, to_ron};

use crate::document::{Change, Document, merge_map};

const MAX_KEY_BYTES: usize = 256;
const MAX_VALUE_BYTES: usize = 256 << 10;
const MAX_KEYS: usize = 10_000;
/// Of the entries as they are written, with their quotes and escapes.
const MAX_TOTAL_BYTES: usize = 4 << 20;

/// Values by key. The text is shared, because each change takes two copies of the map to the worker.
#[derive(Clone, Debug, Default)]
pub struct Saved(BTreeMap<Arc<str>, Entry>);

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    value: Arc<str>,
    written_bytes: usize,
}

impl Entry {
    fn new(key: &str, value: String) -> Self {
        Self { written_bytes: line(key, &value).len(), value: value.into() }
    }
}

/// One line for each entry, so that damage to one spares the others.
fn line(key: &str, value: &str) -> String {
    format!("        {}: {},\n", to_ron(key), to_ron(value))
}

impl Saved {
    /// The value under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|entry| &*entry.value)
    }

    /// Sets a value, or says which limit that would pass.
    pub fn set(&mut self, key: &str, value: String) -> Result<(), String> {
        if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
            return Err(format!("Nothing was saved: a key must have 1 to {MAX_KEY_BYTES} bytes."));
        }
        let refuse = |reason| Err(format!("{key:?} was not saved: {reason}."));
        if value.len() > MAX_VALUE_BYTES {
            return refuse(format!("a value may have at most {} KiB", MAX_VALUE_BYTES >> 10));
        }
        let replaced = self.0.get(key).map(|entry| entry.written_bytes);
        if replaced.is_none() && self.0.len() >= MAX_KEYS {
            return refuse(format!("scenes may keep at most {MAX_KEYS} keys in all"));
        }
        let entry = Entry::new(key, value);
        let growth = entry.written_bytes.saturating_sub(replaced.unwrap_or(0));
        let total: usize = self.0.values().map(|entry| entry.written_bytes).sum();
        // Two copies of the game can pass the total between them, and shrinking is the way back.
        if growth > 0 && total + growth > MAX_TOTAL_BYTES {
            return refuse(format!("scenes may keep at most {} MiB in all", MAX_TOTAL_BYTES >> 20));
        }
        self.0.insert(key.into(), entry);
        Ok(())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Fields {
    #[serde(rename = "version")]
    _version: u32,
    values: BTreeMap<String, String>,
}

impl Document for Saved {
    const CONTENTS: &str = "scenes' data";
    const VERSION: u32 = 1;
    /// Room for two copies of the game that each fill their share.
    const MAX_BYTES: u64 = 2 * MAX_TOTAL_BYTES as u64;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        let values = text_file::parse_ron::<Fields>(file, text)?.values.into_iter();
        Ok(Self(values.map(|(key, value)| (key.as_str().into(), Entry::new(&key, value))).collect()))
    }

    fn to_text(&self) -> String {
        let values: String = self.0.iter().map(|(key, entry)| line(key, &entry.value)).collect();
        format!("(\n    version: {},\n    values: {{\n{values}    }},\n)\n", Self::VERSION)
    }

    fn merge(&mut self, change: Change<&Self>) {
        merge_map(change.of(|saved| &saved.0), &mut self.0, |change, entry| change.apply(entry));
    }
}
