//! Reads the RON files that people edit, with errors that name file, line, column and remedy.

mod advice;
mod regions;
mod text;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use advice::{nearest, suggest};
pub use text::{Decoded, decode, with_lf};

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// The file could not be opened or read.
    #[error("{file}: cannot be read: {cause}; check the path and its permissions")]
    Unreadable {
        /// The path as it was given.
        file: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is past the size limit.
    #[error("{file}: is larger than {}; check that this is the right file", size_in_words(*limit))]
    TooLarge {
        /// The path as it was given.
        file: String,
        /// The most bytes allowed.
        limit: u64,
    },
    /// The file says something that cannot be understood.
    #[error("{file}:{line}:{column}: {advice}")]
    Invalid {
        /// The path as it was given.
        file: String,
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
        /// What is wrong, and how to mend it.
        advice: String,
    },
}

fn size_in_words(bytes: u64) -> String {
    if bytes >= MIB { format!("{} MiB", bytes / MIB) } else { format!("{} KiB", bytes / KIB) }
}

/// The size of the file at `path`, unless it is a folder, or a pipe or device, which could wait for ever.
pub fn ordinary_size(path: &Path) -> Result<u64, FileError> {
    let cause = match fs::metadata(path) {
        Ok(found) if found.is_file() => return Ok(found.len()),
        Ok(_) => io::Error::other("it is not an ordinary file"),
        Err(cause) => cause,
    };
    Err(FileError::Unreadable { file: path.display().to_string(), cause })
}

/// The bytes of the ordinary file at `path`, if there are no more than `limit`.
pub fn read_ordinary(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    if ordinary_size(path)? > limit {
        return Err(FileError::TooLarge { file: path.display().to_string(), limit });
    }
    read_bytes(path, limit)
}

/// Like [`read_ordinary`], but it waits for a pipe. That suits only a path from the command line.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    if let Err(cause) = File::open(path).and_then(|opened| opened.take(limit + 1).read_to_end(&mut bytes)) {
        return Err(FileError::Unreadable { file, cause });
    }
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { file, limit });
    }
    Ok(bytes)
}

/// Reads `text`, which errors say came from `file`.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    parse_sections(file, text, |_| None)
}

/// Like [`parse`], where `misplaced` has the advice for a field that is real but in the wrong section.
pub(crate) fn parse_sections<T: DeserializeOwned>(
    file: &str,
    text: &str,
    misplaced: impl Fn(&str) -> Option<String>,
) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let text = &*text::with_plain_spaces(text);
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
pub fn version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    parse("", text).ok().map(|Versioned { version }| version)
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
            (line, column) = (number, code[..at].chars().count() + 1);
            landmarks.next();
        }
    }
    FileError::Invalid { file: file.into(), line, column, advice }
}
