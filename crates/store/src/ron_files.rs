//! A folder with a RON file for each mode, or for each opener.

use std::borrow::Cow;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The most that are read from one folder. Modes are read before the window opens.
pub const MOST: usize = 100;

/// In name order.
pub fn all(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && !is_hidden(path)
    });
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(paths)
}

/// Editors and archivers leave hidden files with the same ending.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Those to read. `problems` is told of any that are left out, and calls them `contents`.
pub fn to_read(folder: &Path, contents: &str, problems: &mut Vec<String>) -> Vec<PathBuf> {
    let name = folder.display();
    let mut paths = all(folder).unwrap_or_else(|error| {
        if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
            problems.push(format!("Your {contents} in {name} could not be listed: {error}."));
        }
        Vec::new()
    });
    if paths.len() > MOST {
        problems.push(format!("{name} has {} {contents}; only the first {MOST} are read.", paths.len()));
        paths.truncate(MOST);
    }
    paths
}

/// The id of what is in the file, unless that is taken.
pub fn id_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// Case makes no difference.
pub fn is_same_id(first: &str, second: &str) -> bool {
    first.to_lowercase() == second.to_lowercase()
}
