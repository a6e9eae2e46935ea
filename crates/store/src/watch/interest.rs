//! Works out which folders to watch, and which of their events matter.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Component, Path, PathBuf};

use crate::ron_files::is_hidden;

/// As many as Linux follows. It ends a loop of links.
const MOST_LINKS: usize = 40;

/// The places where a change could alter some files, or what a folder lists. Their folders are free of links,
/// because that is how some systems spell the paths in their events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interest {
    /// Files, the links that lead to them, and the first missing step towards those that are not there.
    entries: BTreeSet<PathBuf>,
    /// The folder that is listed, if it exists.
    listed: Option<PathBuf>,
}

impl Interest {
    pub fn new(listed: Option<&Path>, files: &[PathBuf]) -> Self {
        let mut interest = Self::default();
        for file in files {
            let (Ok(end) | Err(end)) = interest.trace(file);
            interest.entries.insert(end);
        }
        match listed.map(|folder| interest.trace(folder)) {
            Some(Ok(folder)) if folder.is_dir() => interest.listed = Some(folder),
            Some(Ok(end) | Err(end)) => drop(interest.entries.insert(end)),
            None => {}
        }
        interest
    }

    /// Folders are watched and not files, because a watch on a file dies when an editor replaces it.
    pub fn folders(&self) -> BTreeSet<&Path> {
        self.entries.iter().filter_map(|entry| entry.parent()).chain(self.listed.as_deref()).collect()
    }

    /// Whether `path` is of interest, or is a folder that holds something that is.
    pub fn covers(&self, path: &Path) -> bool {
        self.entries.iter().chain(&self.listed).any(|entry| entry.starts_with(path))
            || (path.parent() == self.listed.as_deref() && !is_hidden(path))
    }

    /// Walks along `path`, noting each link. Returns where it leads, or fails with the step that is missing.
    fn trace(&mut self, path: &Path) -> Result<PathBuf, PathBuf> {
        let mut links_left = MOST_LINKS;
        self.walk(&path::absolute(path).unwrap_or_else(|_| path.into()), &mut links_left)
    }

    fn walk(&mut self, path: &Path, links_left: &mut usize) -> Result<PathBuf, PathBuf> {
        let mut reached = PathBuf::new();
        for step in path.components() {
            let Component::Normal(name) = step else {
                match step {
                    Component::ParentDir => drop(reached.pop()),
                    _ => reached.push(step),
                }
                continue;
            };
            let next = reached.join(name);
            reached = match fs::read_link(&next) {
                Ok(target) if *links_left > 0 => {
                    *links_left -= 1;
                    self.entries.insert(next);
                    self.walk(&reached.join(target), links_left)?
                }
                // Where case is ignored, events still use the case that is on the disk.
                _ => fs::canonicalize(&next).map_err(|_| next)?,
            };
        }
        Ok(reached)
    }
}
