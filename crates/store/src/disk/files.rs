//! The few file operations that everything else is built on.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use text_file::FileError;
use text_file::draft::Draft;

/// Another copy of the game holds a lock for one write. Any longer, and it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Whether reading failed only because nothing has been saved there.
pub fn is_missing(error: &FileError) -> bool {
    matches!(error, FileError::Unreadable { cause, .. }
        if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
}

/// Writes a whole file. Whatever happens, it then holds either its old bytes or the new ones.
pub fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    create_folder_of(path)?;
    // The new file is renamed into place, which would replace a link and ignore a read-only mark.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if fs::metadata(&path).is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::other("it is marked read-only"));
    }
    let mut draft = Draft::beside(&path)?;
    io::copy(&mut contents, &mut draft)?;
    draft.replace(&path)
}

pub fn create_folder_of(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => io::Error::other("a file is where its folder should be"),
        _ => error,
    })
}

/// Where to keep a copy of a damaged file. The name has a checksum of the damage, so each is kept once.
pub fn copy_path(path: &Path, checksum: u32) -> PathBuf {
    path.with_added_extension(format!("damaged-{checksum:08x}"))
}

/// Waits a while for other copies of the game to leave `file` alone, and keeps them out until it is closed.
///
/// Returns whether that worked. Callers go ahead either way, since saving unguarded beats not saving.
pub fn lock(file: &File) -> bool {
    wait_for(|| file.try_lock())
}

/// Like [`lock`], but other readers may come in.
pub fn lock_shared(file: &File) -> bool {
    wait_for(|| file.try_lock_shared())
}

fn wait_for(try_lock: impl Fn() -> Result<(), TryLockError>) -> bool {
    let started = Instant::now();
    loop {
        match try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                thread::sleep(Duration::from_millis(2));
            }
            result => return result.is_ok(),
        }
    }
}
