//! Reads the RON files that people edit, with errors that name file, line, column and remedy.

mod advice;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

const SIZE_LIMIT_MIB: u64 = 1;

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
    #[error("{file}: is larger than {SIZE_LIMIT_MIB} MiB; check that this is the right file")]
    TooLarge {
        /// The path as it was given.
        file: String,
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

/// Reads the file at `path`.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    let file = path.display().to_string();
    let limit = SIZE_LIMIT_MIB << 20;
    let mut bytes = Vec::new();
    if let Err(cause) = File::open(path).and_then(|opened| opened.take(limit + 1).read_to_end(&mut bytes)) {
        return Err(FileError::Unreadable { file, cause });
    }
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { file });
    }
    parse(&file, &encoding_rs::UTF_8.decode(&bytes).0)
}

/// Reads `text`, which errors say came from `file`.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| {
        let at = advice::position(&error);
        FileError::Invalid {
            file: file.into(),
            line: at.line,
            column: at.col,
            advice: advice::words(&error.code),
        }
    })
}
