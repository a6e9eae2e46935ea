//! Does the store's slow work, in the order it was asked for.

use std::iter;
use std::sync::mpsc::{Receiver, Sender};

use downstack_core::{Playback, Replay};
use downstack_profile::{Record, Records};
use downstack_words::PlayersFiles;

use crate::storage::{DocumentChange, Storage};
use crate::wake::Wake;
use crate::{Folders, Responder, load_translations};

/// A request to the worker.
pub enum Job {
    LoadRecords,
    LoadTranslations(Folders),
    Sweep,
    Change(DocumentChange),
    Keep(Box<(Record, Option<Replay>)>),
    OpenReplay(String, Responder<Playback>),
}

/// What it tells the store.
pub enum Report {
    Records(Records),
    Translations(PlayersFiles),
    Problem(String),
}

pub struct Worker {
    pub storage: Box<dyn Storage>,
    /// Those that have yet to be reported.
    pub problems: Vec<String>,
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
        self.storage.save_games(&mut self.problems);
        self.storage.save_changes(&mut self.problems);
    }

    /// Changes are saved after the last job, so that a burst of them costs one write.
    pub fn work(&mut self, jobs: impl IntoIterator<Item = Job>) {
        for job in jobs {
            self.carry_out(job);
            self.report_problems();
        }
        self.storage.save_changes(&mut self.problems);
        self.report_problems();
    }

    fn carry_out(&mut self, job: Job) {
        match job {
            Job::LoadRecords => {
                let records = self.storage.load_records(&mut self.problems);
                self.report_problems();
                self.report(Report::Records(records));
            }
            Job::LoadTranslations(folders) => {
                let files = load_translations(&folders, &mut self.problems);
                self.report(Report::Translations(files));
            }
            Job::Sweep => self.storage.sweep(),
            Job::Change(change) => self.storage.note_change(change),
            Job::Keep(game) => {
                self.storage.note_game(game.0, game.1);
                self.storage.save_games(&mut self.problems);
            }
            Job::OpenReplay(name, responder) => {
                responder.answer(self.playback(&name));
                self.wake.call();
            }
        }
    }

    fn playback(&self, name: &str) -> Result<Playback, String> {
        let replay =
            self.storage.replay(name).ok_or_else(|| format!("{name} is not in the replays folder."))??;
        Playback::new(replay).map_err(|error| format!("{name}: {error}"))
    }

    pub fn report_problems(&mut self) {
        for problem in std::mem::take(&mut self.problems) {
            self.report(Report::Problem(problem));
        }
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.wake.call();
        }
    }
}
