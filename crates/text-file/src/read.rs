//! A file's bytes or text, within a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::{FileError, decode};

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

/// The text of the ordinary file at `path`, if it has no more than `limit` bytes and is not garbled.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let decoded = decode(&read_ordinary(path, limit)?);
    decoded.checked(&path.display().to_string())?;
    Ok(decoded.text)
}
