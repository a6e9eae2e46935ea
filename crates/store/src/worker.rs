//! Does the store's slow work, in the order it was asked for.

use std::iter;
use std::sync::mpsc::{Receiver, Sender};

use downstack_core::Replay;

use crate::disk::{self, Change, DocumentFile};
use crate::records::Log;
use crate::replays::Replays;
use crate::saved::Saved;
use crate::settings::KeyNames;
use crate::wake::Wake;
use crate::{Folders, MenuState, News, Record, Records, Settings, WindowState};

/// A request to the worker.
pub enum Job {
    LoadRecords,
    Sweep(Folders),
    Settings(Box<Change<Settings>>),
    KeyNames(Change<KeyNames>),
    Menu(Change<MenuState>),
    Window(Change<WindowState>),
    Saved(Change<Saved>),
    Keep(Box<(Record, Option<Replay>)>),
    OpenReplay(String),
}

/// An answer from it.
pub enum Report {
    Records(Records),
    News(News),
}

/// The files that a store has, unless it is in memory.
pub struct Files {
    pub settings: DocumentFile<Settings>,
    pub key_names: DocumentFile<KeyNames>,
    pub menu: DocumentFile<MenuState>,
    pub window: DocumentFile<WindowState>,
    pub saved: DocumentFile<Saved>,
    pub log: Log,
}

pub struct Worker {
    pub files: Option<Files>,
    pub replays: Replays,
    pub reports: Sender<Report>,
    pub wake: Wake,
}

impl Worker {
    /// Works until the store is dropped.
    pub fn serve(mut self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            self.work(iter::once(first).chain(jobs.try_iter()));
        }
        // A last chance for what the disk refused before.
        self.save_games();
        self.save_documents();
    }

    /// Documents are saved after the last job, so that a burst of changes costs one write.
    pub fn work(&mut self, jobs: impl IntoIterator<Item = Job>) {
        for job in jobs {
            match (job, &mut self.files) {
                (Job::LoadRecords, _) => self.load_records(),
                (Job::Sweep(folders), _) => disk::sweep(&folders),
                (Job::Keep(game), _) => self.keep(*game),
                (Job::OpenReplay(name), _) => {
                    let playback = self.replays.open(&name);
                    self.report(Report::News(News::Replay(name, playback)));
                }
                (Job::Settings(change), Some(files)) => files.settings.note(*change),
                (Job::KeyNames(change), Some(files)) => files.key_names.note(change),
                (Job::Menu(change), Some(files)) => files.menu.note(change),
                (Job::Window(change), Some(files)) => files.window.note(change),
                (Job::Saved(change), Some(files)) => files.saved.note(change),
                (
                    Job::Settings(_) | Job::KeyNames(_) | Job::Menu(_) | Job::Window(_) | Job::Saved(_),
                    None,
                ) => {}
            }
        }
        self.save_documents();
    }

    fn load_records(&self) {
        let mut problems = Vec::new();
        let records = self.files.as_ref().map(|files| files.log.load(&mut problems));
        self.report_problems(problems);
        self.report(Report::Records(records.unwrap_or_default()));
    }

    fn keep(&mut self, (record, replay): (Record, Option<Replay>)) {
        if let Some((name, replay)) = record.replay.clone().zip(replay) {
            self.replays.note(name, replay);
        }
        if let Some(files) = &mut self.files {
            files.log.note(record);
        }
        self.save_games();
    }

    fn save_games(&mut self) {
        let Some(files) = &mut self.files else { return };
        // Records first: on a nearly full disk they matter more. One message is enough when both fail.
        let (records, replays) = (files.log.save(), self.replays.save());
        self.report_problems(records.and(replays).err());
    }

    fn save_documents(&mut self) {
        let Some(files) = &mut self.files else { return };
        let problems = [
            files.settings.save(),
            files.key_names.save(),
            files.menu.save(),
            files.window.save(),
            files.saved.save(),
        ];
        self.report_problems(problems.into_iter().flatten());
    }

    pub fn report_problems(&self, problems: impl IntoIterator<Item = String>) {
        problems.into_iter().for_each(|problem| self.report(Report::News(News::Problem(problem))));
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.wake.call();
        }
    }
}
