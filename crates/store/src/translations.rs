//! The Fluent files in the player's folders.

use std::fs;
use std::path::Path;

use downstack_theme::files_in_zip;
use downstack_words::{MOST_BYTES, PlayersFiles, Translation, is_fluent, read_bytes, read_folder};
use text_file::FileError;

use crate::Folders;

/// Reads them on this thread. `problems` is told of each file that is left out.
pub fn load_translations(folders: &Folders, problems: &mut Vec<String>) -> PlayersFiles {
    let mut sound = |files: Vec<Result<Translation, FileError>>| {
        let mut note = |error| problems.push(format!("A translation was left out. {error}"));
        files.into_iter().filter_map(|file| file.map_err(&mut note).ok()).collect()
    };
    let mut themes: Vec<_> =
        fs::read_dir(folders.themes()).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    themes.sort();
    let places = themes.into_iter().chain([folders.themes(), folders.openers(), folders.modes()]);
    let of_content = sound(places.flat_map(|place| translations_in(&place)).collect());
    PlayersFiles { of_content, own: sound(read_folder(&folders.languages())) }
}

/// Those of a folder or a zip.
pub fn translations_in(place: &Path) -> Vec<Result<Translation, FileError>> {
    if place.is_dir() {
        return read_folder(place);
    }
    files_in_zip(place, is_fluent, MOST_BYTES).iter().map(|(path, bytes)| read_bytes(path, bytes)).collect()
}
