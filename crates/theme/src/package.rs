//! A theme with its files, as a folder or a zip.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::Fault;

/// The name that the theme of a folder or a zip usually has.
pub const MAIN_FILE: &str = "theme.ron";
const MOST_FILES: usize = 500;
const MOST_BYTES: u64 = 256 << 20;

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub(crate) fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The theme file of `folder`: `theme.ron`, or else its only RON file.
pub(crate) fn main_file(folder: &Path) -> Option<PathBuf> {
    let usual = Some(folder.join(MAIN_FILE)).filter(|path| path.is_file());
    usual.or_else(|| only(shown_entries(folder).into_iter().filter(|path| is_ron(path))))
}

/// Puts the files of the zip or folder at `source` in the empty folder `target`, and returns the folder of its theme.
pub(crate) fn unpack(source: &Path, target: &Path) -> Result<PathBuf, Fault> {
    let refuse = |advice: String| Fault::Package { path: source.into(), advice };
    let mut copier = Copier { target, files: 0, bytes: 0 };
    let copied =
        if source.is_dir() { copier.copy_folder(source, Path::new("")) } else { copier.copy_zip(source) };
    copied.map_err(|error| refuse(error.to_string()))?;
    // Zipping a folder puts everything one level down.
    let inner = || only(shown_entries(target).into_iter().filter(|path| main_file(path).is_some()));
    let root = main_file(target).map(|_| target.into()).or_else(inner);
    root.ok_or_else(|| refuse(format!("has no theme in it; put one in, called `{MAIN_FILE}`")))
}

/// The path and the bytes of each `wanted` file in the zip at `path`, until over `limit` bytes are read in all.
/// What is no zip has none: loading the theme tells of that.
pub fn files_in_zip(path: &Path, wanted: impl Fn(&Path) -> bool, limit: u64) -> Vec<(PathBuf, Vec<u8>)> {
    if !is_zip(path) || !path.is_file() {
        return Vec::new();
    }
    let Ok(file) = File::open(path) else { return Vec::new() };
    let Ok(mut archive) = zip::ZipArchive::new(file) else { return Vec::new() };
    let (mut left, count) = (Some(limit), archive.len().min(MOST_FILES));
    let read = |index| {
        let entry = archive.by_index(index).ok()?;
        let (name, mut bytes) = (entry.enclosed_name().filter(|name| wanted(name))?, Vec::new());
        entry.take(left? + 1).read_to_end(&mut bytes).ok()?;
        left = left?.checked_sub(bytes.len() as u64);
        Some((path.join(name), bytes))
    };
    (0..count).filter_map(read).collect()
}

struct Copier<'a> {
    target: &'a Path,
    files: usize,
    bytes: u64,
}

impl Copier<'_> {
    fn copy_zip(&mut self, path: &Path) -> io::Result<()> {
        let damaged = |error| {
            io::Error::other(format!(
                "is no folder, RON file or ordinary zip ({error}); zip the folder again"
            ))
        };
        text_file::ordinary_size(path).map_err(io::Error::other)?;
        let mut archive = zip::ZipArchive::new(File::open(path)?).map_err(damaged)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(damaged)?;
            let outside = || io::Error::other("has a file whose path leads out of it; zip the folder again");
            // A link could lead anywhere, and a folder is made for the files in it.
            if entry.is_file() {
                self.copy(&entry.enclosed_name().ok_or_else(outside)?, entry)?;
            }
        }
        Ok(())
    }

    fn copy_folder(&mut self, folder: &Path, inside: &Path) -> io::Result<()> {
        self.count_file()?;
        for path in shown_entries(folder) {
            let (kind, name) =
                (fs::symlink_metadata(&path)?.file_type(), inside.join(path.file_name().unwrap_or_default()));
            if kind.is_dir() {
                self.copy_folder(&path, &name)?;
            } else if kind.is_file() {
                self.copy(&name, File::open(&path)?)?;
            }
        }
        Ok(())
    }

    /// Counts what comes out, since a zip may lie about its sizes.
    fn copy(&mut self, name: &Path, contents: impl Read) -> io::Result<()> {
        self.count_file()?;
        let path = self.target.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.target))?;
        self.bytes += io::copy(&mut contents.take(MOST_BYTES - self.bytes + 1), &mut File::create(path)?)?;
        if self.bytes > MOST_BYTES {
            return Err(io::Error::other(format!(
                "is too large; keep a theme to {} MiB unpacked",
                MOST_BYTES >> 20
            )));
        }
        Ok(())
    }

    fn count_file(&mut self) -> io::Result<()> {
        self.files += 1;
        if self.files > MOST_FILES {
            Err(io::Error::other(format!("has too many files; keep a theme to {MOST_FILES}")))
        } else {
            Ok(())
        }
    }
}

/// Without those that editors, file managers and archivers leave beside the real ones.
pub(crate) fn shown_entries(folder: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &fs::DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.file_name() != "__MACOSX"
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter(is_shown).map(|entry| entry.path()).collect()
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
