//! Translations on disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use text_file::FileError;
use unic_langid::LanguageIdentifier;

use crate::Translation;

/// The size of the largest file that is read.
pub const MOST_BYTES: u64 = 1 << 20;
const MOST_FILES: usize = 500;

/// The language that a file's name gives, as `de.ftl` and `tower.de.ftl` give `de`.
///
/// # Errors
/// If it gives none.
pub fn code_of_file(path: &Path) -> Result<String, FileError> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let code = stem.rsplit('.').next().and_then(|code| code.parse::<LanguageIdentifier>().ok());
    code.filter(|code| code.language.as_str().len() <= 3).map(|code| code.to_string()).ok_or_else(|| {
        let advice = "the file's name must end in a language's code, as `de.ftl` and `tower.pt-BR.ftl` do";
        FileError::at(&path.display().to_string(), "", 0, advice.into())
    })
}

/// The file at `path`, as the language `code`.
///
/// # Errors
/// If it cannot be read, or its syntax is faulty.
pub fn read_as(code: &str, path: &Path) -> Result<Translation, FileError> {
    decode(code, path, &text_file::read_ordinary(path, MOST_BYTES)?)
}

/// The `bytes` of a file that has been read already, such as one in a zip, in the language that its name gives.
///
/// # Errors
/// If it gives none, or the syntax is faulty.
pub fn read_bytes(path: &Path, bytes: &[u8]) -> Result<Translation, FileError> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(FileError::TooLarge { file: path.display().to_string(), limit: MOST_BYTES });
    }
    decode(&code_of_file(path)?, path, bytes)
}

fn decode(code: &str, path: &Path, bytes: &[u8]) -> Result<Translation, FileError> {
    let (text, file) = (text_file::decode(bytes).text, path.display().to_string());
    if let Some(at) = text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(FileError::garbled(&file, &text, at));
    }
    Translation::parse(code, &file, &text)
}

/// Each `.ftl` file in `folder`, in name order. A folder that is not there has none.
pub fn read_folder(folder: &Path) -> Vec<Result<Translation, FileError>> {
    let unreadable = |cause| Err(FileError::Unreadable { file: folder.display().to_string(), cause });
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).filter(|path| is_fluent(path)).collect(),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Vec::new(),
        Err(cause) => return vec![unreadable(cause)],
    };
    if paths.len() > MOST_FILES {
        return vec![unreadable(io::Error::other(format!("it has over {MOST_FILES} translations")))];
    }
    paths.sort();
    paths.iter().map(|path| read_as(&code_of_file(path)?, path)).collect()
}

/// Whether it is a `.ftl` file, and not one of the hidden copies that editors and macOS leave.
pub fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}
