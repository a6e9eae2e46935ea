//! The Fluent files in the player's folders.

use std::fs;
use std::path::PathBuf;

use downstack_words::{PlayersFiles, read_folder};

use crate::Folders;

/// Reads them on this thread. `problems` is told of each file that is left out.
pub fn load_translations(folders: &Folders, problems: &mut Vec<String>) -> PlayersFiles {
    let mut read = |places: Vec<PathBuf>| {
        let files = places.iter().flat_map(|folder| read_folder(folder));
        files
            .filter_map(|file| {
                file.map_err(|error| problems.push(format!("A translation was left out. {error}"))).ok()
            })
            .collect()
    };
    let themes = fs::read_dir(folders.themes()).into_iter().flatten().flatten();
    let mut content: Vec<_> = themes.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    content.sort();
    content.extend([folders.themes(), folders.openers(), folders.modes()]);
    PlayersFiles { of_content: read(content), own: read(vec![folders.languages()]) }
}
