//! The games on offer, each described by a RON file.

mod check;
mod choice;
mod detail;
mod find;
mod format;
mod library;
mod options;
mod plan;

use std::collections::BTreeMap;

use downstack_theme::ron_file::{self, FileError};

pub use choice::Choice;
pub use detail::without_variant;
pub use find::{ChoiceError, find_choice};
pub use library::load_all;

use crate::Settings;
use format::Layer;
use plan::Plan;

/// What has been picked in a mode: an option's label for each picker's. Entries that match nothing are ignored.
pub type Picks = BTreeMap<String, String>;

/// A game on the menu, with its variants.
#[derive(Clone, Debug, PartialEq)]
pub struct Mode {
    /// Its file's name without `.ron`, numbered if another mode has that.
    pub id: String,
    /// What the menu calls it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// The heading it is listed under.
    pub group: Option<String>,
    root: Layer,
}

/// A choice between variants of a mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    /// What is being chosen.
    pub label: String,
    /// The label of each option. There is at least one.
    pub options: Vec<String>,
    /// An index into `options`.
    pub chosen: usize,
}

impl Mode {
    /// The modes that come with the game, in the menu's order.
    pub fn built_in() -> Vec<Self> {
        library::built_in()
    }

    /// The pickers to show. Each is followed by any that its chosen option brings.
    pub fn pickers(&self, picks: &Picks) -> Vec<Picker> {
        let picker = |&(picker, chosen): &(&format::Picker, usize)| Picker {
            label: picker.name.clone(),
            options: picker.options.iter().map(|option| option.name.0.clone()).collect(),
            chosen,
        };
        Plan::new(&self.root, picks).pickers.iter().map(picker).collect()
    }

    /// The game that these picks lead to.
    pub fn choice(&self, picks: &Picks, settings: &Settings) -> Choice {
        Plan::new(&self.root, picks).choice(settings)
    }

    fn parse(id: &str, file: &str, text: &str) -> Result<Self, FileError> {
        if ron_file::version(text).is_some_and(|version| version > format::VERSION) {
            let advice = "this mode is for a newer version of Downstack; update the game".into();
            return Err(ron_file::fault_at(file, text, &["version".into()], advice));
        }
        let root: Layer = ron_file::parse(file, text)?;
        check::mode(&root).map_err(|fault| ron_file::fault_at(file, text, &fault.landmarks, fault.advice))?;
        Ok(Self {
            id: id.into(),
            name: root.name.0.clone(),
            about: root.about.clone().map(|about| about.0).unwrap_or_default(),
            group: root.group.clone().map(|group| group.0),
            root,
        })
    }
}
