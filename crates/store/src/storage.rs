//! Where the worker keeps things: the disk, or its twin in memory.

use std::collections::BTreeMap;

use downstack_core::Replay;
use downstack_profile::document::Change;
use downstack_profile::{KeyNames, MenuState, Record, Records, Saved, Settings, WindowState};

/// A change to one of the small files.
pub enum DocumentChange {
    Settings(Box<Change<Settings>>),
    KeyNames(Change<KeyNames>),
    Menu(Change<MenuState>),
    Window(Change<WindowState>),
    Saved(Change<Saved>),
}

/// Each `problems` is told, in words for the player, of anything that goes wrong.
pub trait Storage: Send {
    /// The games of earlier runs.
    fn load_records(&self, problems: &mut Vec<String>) -> Records;

    /// Clears away what kills have left.
    fn sweep(&self);

    fn note_change(&mut self, change: DocumentChange);

    fn note_game(&mut self, record: Record, replay: Option<Replay>);

    /// Saves the changes that have been noted. Any that fail wait for the next call.
    fn save_changes(&mut self, problems: &mut Vec<String>);

    /// The same for the games.
    fn save_games(&mut self, problems: &mut Vec<String>);

    /// `None` if no replay has that name.
    fn replay(&self, name: &str) -> Option<Result<Replay, String>>;
}

/// Keeps only the replays, since the store itself has a copy of everything else.
#[derive(Default)]
pub struct Memory(BTreeMap<String, Replay>);

impl Storage for Memory {
    fn load_records(&self, _: &mut Vec<String>) -> Records {
        Records::default()
    }

    fn sweep(&self) {}

    fn note_change(&mut self, _: DocumentChange) {}

    fn note_game(&mut self, record: Record, replay: Option<Replay>) {
        self.0.extend(record.replay.zip(replay));
    }

    fn save_changes(&mut self, _: &mut Vec<String>) {}

    fn save_games(&mut self, _: &mut Vec<String>) {}

    fn replay(&self, name: &str) -> Option<Result<Replay, String>> {
        self.0.get(name).cloned().map(Ok)
    }
}
