//! The folder of replays, one file for each game.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use downstack_core::Replay;
use downstack_profile::Record;

use super::files;

const EXTENSION: &str = "replay";

/// Reads the replay at `path`.
///
/// # Errors
///
/// If it cannot be read, is too large or is damaged. The message names the file.
pub fn read_replay(path: &Path) -> Result<Replay, String> {
    let bytes =
        text_file::read_ordinary(path, Replay::MAX_BYTES as u64).map_err(|error| error.to_string())?;
    Replay::from_bytes(&bytes).map_err(|error| format!("{}: {error}", path.display()))
}

/// A name such as `2026-12-25-140305-sprint-40-lines-5f3a9c1e.replay`.
///
/// The random end makes it unique without a look at the disk, even among several copies of the game.
pub fn replay_name(record: &Record) -> String {
    let text = format!("{} {}", record.title, record.detail).to_ascii_lowercase();
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let when = record.local_time().strftime("%Y-%m-%d-%H%M%S");
    let random = RandomState::new().hash_one(record.ended_at) as u32;
    format!("{when}-{:.60}-{random:08x}.{EXTENSION}", words.join("-"))
}

/// The folder, and the replays that have yet to reach it.
pub struct Replays {
    folder: PathBuf,
    unsaved: BTreeMap<String, Replay>,
}

impl Replays {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, unsaved: BTreeMap::new() }
    }

    /// Adds to what the next [`save`](Self::save) writes.
    pub fn note(&mut self, name: String, replay: Replay) {
        self.unsaved.insert(name, replay);
    }

    /// Writes the unsaved replays. Any that fail wait for the next call.
    pub fn save(&mut self) -> Result<(), String> {
        let folder = &self.folder;
        while let Some(entry) = self.unsaved.first_entry() {
            files::replace(&folder.join(entry.key()), &*entry.get().to_bytes()).map_err(|cause| {
                let folder = folder.display();
                format!(
                    "The replay could not be saved in {folder}: {cause}. It can be watched until you quit."
                )
            })?;
            entry.remove();
        }
        Ok(())
    }

    pub fn open(&self, name: &str) -> Option<Result<Replay, String>> {
        if let Some(replay) = self.unsaved.get(name) {
            return Some(Ok(replay.clone()));
        }
        // Names come from the log, which may be anyone's, so they must not lead out of the folder.
        let is_plain = Path::new(name).file_name().is_some_and(|file| file == name);
        let path = self.folder.join(name);
        (is_plain && path.exists()).then(|| read_replay(&path))
    }
}
