//! Decides when to load the followed theme, and whether the outcome is news.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;
use std::{fs, mem};

use downstack_theme::{Library, MAIN_FILE, Theme};

use crate::wake::Wake;
use crate::watch::{DEBOUNCE_DELAY, Doubt, Interest, Watch, settle_delay};
use crate::{News, Responder};

/// Each pass can bring new files to watch. Two are enough unless those keep changing.
const MOST_PASSES: usize = 8;

pub enum Request {
    Follow(String),
    Copy(String, Responder<(String, PathBuf)>),
    Install(PathBuf),
    /// From the watcher.
    Changed,
    Stop,
}

pub enum Report {
    Names(Vec<String>),
    News(News),
}

type Outcome = Result<Box<Theme>, String>;

#[derive(Clone)]
pub struct Follower {
    library: Library,
    folder: Option<PathBuf>,
    reports: Sender<Report>,
    wake: Wake,
    followed: Option<String>,
    /// What the last load read or looked for.
    files: Vec<PathBuf>,
    /// When to load again, if anything has changed.
    due: Option<Instant>,
    doubt: Doubt<Outcome>,
    reported: Reported,
}

/// What the store has heard, so that it hears nothing twice.
#[derive(Clone, Default)]
struct Reported {
    names: Vec<String>,
    outcome: Option<Outcome>,
    /// The files that the outcome came from.
    sources: Vec<PathBuf>,
    cannot_watch: bool,
}

impl Follower {
    pub fn new(
        library: Library,
        folder: Option<PathBuf>,
        names: Vec<String>,
        reports: Sender<Report>,
        wake: Wake,
    ) -> Self {
        let reported = Reported { names, ..Reported::default() };
        Self {
            library,
            folder,
            reports,
            wake,
            followed: None,
            files: Vec::new(),
            due: None,
            doubt: Doubt::none(),
            reported,
        }
    }

    /// Works until it is told to stop, and sleeps whenever no load is due.
    pub fn serve(mut self, requests: &Receiver<Request>, mut watch: Watch) {
        self.refresh(&mut watch);
        loop {
            let first = match self.due {
                Some(due) => requests.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => Some(requests.recv().unwrap_or(Request::Stop)),
            };
            for request in first.into_iter().chain(requests.try_iter()) {
                if matches!(request, Request::Stop) {
                    return;
                }
                self.answer(request, &mut watch);
            }
            if self.due.is_some_and(|due| due <= Instant::now()) {
                self.refresh(&mut watch);
            }
        }
    }

    pub fn answer(&mut self, request: Request, watch: &mut Watch) {
        match request {
            Request::Follow(name) => {
                self.followed = Some(name);
                self.reported.outcome = None;
                self.refresh(watch);
            }
            Request::Copy(name, responder) => {
                let copy = match self.folder {
                    Some(_) => self.library.copy_for_editing(&name).map_err(|error| error.to_string()),
                    None => Err("There is no folder to copy the theme to.".into()),
                };
                self.list_names();
                responder.answer(copy);
                self.wake.call();
            }
            Request::Install(source) => {
                let installed = self.library.install(&source);
                self.list_names();
                let refusal = |error| News::Problem(format!("No theme was installed. {error}"));
                self.report(Report::News(installed.map_or_else(refusal, News::ThemeInstalled)));
            }
            Request::Changed => {
                let soon = Instant::now() + DEBOUNCE_DELAY;
                self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
            }
            Request::Stop => {}
        }
    }

    pub fn cannot_watch(&mut self, cause: &dyn Error) {
        if !mem::replace(&mut self.reported.cannot_watch, true) {
            let problem =
                format!("Theme files cannot be watched: {cause}. Choose a theme again to see your edits.");
            self.report(Report::News(News::Problem(problem)));
        }
    }

    fn refresh(&mut self, watch: &mut Watch) {
        self.due = None;
        // Taken before the load, so that a slow one does not count as quiet.
        let started = Instant::now();
        let outcome = self.load_under_watch(watch);
        if let Some(failure) = watch.take_failure() {
            self.cannot_watch(&failure);
        }
        self.list_names();

        let Some((name, outcome)) = self.followed.clone().zip(outcome) else { return };
        let delay = settle_delay(&self.files, self.looks_faulty(&outcome));
        self.due = self.doubt.weigh(&outcome, started, delay, watch.last_change());
        if self.due.is_some() {
            return;
        }
        self.reported.sources = self.files.iter().filter(|file| file.exists()).cloned().collect();
        if self.reported.outcome.as_ref() != Some(&outcome) {
            self.reported.outcome = Some(outcome.clone());
            self.report(Report::News(News::Theme(name, outcome)));
        }
    }

    /// Only loading tells which files to watch, and one may change before its watch begins. So this loads
    /// until it has read nothing that was not already watched.
    fn load_under_watch(&mut self, watch: &mut Watch) -> Option<Outcome> {
        let mut outcome = None;
        let mut interest = self.interest();
        for _ in 0..MOST_PASSES {
            watch.aim(&interest);
            if let Some(name) = &self.followed {
                let loaded = self.library.load(name);
                self.files = loaded.files;
                outcome = Some(loaded.theme.map(Box::new).map_err(|error| error.to_string()));
            }
            let watched = mem::replace(&mut interest, self.interest());
            if watched == interest {
                break;
            }
        }
        outcome
    }

    fn interest(&self) -> Interest {
        // A folder that is still being copied in becomes a theme when this file arrives.
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let folders = entries.map(|entry| entry.path()).filter(|path| path.is_dir());
        let awaited = folders.map(|folder| folder.join(MAIN_FILE)).filter(|file| !file.exists());
        Interest::new(self.folder.as_deref(), &[self.files.clone(), awaited.collect()].concat())
    }

    /// What a save that is half done would look like. A theme that has just been chosen is answered at once.
    fn looks_faulty(&self, outcome: &Outcome) -> bool {
        let has_lost_a_file = || self.reported.sources.iter().any(|file| !file.exists());
        self.reported.outcome.is_some() && (outcome.is_err() || has_lost_a_file())
    }

    fn list_names(&mut self) {
        let names = self.library.names();
        if names != self.reported.names {
            self.reported.names.clone_from(&names);
            self.report(Report::Names(names));
        }
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.wake.call();
        }
    }
}
