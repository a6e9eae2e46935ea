//! Reading and writing that survive a kill, a full disk and a second copy of the game.

mod document;
mod files;
mod log;
mod replays;
mod salvage;
mod sweep;

use downstack_core::Replay;
use downstack_profile::{KeyNames, MenuState, Record, Records, Saved, Settings, WindowState};

use self::document::DocumentFile;
use self::log::Log;
use self::replays::Replays;
pub use self::replays::{read_replay, replay_name};
use crate::profile::Profile;
use crate::storage::{DocumentChange, Storage};
use crate::{Folders, modes};

pub struct Disk {
    folders: Folders,
    settings: DocumentFile<Settings>,
    key_names: DocumentFile<KeyNames>,
    menu: DocumentFile<MenuState>,
    window: DocumentFile<WindowState>,
    saved: DocumentFile<Saved>,
    log: Log,
    replays: Replays,
}

impl Disk {
    /// Reads the small files and the modes.
    pub fn open(folders: &Folders, problems: &mut Vec<String>) -> (Self, Profile) {
        let mut profile = Profile::default();
        let mut key_names = KeyNames::default();
        let disk = Self {
            settings: DocumentFile::open(folders.settings(), &mut profile.settings, problems),
            key_names: DocumentFile::open(folders.keyboard(), &mut key_names, problems),
            menu: DocumentFile::open(folders.menu(), &mut profile.menu, problems),
            window: DocumentFile::open(folders.window(), &mut profile.window, problems),
            saved: DocumentFile::open(folders.saved(), &mut profile.saved, problems),
            log: Log::new(folders.records()),
            replays: Replays::new(folders.replays()),
            folders: folders.clone(),
        };
        profile.settings.key_names = key_names.0;
        profile.modes = modes::load_all(&folders.modes(), problems);
        profile.translations = crate::load_translations(folders, problems);
        (disk, profile)
    }
}

impl Storage for Disk {
    fn load_records(&self, problems: &mut Vec<String>) -> Records {
        self.log.load(problems)
    }

    fn sweep(&self) {
        sweep::sweep(&self.folders);
    }

    fn note_change(&mut self, change: DocumentChange) {
        match change {
            DocumentChange::Settings(change) => self.settings.note(*change),
            DocumentChange::KeyNames(change) => self.key_names.note(change),
            DocumentChange::Menu(change) => self.menu.note(change),
            DocumentChange::Window(change) => self.window.note(change),
            DocumentChange::Saved(change) => self.saved.note(change),
        }
    }

    fn note_game(&mut self, record: Record, replay: Option<Replay>) {
        if let Some((name, replay)) = record.replay.clone().zip(replay) {
            self.replays.note(name, replay);
        }
        self.log.note(record);
    }

    fn save_changes(&mut self, problems: &mut Vec<String>) {
        let Self { settings, key_names, menu, window, saved, .. } = self;
        let outcomes = [settings.save(), key_names.save(), menu.save(), window.save(), saved.save()];
        problems.extend(outcomes.into_iter().flatten());
    }

    fn save_games(&mut self, problems: &mut Vec<String>) {
        // Records first: on a nearly full disk they matter more. One message is enough when both fail.
        let records = self.log.save();
        problems.extend(records.and(self.replays.save()).err());
    }

    fn replay(&self, name: &str) -> Option<Result<Replay, String>> {
        self.replays.open(name)
    }
}
