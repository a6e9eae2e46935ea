//! The data folder. It holds e-mail addresses, so what is made in it is for its owner alone.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};

const LOCK_FILE: &str = "server.lock";
/// The server locks this while it holds scores that the disk has refused. A lock needs no space, where a note would.
const UNSAVED_FILE: &str = "unsaved.lock";

/// Makes the folder, unless it exists. A new one is hidden from git, in case it is inside a checkout.
pub fn create(data: &Path) -> Result<()> {
    // The dot makes an empty path mean the current folder.
    if data.join(".").is_dir() {
        return Ok(());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let ignore_all = |()| private_file().create(true).open(data.join(".gitignore"))?.write_all(b"*\n");
    let made = builder.recursive(true).create(data).and_then(ignore_all);
    made.with_context(|| format!("{}: cannot be made a folder; choose another with --data", data.display()))
}

/// Options for writing a file that, if it is new, only its owner can read.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Keeps other servers off the folder until the file is dropped or the process dies, however it dies.
pub fn claim(data: &Path) -> Result<File> {
    create(data)?;
    let path = data.join(LOCK_FILE);
    let failed = || format!("{}: cannot be locked; check the folder's permissions", path.display());
    let file = private_file().create(true).open(&path).with_context(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "{}: another server is running on it; stop that one, or choose another --data",
                data.display()
            )
        }
        Err(TryLockError::Error(cause)) => Err(cause).with_context(failed),
    }
}

/// The file for a server to lock while it has unsaved scores.
pub fn unsaved_flag(data: &Path) -> Result<File> {
    let path = data.join(UNSAVED_FILE);
    let opened = private_file().create(true).open(&path);
    opened.with_context(|| format!("{}: cannot be made; check the folder's permissions", path.display()))
}

/// Whether a running server has scores that are not in the database.
pub fn has_unsaved_scores(data: &Path) -> bool {
    File::open(data.join(UNSAVED_FILE))
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
