//! Gathers the built-in modes and the player's own.

use std::path::{Path, PathBuf};

use downstack_profile::{Mode, parse_kicks};
use text_file::FileError;

use crate::ron_files::{self, id_of, is_same_id};

const MAX_BYTES: u64 = 256 << 10;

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
    let mut paths = ron_files::to_read(folder, "modes", problems);
    let is_listed =
        |path: &Path| paths.iter().any(|listed| listed.canonicalize().ok() == path.canonicalize().ok());
    let outsider = outsider.filter(|path| !is_listed(path)).map(PathBuf::from);
    named.extend(outsider.clone());
    // One that has been moved or removed is no mistake, as in the folder. It is still watched for.
    paths.extend(outsider.filter(|path| path.exists()));

    let mut modes = Mode::built_in();
    for path in paths {
        // A player's mode often starts as a copy of a built-in one, name and all.
        let id =
            text_file::unused_name(&id_of(&path), |id| modes.iter().any(|mode| is_same_id(&mode.id, id)));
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
    let (file, text) = (path.display().to_string(), text_file::read_text(path, MAX_BYTES)?);
    Mode::parse_with(&id_of(path), &file, &text, |name| {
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
        let kicks = text_file::read_text(&path, MAX_BYTES).map_err(|error| fault(error.to_string()))?;
        parse_kicks(&path.display().to_string(), &kicks)
    })
}
