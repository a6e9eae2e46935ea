//! Reads the folder of modes again whenever it changes, on a thread of its own.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use downstack_profile::Mode;

use super::library;
use crate::ron_files;
use crate::wake::Wake;
use crate::watch::{DEBOUNCE_DELAY, Doubt, Interest, Watch, settle_delay};

pub enum Report {
    Modes(Vec<Mode>),
    /// All that has gone wrong with the files since the start, and has yet to be mended.
    Problems(Vec<String>),
}

enum Request {
    Changed,
    Include(PathBuf),
    Stop,
}

/// The store's end of the thread. Dropping it tells the thread to stop, and does not wait.
pub struct Follower {
    requests: Sender<Request>,
    reports: Receiver<Report>,
}

impl Follower {
    /// `modes` and `told` are what the player has already been given.
    pub fn spawn(folder: PathBuf, modes: Vec<Mode>, told: Vec<String>, wake: Wake) -> Self {
        let ((requests, queue), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let (changes, failures) = (requests.clone(), sender.clone());
        let reader = Reader {
            folder,
            outsider: None,
            named: Vec::new(),
            told,
            modes,
            problems: Vec::new(),
            reports: sender,
            wake,
        };
        let serve = move || reader.serve(&queue, Watch::new(move || drop(changes.send(Request::Changed))));
        if let Err(cause) = thread::Builder::new().name("modes".into()).spawn(serve) {
            drop(failures.send(Report::Problems(vec![cannot_watch(&cause)])));
        }
        Self { requests, reports }
    }

    /// Also follows the mode in `file`, wherever that is.
    pub fn include(&self, file: PathBuf) {
        drop(self.requests.send(Request::Include(file)));
    }

    pub fn poll(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Follower {
    /// The watcher holds the queue open too, so closing this end would not be enough.
    fn drop(&mut self) {
        drop(self.requests.send(Request::Stop));
    }
}

struct Reader {
    folder: PathBuf,
    outsider: Option<PathBuf>,
    /// The problems that the player was told of at the start.
    told: Vec<String>,
    /// The files that the modes name.
    named: Vec<PathBuf>,
    // As last reported, so that nothing is reported twice.
    modes: Vec<Mode>,
    problems: Vec<String>,
    reports: Sender<Report>,
    wake: Wake,
}

/// What the files held at one moment.
#[derive(Clone, PartialEq)]
struct Reading {
    modes: Vec<Mode>,
    problems: Vec<String>,
}

impl Reader {
    /// It begins with a read, since a file may have changed before the watch began.
    fn serve(mut self, requests: &Receiver<Request>, mut watch: Watch) {
        let (mut doubt, mut failure) = (Doubt::none(), None);
        loop {
            let (watched, started) = (self.interest(), Instant::now());
            watch.aim(&watched);
            // The watch names a failure once, so it is kept until a reading is believed.
            failure = watch.take_failure().or(failure);
            let reading = self.read(failure.iter().map(|cause| cannot_watch(cause)).collect());
            let delay = settle_delay(&self.files(), self.looks_faulty(&reading));
            let due = doubt.weigh(&reading, started, delay, watch.last_change());
            if due.is_none() {
                self.believe(reading);
                failure = None;
            }
            // A file that has only now been named, or a folder that has only now been made, is not yet watched.
            if self.interest() == watched && !self.await_change(requests, due) {
                return;
            }
        }
    }

    fn files(&self) -> Vec<PathBuf> {
        [ron_files::all(&self.folder).unwrap_or_default(), self.named.clone()].concat()
    }

    fn interest(&self) -> Interest {
        Interest::new(Some(&self.folder), &self.files())
    }

    fn read(&mut self, mut problems: Vec<String>) -> Reading {
        self.named.clear();
        let modes = library::reload(
            &self.folder,
            self.outsider.as_deref(),
            &self.modes,
            &mut problems,
            &mut self.named,
        );
        Reading { modes, problems }
    }

    /// What a save that is half done would look like: a new mistake, or a mode that has gone.
    fn looks_faulty(&self, Reading { modes, problems }: &Reading) -> bool {
        problems.iter().any(|problem| !self.problems.contains(problem) && !self.told.contains(problem))
            || self.modes.iter().any(|known| modes.iter().all(|mode| mode.id != known.id))
    }

    fn believe(&mut self, Reading { modes, mut problems }: Reading) {
        if modes != self.modes {
            self.modes.clone_from(&modes);
            self.report(Report::Modes(modes));
        }
        self.told.retain(|told| problems.contains(told));
        problems.retain(|problem| !self.told.contains(problem));
        if problems != self.problems {
            self.problems.clone_from(&problems);
            self.report(Report::Problems(problems));
        }
    }

    /// Sleeps until `due`, or until something has changed and then been left alone. Returns false if told to stop.
    fn await_change(&mut self, requests: &Receiver<Request>, due: Option<Instant>) -> bool {
        let mut request = match due {
            Some(due) => requests.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        loop {
            match request {
                Ok(Request::Changed) => {}
                Ok(Request::Include(file)) => self.outsider = Some(file),
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => return true,
            }
            request = requests.recv_timeout(DEBOUNCE_DELAY);
        }
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.wake.call();
        }
    }
}

fn cannot_watch(cause: &dyn std::error::Error) -> String {
    format!("Mode files cannot be watched: {cause}. Start the game again to see your edits.")
}
