//! The fields of a mode file.

use downstack_core::{self as core, ClearKind, Measure, Micros, RuleSet};
use serde::Deserialize;

use super::challenge::{Count, LimitOptions, Seconds};
use super::options::{GameBoyOptions, ModernOptions, NesOptions, Rows, StartOptions};
use super::pack::{Pages, Solution};
use crate::Ranking;
use crate::fields::{Text, Within, Word, first_repeat};

pub const VERSION: u32 = 2;
const MOST_OPTIONS: usize = 100;

type Level = Within<0, 999>;
type Label = Text<24>;

/// A mode, a puzzle or one option of a picker: each is a name and some values to lay over those beneath.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename = "Mode")]
pub struct Layer {
    pub version: Option<u32>,
    pub name: Label,
    pub about: Option<Text<120>>,
    pub group: Option<Label>,
    pub picture: Option<Box<Rows>>,
    pub resume: Option<bool>,
    pub task: Option<Text<120>>,
    pub detail: Option<Label>,
    pub rules: Option<Word<RuleSet>>,
    pub goal: Option<Goal>,
    pub limits: Option<LimitOptions>,
    pub ranking: Option<Word<Ranking>>,
    pub level: Option<Level>,
    pub progression: Option<Progression>,
    pub modern: Option<ModernOptions>,
    pub nes: Option<NesOptions>,
    pub gameboy: Option<GameBoyOptions>,
    pub start: Option<Box<StartOptions>>,
    pub fumen: Option<Pages>,
    pub page: Option<Count>,
    pub solution: Option<Solution>,
    #[serde(default)]
    pub pickers: Vec<PickerLayers>,
    /// Empty once they have become a picker.
    #[serde(default)]
    pub puzzles: Vec<Layer>,
    /// Whether its one picker was written as `puzzles`.
    #[serde(skip)]
    pub is_pack: bool,
    /// The name in the file, of a puzzle that is one of many pages.
    #[serde(skip)]
    pub written_as: Option<String>,
}

impl Layer {
    /// The option of a `levels` picker that starts at `level`.
    fn at_level(level: u32) -> Self {
        Self { name: Text(level.to_string()), level: Some(Within(level)), ..Self::default() }
    }

    /// Calls `visit` with it and every option within it, until that fails.
    pub fn visit_mut<E>(&mut self, visit: &mut impl FnMut(&mut Self) -> Result<(), E>) -> Result<(), E> {
        visit(self)?;
        self.pickers
            .iter_mut()
            .flat_map(|picker| &mut picker.options)
            .try_for_each(|option| option.visit_mut(visit))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Goal {
    Endless,
    Lines(Count),
    Seconds(Seconds),
    Dig(Count),
    DigEndless,
    Pieces(Count),
    Score(Within<1, 1_000_000_000>),
    Attack(Count),
    Combo(Count),
    Clears(Word<ClearKind>, Count),
}

impl From<Goal> for core::Goal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Endless => Self::Endless,
            Goal::Lines(lines) => Self::Lines(lines.0),
            Goal::Seconds(seconds) => Self::Time(Micros::from_secs(seconds.0.into())),
            Goal::Dig(rows) => Self::Dig(rows.0),
            Goal::DigEndless => Self::DigEndless,
            Goal::Pieces(pieces) => Self::Reach(Measure::Pieces, pieces.0),
            Goal::Score(points) => Self::Reach(Measure::Score, points.0),
            Goal::Attack(rows) => Self::Reach(Measure::Attack, rows.0),
            Goal::Combo(length) => Self::Reach(Measure::Combo, length.0),
            Goal::Clears(kind, count) => Self::Reach(Measure::Clears(kind.0), count.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Progression {
    Fixed,
    /// As far as the rule set goes.
    Rising,
    UpTo(Level),
}

/// A picker with at least one option, each named differently.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "PickerFields")]
pub struct PickerLayers {
    pub name: String,
    pub options: Vec<Layer>,
    /// An index into `options`.
    pub default: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Picker")]
struct PickerFields {
    name: Text<12>,
    default: Option<Label>,
    #[serde(default)]
    options: Vec<Layer>,
    levels: Option<Levels>,
}

/// Short for one option for each start level.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Levels {
    from: Level,
    to: Level,
    step: Option<Within<1, 999>>,
}

impl TryFrom<PickerFields> for PickerLayers {
    type Error = String;

    fn try_from(
        PickerFields { name: Text(name), default, mut options, levels }: PickerFields,
    ) -> Result<Self, String> {
        if let Some(Levels { from, to, step }) = levels {
            options
                .extend((from.0..=to.0).step_by(step.map_or(1, |step| step.0 as usize)).map(Layer::at_level));
        }
        if !(1..=MOST_OPTIONS).contains(&options.len()) {
            return Err(format!(
                "the picker `{name}` has {} options; give it 1 to {MOST_OPTIONS} through `options` or `levels`",
                options.len()
            ));
        }
        let names: Vec<&str> = options.iter().map(|option| option.name.0.as_str()).collect();
        if let Some(twice) = first_repeat(&names) {
            return Err(format!("the picker `{name}` has two options named `{twice}`; rename one"));
        }
        let default = match default {
            None => 0,
            Some(Text(wanted)) => names.iter().position(|name| *name == wanted).ok_or_else(|| {
                format!(
                    "the picker `{name}` has no option `{wanted}`; {}",
                    text_file::suggest(&wanted, &names)
                )
            })?,
        };
        Ok(Self { name, options, default })
    }
}
