//! Gathers the built-in modes and the player's own.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use downstack_profile::{Mode, parse_kicks};
use text_file::FileError;

const MAX_BYTES: u64 = 256 << 10;
/// They are read before the window opens.
const MOST_FILES: usize = 100;

/// The built-in modes, then those in `folder` in name order. `problems` is told of any that are left out.
pub fn load_all(folder: &Path, problems: &mut Vec<String>) -> Vec<Mode> {
    reload(folder, None, &[], problems, &mut Vec::new())
}

/// As [`load_all`], but a file that has become faulty leaves its mode as it is in `known`. `outsider` is one more
/// file to read, and `named` gets the files that the modes name.
pub fn reload(
    folder: &Path,
    outsider: Option<&Path>,
    known: &[Mode],
    problems: &mut Vec<String>,
    named: &mut Vec<PathBuf>,
) -> Vec<Mode> {
    let mut paths = ron_files(folder).unwrap_or_else(|error| {
        if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
            problems.push(format!("Your modes in {} could not be listed: {error}.", folder.display()));
        }
        Vec::new()
    });
    if paths.len() > MOST_FILES {
        problems.push(format!(
            "{} has {} modes; only the first {MOST_FILES} are read.",
            folder.display(),
            paths.len()
        ));
        paths.truncate(MOST_FILES);
    }

    let is_listed =
        |path: &Path| paths.iter().any(|listed| listed.canonicalize().ok() == path.canonicalize().ok());
    let outsider = outsider.filter(|path| !is_listed(path)).map(PathBuf::from);
    named.extend(outsider.clone());
    // One that has been moved or removed is no mistake, as in the folder. It is still watched for.
    paths.extend(outsider.filter(|path| path.exists()));

    let mut modes = Mode::built_in();
    for path in paths {
        let id = unused_id(&path.file_stem().unwrap_or_default().to_string_lossy(), &modes);
        match read_noting(&path, named) {
            Ok(mut mode) => {
                mode.id = id;
                modes.push(mode);
            }
            Err(error) if let Some(mode) = known.iter().find(|mode| mode.id == id) => {
                problems.push(format!("A mode stays as it was. {error}"));
                modes.push(mode.clone());
            }
            Err(error) => problems.push(format!("A mode was left out. {error}")),
        }
    }
    modes
}

pub fn read(path: &Path) -> Result<Mode, FileError> {
    read_noting(path, &mut Vec::new())
}

fn read_noting(path: &Path, named: &mut Vec<PathBuf>) -> Result<Mode, FileError> {
    let (file, text) = read_text(path)?;
    Mode::parse_with(&path.file_stem().unwrap_or_default().to_string_lossy(), &file, &text, |name| {
        let fault =
            |advice| text_file::fault_at(&file, &text, &["kicks:".into(), format!("{name:?}")], advice);
        let inside = text_file::written_path(name);
        if !text_file::leads_inward(&inside) {
            return Err(fault(
                "a mode reads only files beside or below it; use a path such as \"kicks/mine.ron\"".into(),
            ));
        }
        let path = path.with_file_name(inside);
        named.push(path.clone());
        let (file, text) = read_text(&path).map_err(|error| fault(error.to_string()))?;
        parse_kicks(&file, &text)
    })
}

/// The name of a file, for errors, and its text.
fn read_text(path: &Path) -> Result<(String, String), FileError> {
    let (bytes, file) = (text_file::read_ordinary(path, MAX_BYTES)?, path.display().to_string());
    let text = text_file::decode(&bytes).checked(&file)?.into();
    Ok((file, text))
}

pub fn ron_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Editors and archivers leave hidden files with the same ending.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && !is_hidden(path)
    });
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(paths)
}

/// A player's mode often starts as a copy of a built-in one, name and all.
fn unused_id(stem: &str, modes: &[Mode]) -> String {
    text_file::unused_name(stem, |id| modes.iter().any(|mode| mode.id.to_lowercase() == id.to_lowercase()))
}
