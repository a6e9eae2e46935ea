//! RON, with errors that name file, line, column and remedy.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::decode::with_plain_spaces;
use crate::{FileError, advice};

/// `value` on one line, for a file whose comments and layout come from a template.
///
/// # Panics
/// If `value` refuses to be serialised, which no string, number or collection of them does.
pub fn to_ron(value: &(impl Serialize + ?Sized)) -> String {
    ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(0)).expect("plain data can be written")
}

/// Reads `text`, which errors say came from `file`.
pub fn parse_ron<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    parse_ron_sections(file, text, |_| None)
}

/// Like [`parse_ron`], where `misplaced` has the advice for a field that is real but in the wrong section.
pub fn parse_ron_sections<T: DeserializeOwned>(
    file: &str,
    text: &str,
    misplaced: impl Fn(&str) -> Option<String>,
) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let text = &*with_plain_spaces(text);
    options.from_str(text).map_err(|error| {
        let at = advice::position(&error);
        let elsewhere = match &error.code {
            ron::Error::NoSuchStructField { found, .. } => misplaced(found),
            _ => None,
        };
        FileError::Invalid {
            file: file.into(),
            line: at.line,
            column: at.col,
            advice: elsewhere.unwrap_or_else(|| advice::words(&error, text)),
        }
    })
}

/// The `version` field of `text`, whatever its other fields are.
pub fn ron_version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    parse_ron("", text).ok().map(|Versioned { version }| version)
}

/// An error for a fault found after parsing, when positions are no longer known.
///
/// It points at the last of `landmarks`, each being sought outside comments and after the one before.
pub fn fault_at(file: &str, text: &str, landmarks: &[String], advice: String) -> FileError {
    let (mut line, mut column) = (1, 1);
    let mut landmarks = landmarks.iter().peekable();
    for (number, content) in (1..).zip(text.lines()) {
        let code = content.split("//").next().unwrap_or_default();
        let mut at = 0;
        while let Some(offset) = landmarks.peek().and_then(|landmark| code[at..].find(landmark.as_str())) {
            at += offset;
            line = number;
            column = code[..at].chars().count() + 1;
            landmarks.next();
        }
    }
    FileError::Invalid { file: file.into(), line, column, advice }
}
