//! What a value needs in order to have a file that two copies of the game may both change.

use std::collections::BTreeMap;

use text_file::FileError;

/// A value with a RON file of its own.
pub trait Document: Clone + Default {
    /// What the player calls its contents, in the plural.
    const CONTENTS: &str;
    /// The newest version of the format that can be read, and the one that is written.
    const VERSION: u32;
    /// The largest file that is read, and so the largest that is written.
    const MAX_BYTES: u64 = 256 << 10;

    /// Reads `text`, which errors say came from `file`.
    fn parse(file: &str, text: &str) -> Result<Self, FileError>;

    /// The whole of its file.
    fn to_text(&self) -> String;

    /// Takes over the fields that changed, and leaves the others.
    fn merge(&mut self, change: Change<&Self>);
}

/// A value before and after it was changed.
#[derive(Clone, Debug)]
pub struct Change<T> {
    /// As it was.
    pub before: T,
    /// As it is.
    pub after: T,
}

impl<'a, T> Change<&'a T> {
    /// The change to one part of the value.
    pub fn of<Part>(&self, part: impl Fn(&'a T) -> &'a Part) -> Change<&'a Part> {
        Change { before: part(self.before), after: part(self.after) }
    }
}

impl<T: Clone + PartialEq> Change<&T> {
    /// Makes the same change to `target`, if there was one.
    pub fn apply(self, target: &mut T) {
        if self.before != self.after {
            target.clone_from(self.after);
        }
    }
}

/// Adds and removes in `target` the entries that were added and removed, and merges those that both sides have.
pub(crate) fn merge_map<K: Clone + Ord, V: Clone + PartialEq>(
    change: Change<&BTreeMap<K, V>>,
    target: &mut BTreeMap<K, V>,
    merge: impl Fn(Change<&V>, &mut V),
) {
    target.retain(|key, _| change.after.contains_key(key) || !change.before.contains_key(key));
    for (key, after) in change.after {
        match (change.before.get(key), target.get_mut(key)) {
            (Some(before), Some(value)) => merge(Change { before, after }, value),
            (before, _) if before != Some(after) => drop(target.insert(key.clone(), after.clone())),
            _ => {}
        }
    }
}
