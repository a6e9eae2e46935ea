//! Files that are written under a hidden name and then renamed, so that they appear whole or not at all.
//!
//! A draft is locked for as long as its writer lives. That is how [`sweep`] tells which ones a kill has left.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

// No editor or person picks a name like this, as they might `.settings.ron.backup`.
const PREFIX: &str = ".downstack-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".tmp";

/// A file that has yet to get its name. Dropping it removes it.
pub struct Draft(NamedTempFile);

impl Draft {
    /// An empty draft in the folder of `path`, with the permissions of any file there.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let mut builder = Builder::new();
        builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
        loop {
            let file = builder.make_in(folder_of(path), |path| File::create_new(path))?;
            // A sweep may have come between creating and locking. Where nothing can be locked, nothing is swept.
            let is_taken = matches!(file.as_file().try_lock(), Err(TryLockError::WouldBlock));
            if !is_taken && file.path().try_exists()? {
                copy_permissions(path, file.as_file());
                return Ok(Self(file));
            }
        }
    }

    /// Puts it in the place of any file at `path`.
    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.0.as_file().sync_all()?;
        // Unlike `persist`, std's rename can replace a file that is being read on Windows. The draft stays open,
        // and so locked, until it has its new name.
        let (file, name) = self.0.into_parts();
        fs::rename(&name, path)?;
        drop(file);
        sync_folder_of(path)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.as_file_mut().flush()
    }
}

/// Writes a new file whole, or fails with [`io::ErrorKind::AlreadyExists`].
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = Draft::beside(path)?;
    draft.write_all(text.as_bytes())?;
    draft.0.as_file().sync_all()?;
    draft.0.persist_noclobber(path)?;
    sync_folder_of(path)
}

/// Removes the drafts in `folder` whose writers are gone. Any that cannot be removed wait for the next sweep.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            // NFS locks only a file that is open for writing.
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft(name: &str) -> bool {
    let middle = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX)).unwrap_or_default();
    middle.len() == RANDOM_LETTERS && middle.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Not every file system or user can do this, and the contents matter more.
fn copy_permissions(from: &Path, to: &File) {
    let Ok(old) = fs::metadata(from) else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(to, Some(old.uid()), Some(old.gid()));
    }
    let _ = to.set_permissions(old.permissions());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new name outlast a power cut. Windows has no such call.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}
