//! Carrying one side's changes over to a value that another side may also have changed.

use std::collections::BTreeMap;

/// A value before and after it was changed.
#[derive(Clone, Debug)]
pub struct Change<T> {
    pub before: T,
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
pub fn merge_map<K: Clone + Ord, V: Clone + PartialEq>(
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
