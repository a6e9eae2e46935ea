//! The questions that a big clear earns, and the packs that they come from.

mod cells;
mod draft;
mod header;
mod label;
mod marks;
mod pack;
mod ron_pack;
mod sheet_pack;
mod slips;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use text_file::TextFile;

use crate::sheet::workbook;

/// The pack that is asked when the settings name none.
pub const BUILT_IN_PACK: &str = include_str!("../../../../assets/contest/questions.csv");

/// When questions are asked, and which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// Clearing this many rows at once asks a question. Zero asks none.
    pub min_rows: u8,
    pub answer_time: Duration,
    /// The points for a right answer.
    pub bonus: u64,
    /// Never empty.
    pub pack: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// A hash of the text, so that editing the pack does not change which questions a player has seen.
    pub id: u64,
    pub text: String,
    pub right: String,
    /// From one to five.
    pub wrong: Vec<String>,
}

impl Default for Quiz {
    fn default() -> Self {
        let file = TextFile { name: "questions.csv".into(), text: BUILT_IN_PACK.into() };
        let pack = sheet_pack::from_text(&file).expect("the tests read the built-in pack");
        Self { min_rows: 3, answer_time: Duration::from_secs(15), bonus: 500, pack }
    }
}

/// Reads a pack: RON or a workbook if its name says so, and otherwise a spreadsheet's text.
pub fn read_pack(path: &Path) -> Result<Vec<Question>> {
    let pack = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        ron_pack::parse(&TextFile::read(path)?)?
    } else if workbook::is_one(path)? {
        sheet_pack::from_workbook(path)?
    } else {
        sheet_pack::from_text(&TextFile::read(path)?)?
    };
    ensure!(!pack.is_empty(), "{}: has no questions; add one, or leave `pack` out", path.display());
    Ok(pack)
}
