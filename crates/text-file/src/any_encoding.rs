//! Text whose encoding has to be guessed.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::DeserializeOwned;

use crate::{FileError, fault_at, parse_ron, read_bytes, ron_version, with_lf};

/// The text of a file that may have come from a spreadsheet.
pub struct TextFile {
    /// The path as it was given, for errors.
    pub name: String,
    /// With `\n` for every kind of line ending.
    pub text: String,
}

impl TextFile {
    /// The largest that is read.
    pub const MAX_BYTES: u64 = 4 << 20;

    /// Reads the file in whichever encoding it has: a spreadsheet's plain "CSV" is seldom UTF-8.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_bytes(path, Self::MAX_BYTES)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
        Ok(Self { name: path.display().to_string(), text: with_lf(&text) })
    }

    /// The contents as RON, unless they declare a version past `newest`.
    pub fn parse_ron<T: DeserializeOwned>(&self, newest: u32) -> Result<T, FileError> {
        if let Some(version) = ron_version(&self.text).filter(|&version| version > newest) {
            let advice = format!("`version` is {version}, and this server reads up to {newest}; update it");
            return Err(fault_at(&self.name, &self.text, &["version".into()], advice));
        }
        parse_ron(&self.name, &self.text)
    }
}
