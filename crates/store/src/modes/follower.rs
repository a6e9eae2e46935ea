//! Reads the folder of modes again whenever it changes, on a thread of its own.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use downstack_profile::Mode;

use super::library;
use crate::wake::Wake;
use crate::watch::{Interest, Watch};

/// One save is several events, and a file that is half saved looks faulty.
const QUIET: Duration = Duration::from_millis(150);

pub enum Report {
    Modes(Vec<Mode>),
    Problem(String),
}

enum Request {
    Changed,
    Stop,
}

/// The store's end of the thread. Dropping it tells the thread to stop, and does not wait.
pub struct Follower {
    requests: Sender<Request>,
    reports: Receiver<Report>,
}

impl Follower {
    /// `modes` and `problems` are what the player has already been given.
    pub fn spawn(folder: PathBuf, modes: Vec<Mode>, problems: Vec<String>, wake: Wake) -> Self {
        let ((requests, queue), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let (changes, failures) = (requests.clone(), sender.clone());
        let reader = Reader { folder, named: Vec::new(), modes, problems, reports: sender, wake };
        let serve = move || reader.serve(&queue, Watch::new(move || drop(changes.send(Request::Changed))));
        if let Err(cause) = thread::Builder::new().name("modes".into()).spawn(serve) {
            drop(failures.send(Report::Problem(cannot_watch(&cause))));
        }
        Self { requests, reports }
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
            let (mut files, watched) =
                (library::mode_files(&self.folder).unwrap_or_default(), self.named.clone());
            files.extend(watched.iter().cloned());
            watch.aim(&Interest::new(Some(&self.folder), &files));
            self.read(watch.take_failure().iter().map(|cause| cannot_watch(cause)).collect());
            // A file that has only now been named was read before it was watched.
            if self.named == watched && !await_change(requests) {
                return;
            }
        }
    }

    fn read(&mut self, mut problems: Vec<String>) {
        self.named.clear();
        let modes = library::reload(&self.folder, &self.modes, &mut problems, &mut self.named);
        if modes != self.modes {
            self.modes.clone_from(&modes);
            self.report(Report::Modes(modes));
        }
        for problem in problems.iter().filter(|problem| !self.problems.contains(problem)) {
            self.report(Report::Problem(problem.clone()));
        }
        self.problems = problems;
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.wake.call();
        }
    }
}

/// Sleeps until something has changed and then been left alone. Returns false if told to stop.
fn await_change(requests: &Receiver<Request>) -> bool {
    let mut request = requests.recv().map_err(RecvTimeoutError::from);
    while let Ok(Request::Changed) = request {
        request = requests.recv_timeout(QUIET);
    }
    matches!(request, Err(RecvTimeoutError::Timeout))
}

fn cannot_watch(cause: &dyn std::error::Error) -> String {
    format!("Mode files cannot be watched: {cause}. Start the game again to see your edits.")
}
