//! Clears away what kills have left.

use std::collections::BTreeSet;
use std::fs;

use text_file::draft;

use crate::Folders;

/// Removes abandoned drafts from every folder that the game writes in.
pub fn sweep(folders: &Folders) {
    let files = [folders.settings(), folders.keyboard(), folders.menu(), folders.saved(), folders.records()];
    // A file that is a link is drafted beside its target.
    let targets = files.iter().flat_map(fs::canonicalize).chain(files.clone());
    let mut places: BTreeSet<_> = targets.filter_map(|file| Some(file.parent()?.to_owned())).collect();
    places.extend([folders.replays(), folders.themes(), folders.openers()]);
    places.iter().for_each(|folder| draft::sweep(folder));
}
