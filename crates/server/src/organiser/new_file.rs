//! Files that appear whole or not at all, and never in place of another.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    make(path, |draft| Ok(fs::write(draft, contents)?))
}

/// Has `fill` write an empty draft, which only its owner can read, and then gives that its name.
pub fn make(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    ensure!(!path.exists(), "{}: exists already; move it away, or choose another name", path.display());
    let attempt = || -> Result<()> {
        let draft = NamedTempFile::new_in(folder_of(path))?;
        fill(draft.path())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path)?;
        Ok(())
    };
    attempt().with_context(|| {
        format!("{}: cannot be written; check its folder and the free space", path.display())
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
