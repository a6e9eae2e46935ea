//! The games on offer, each described by a RON file.

mod challenge;
mod check;
mod choice;
mod contradictions;
mod detail;
mod format;
mod kicks;
mod mix_ups;
mod options;
mod pack;
mod picked;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use downstack_core::{Board, Progression, RuleSet};
use text_file::FileError;

pub use choice::Choice;
pub use kicks::{BUILT_IN_KICKS, parse_kicks};
pub use pack::Pack;

use crate::fields::check_version;
use crate::{Labelled, Picks, Selector, Settings};
use format::Layer;
use kicks::KicksChoice;
use picked::PickedMode;

macro_rules! embed {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("../../../../assets/modes/", $id, ".ron")))),*]
    };
}

/// A game on the menu, with its variants.
#[derive(Clone, Debug)]
pub struct Mode {
    /// Its file's name without `.ron`, numbered if another mode has that.
    pub id: String,
    /// What the menu calls it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// The heading it is listed under.
    pub group: Option<String>,
    root: Arc<Layer>,
    source: Arc<str>,
}

/// How their files are written makes no difference.
impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && (Arc::ptr_eq(&self.root, &other.root) || self.root == other.root)
    }
}

impl Mode {
    /// The modes that come with the game, in the menu's order.
    pub fn built_in() -> Vec<Self> {
        // Every reload of the player's modes asks for these again.
        static PARSED: LazyLock<Vec<Mode>> = LazyLock::new(Mode::parse_built_in);
        PARSED.clone()
    }

    fn parse_built_in() -> Vec<Self> {
        let parse = |(id, text)| Self::parse(id, id, text).expect("the tests open every built-in mode");
        embed!(
            "sprint",
            "marathon",
            "ultra",
            "cheese",
            "survival",
            "combo",
            "puzzles",
            "zen",
            "nes",
            "gameboy",
            "arcade",
            "nes-drills",
            "perfect-clear",
            "invisible",
            "20g"
        )
        .map(parse)
        .into()
    }

    /// The text of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The stack that its author chose to stand for it, if any.
    pub fn picture(&self) -> Option<&Board> {
        self.root.picture.as_ref().map(|rows| &rows.0)
    }

    /// What its pickers offer. Each is followed by any that its chosen option brings.
    pub fn selectors(&self, picks: &Picks) -> Vec<Selector> {
        let selector = |&(picker, chosen): &(&format::PickerLayers, usize)| Selector {
            name: Labelled::as_written(&picker.name),
            options: picker.options.iter().map(|option| Labelled::as_written(&option.name.0)).collect(),
            chosen,
        };
        PickedMode::new(&self.root, picks).pickers.iter().map(selector).collect()
    }

    /// The game that these picks lead to.
    pub fn choice(&self, picks: &Picks, settings: &Settings) -> Choice {
        PickedMode::new(&self.root, picks).choice(settings)
    }

    /// Its default game, with other `rules` or another `level` if they are given.
    ///
    /// # Errors
    /// If they do not suit it. The words are for the command line.
    pub fn choice_under(
        &self,
        rules: Option<RuleSet>,
        level: Option<u32>,
        settings: &Settings,
    ) -> Result<Choice, String> {
        let mut picked = PickedMode::new(&self.root, &Picks::new());
        if let Some(rules) = rules.filter(|&rules| rules != picked.rule_set) {
            if picked.rule_set != RuleSet::Modern {
                let own = picked.rule_set.title();
                return Err(format!("{} is played by the {own} rules; leave out --rules", self.id));
            }
            picked.rule_set = rules;
            // A level means something else under other rules.
            picked.level = None;
        }
        if let Some(level) = level {
            let has_levels = picked.rule_set != RuleSet::Modern
                || picked.level.is_some()
                || picked.progression() != Progression::Fixed;
            if !has_levels && level != *picked.levels().start() {
                return Err(format!("{} has no levels; leave out --level", self.id));
            }
            picked.level = Some(level);
        }
        check::game(&picked, settings).map_err(|fault| fault.advice)?;
        Ok(picked.choice(settings))
    }

    /// Reads the text of a mode that needs no other file.
    ///
    /// # Errors
    /// The place in `file` of the first fault, and its remedy.
    pub fn parse(id: &str, file: &str, text: &str) -> Result<Self, FileError> {
        let alone = |_: &str| {
            let advice = "this mode has no folder to find a `File` in; use built-in kicks".into();
            Err(text_file::fault_at(file, text, &["File".into()], advice))
        };
        Self::parse_with(id, file, text, alone)
    }

    /// Reads the text of a mode file. `read_kicks` is asked once for each file of kicks that it names.
    ///
    /// # Errors
    /// The place of the first fault, and its remedy.
    pub fn parse_with(
        id: &str,
        file: &str,
        text: &str,
        mut read_kicks: impl FnMut(&str) -> Result<downstack_core::KickTable, FileError>,
    ) -> Result<Self, FileError> {
        check_version(file, text, format::VERSION, "this mode is")?;
        let place = |fault: check::Fault| text_file::fault_at(file, text, &fault.landmarks, fault.advice);
        let mut root: Layer =
            text_file::parse_ron(file, text).map_err(|error| mix_ups::explain(error, text))?;
        pack::gather(&mut root).map_err(place)?;
        let mut tables = BTreeMap::new();
        root.visit_mut(&mut |layer| {
            if let Some(kicks) = layer.modern.as_mut().and_then(|modern| modern.kicks.as_mut())
                && let KicksChoice::File(path) = kicks.clone()
            {
                if !tables.contains_key(&path) {
                    tables.insert(path.clone(), KicksChoice::of(read_kicks(&path)?));
                }
                kicks.clone_from(&tables[&path]);
            }
            Ok(())
        })?;
        check::mode(&root).map_err(place)?;
        Ok(Self {
            id: id.into(),
            name: root.name.0.clone(),
            about: root.about.clone().map(|about| about.0).unwrap_or_default(),
            group: root.group.clone().map(|group| group.0),
            root: root.into(),
            source: text.into(),
        })
    }
}
