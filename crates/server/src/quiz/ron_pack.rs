//! Question packs in RON.

use serde::Deserialize;
use text_file::{FileError, TextFile};

use super::Question;
use super::pack::Pack;

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Pack")]
struct Written {
    #[serde(rename = "version")]
    _version: Option<u32>,
    questions: Vec<WrittenQuestion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Question")]
struct WrittenQuestion {
    question: String,
    right: String,
    wrong: Vec<String>,
}

pub fn parse(file: &TextFile) -> Result<Vec<Question>, FileError> {
    let written: Written = file.parse_ron(VERSION)?;
    let mut pack = Pack::default();
    for (number, entry) in (1..).zip(&written.questions) {
        pack.add(&entry.question, &entry.right, &entry.wrong).map_err(|advice| {
            // A landmark matches again where it last did, so each is followed by one that steps past it.
            let mut landmarks = vec![["question:".to_owned(), "\"".to_owned()]; number].concat();
            landmarks.pop();
            text_file::fault_at(&file.name, &file.text, &landmarks, format!("question {number}: {advice}"))
        })?;
    }
    Ok(pack.questions)
}
