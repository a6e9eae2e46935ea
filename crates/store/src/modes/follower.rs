//! Reads the folder of modes again whenever it changes, on a thread of its own.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use downstack_profile::Mode;

use super::library;
use crate::ron_files;
use crate::wake::Wake;
use crate::watch::{Interest, Watch};

/// One save is several events, and a file that is half saved looks faulty.
const QUIET: Duration = Duration::from_millis(150);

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

impl Reader {
    /// It begins with a read, since a file may have changed before the watch began.
    fn serve(mut self, requests: &Receiver<Request>, mut watch: Watch) {
        loop {
            let watched = self.interest();
            watch.aim(&watched);
            self.read(watch.take_failure().iter().map(|cause| cannot_watch(cause)).collect());
            // A file that has only now been named, or a folder that has only now been made, is not yet watched.
            if self.interest() == watched && !self.await_change(requests) {
                return;
            }
        }
    }

    fn interest(&self) -> Interest {
        let mut files = ron_files::all(&self.folder).unwrap_or_default();
        files.extend(self.named.iter().cloned());
        Interest::new(Some(&self.folder), &files)
    }

    fn read(&mut self, mut problems: Vec<String>) {
        self.named.clear();
        let modes = library::reload(
            &self.folder,
            self.outsider.as_deref(),
            &self.modes,
            &mut problems,
            &mut self.named,
        );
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

    /// Sleeps until something has changed and then been left alone. Returns false if told to stop.
    fn await_change(&mut self, requests: &Receiver<Request>) -> bool {
        let mut request = requests.recv().map_err(RecvTimeoutError::from);
        loop {
            match request {
                Ok(Request::Changed) => {}
                Ok(Request::Include(file)) => self.outsider = Some(file),
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => return true,
            }
            request = requests.recv_timeout(QUIET);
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
