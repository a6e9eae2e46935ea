use std::io;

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

impl FileError {
    /// A fault at byte `at` of the `text` of `file`.
    pub fn at(file: &str, text: &str, at: usize, advice: String) -> Self {
        let mut lines = text[..text.floor_char_boundary(at)].split('\n');
        let (line, column) =
            (lines.clone().count(), lines.next_back().unwrap_or_default().chars().count() + 1);
        Self::Invalid { file: file.into(), line, column, advice }
    }

    /// Text at that byte which could not be decoded.
    pub fn garbled(file: &str, text: &str, at: usize) -> Self {
        Self::at(
            file,
            text,
            at,
            "the text here is in another encoding, or damaged; save the file as UTF-8".into(),
        )
    }
}

fn size_in_words(bytes: u64) -> String {
    if bytes >= MIB { format!("{} MiB", bytes / MIB) } else { format!("{} KiB", bytes / KIB) }
}
