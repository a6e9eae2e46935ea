//! A choice among options, which is stored by id and shown by label.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// The id of the picked option, by the id of each selector. Entries that match nothing are ignored.
pub type Picks = BTreeMap<String, String>;

/// Something with one name for files and another for the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labelled {
    /// What is stored. It never changes.
    pub id: Cow<'static, str>,
    /// What is shown.
    pub label: Cow<'static, str>,
}

impl Labelled {
    /// One that the program names.
    pub const fn new(id: &'static str, label: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), label: Cow::Borrowed(label) }
    }

    /// A number, or a name from the player's own file, which is shown as it is stored.
    pub fn as_written(name: impl ToString) -> Self {
        Self { id: name.to_string().into(), label: name.to_string().into() }
    }
}

impl AsRef<str> for Labelled {
    fn as_ref(&self) -> &str {
        &self.label
    }
}

/// Some options, and the one that is chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    /// What is being chosen.
    pub name: Labelled,
    /// There is at least one.
    pub options: Vec<Labelled>,
    /// An index into `options`.
    pub chosen: usize,
}

impl Selector {
    /// A selector on the option that `picks` has for it, or else on number `default`.
    pub fn new(name: Labelled, options: Vec<Labelled>, picks: &Picks, default: usize) -> Self {
        let picked = picks.get(&*name.id).and_then(|id| options.iter().position(|option| option.id == *id));
        Self { name, options, chosen: picked.unwrap_or(default) }
    }
}
