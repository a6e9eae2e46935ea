//! Rotation systems: the file of a kick table, and how a mode names one.

use std::fmt;
use std::sync::Arc;

use downstack_core::{KickTable, Kicks, ModernRules, PieceKind};
use serde::Deserialize;
use serde::de::{Deserializer, EnumAccess, VariantAccess, Visitor};
use text_file::FileError;

use super::options::Pieces;
use crate::fields::{Named, Text, Word, check_version};

const VERSION: u32 = 1;
const ORIENTATIONS: &str = "0R2L";

/// The rotation systems that come with the game: the name of each in a mode, and its file.
pub const BUILT_IN_KICKS: [(&str, &str); 4] = [
    ("SrsPlus", include_str!("../../../../assets/kicks/srs-plus.ron")),
    ("Srs", include_str!("../../../../assets/kicks/srs.ron")),
    ("NoKicks", include_str!("../../../../assets/kicks/none.ron")),
    ("Arcade", include_str!("../../../../assets/kicks/arcade.ron")),
];

/// Reads the text of a kick table's file.
///
/// # Errors
/// The place in `file` of the first fault, and its remedy.
pub fn parse_kicks(file: &str, text: &str) -> Result<KickTable, FileError> {
    check_version(file, text, VERSION, "these kicks are")?;
    let mut table = KickTable::default();
    for row in text_file::parse_ron::<Fields>(file, text)?.kicks {
        row.apply(&mut table).expect("each row was tried as it was read");
    }
    Ok(table)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Kicks")]
struct Fields {
    #[serde(rename = "version")]
    _version: Option<u32>,
    kicks: Vec<Row>,
}

type RowFields = (Pieces<7>, String, Vec<(i64, i64)>);

#[derive(Deserialize)]
#[serde(try_from = "RowFields")]
struct Row {
    pieces: Vec<PieceKind>,
    turns: Vec<(u8, u8)>,
    offsets: Vec<(i8, i8)>,
}

impl Row {
    fn apply(&self, table: &mut KickTable) -> Result<(), String> {
        let mut turns = self.pieces.iter().flat_map(|&kind| self.turns.iter().map(move |&turn| (kind, turn)));
        turns.try_for_each(|(kind, (from, to))| {
            table.set(kind, from, to, &self.offsets).map_err(|why| why.to_string())
        })
    }
}

impl TryFrom<RowFields> for Row {
    type Error = String;

    fn try_from((pieces, names, offsets): RowFields) -> Result<Self, String> {
        let mut turns = Vec::new();
        for name in names.split([' ', ',', ';', '\t']).filter(|name| !name.is_empty()) {
            // Tables elsewhere write a turn as 0->R or 0→R.
            let ends = name.chars().filter(|letter| !"->→".contains(*letter));
            match ends.map(|letter| ORIENTATIONS.find(letter.to_ascii_uppercase())).collect::<Vec<_>>()[..] {
                [Some(from), Some(to)] => turns.push((from as u8, to as u8)),
                _ if name == "*" => {
                    turns.extend((0..16).map(|at| (at / 4, at % 4)).filter(|(from, to)| from != to))
                }
                _ => {
                    return Err(format!(
                        "`{name:.20}` is not a turn; use two of 0, R, 2 and L, such as \"0R\", or \"*\""
                    ));
                }
            }
        }
        if pieces.0.is_empty() || turns.is_empty() {
            return Err(
                "this row is for no turn; start it with pieces and turns, such as \"JLT\", \"0R\"".into()
            );
        }
        turns.sort_unstable();
        turns.dedup();
        let cells = |number: i64| number.try_into().unwrap_or(i8::MAX);
        let offsets = offsets.into_iter().map(|(dx, dy)| (cells(dx), cells(dy))).collect();
        let row = Self { pieces: pieces.0, turns, offsets };
        row.apply(&mut KickTable::default()).map(|()| row)
    }
}

/// A mode's `kicks`.
#[derive(Clone, Debug, PartialEq)]
pub enum KicksChoice {
    /// One that the engine has compiled in.
    Standard(Kicks),
    Table(Arc<KickTable>),
    /// A file that is yet to be read.
    File(String),
}

impl KicksChoice {
    pub fn of(table: KickTable) -> Self {
        let mut rules = ModernRules::default();
        rules.set_kick_table(table);
        rules.kick_table.map_or(Self::Standard(rules.kicks), Self::Table)
    }

    pub fn apply(&self, rules: &mut ModernRules) {
        match self {
            Self::Standard(kicks) => (rules.kicks, rules.kick_table) = (*kicks, None),
            // Whatever the player's own kicks, lest they split its table.
            Self::Table(table) => (rules.kicks, rules.kick_table) = (Kicks::default(), Some(table.clone())),
            Self::File(_) => {}
        }
    }
}

/// An index into [`BUILT_IN_KICKS`], or `None` for a file.
#[derive(Clone, Copy, PartialEq)]
struct Name(Option<usize>);

impl Named for Name {
    const NAMES: &[(&str, Self)] = &[
        (BUILT_IN_KICKS[0].0, Self(Some(0))),
        (BUILT_IN_KICKS[1].0, Self(Some(1))),
        (BUILT_IN_KICKS[2].0, Self(Some(2))),
        (BUILT_IN_KICKS[3].0, Self(Some(3))),
        ("File", Self(None)),
    ];
}

impl<'de> Deserialize<'de> for KicksChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Kicks", &[], ChoiceVisitor)
    }
}

struct ChoiceVisitor;

impl<'de> Visitor<'de> for ChoiceVisitor {
    type Value = KicksChoice;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the name of some kicks")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<KicksChoice, A::Error> {
        match data.variant()? {
            (Word(Name(Some(index))), variant) => {
                let (name, text) = BUILT_IN_KICKS[index];
                let table = parse_kicks(name, text).expect("the tests open every built-in kick table");
                variant.unit_variant().map(|()| KicksChoice::of(table))
            }
            (Word(Name(None)), variant) => {
                variant.newtype_variant().map(|Text::<200>(path)| KicksChoice::File(path))
            }
        }
    }
}
