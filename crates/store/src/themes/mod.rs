//! Themes, loaded and watched on a thread of their own, so that a slow save never delays a reload.

mod follower;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use downstack_theme::Library;

use crate::wake::Wake;
use crate::watch::Watch;
use crate::{News, Responder};
use follower::{Follower, Report, Request};

/// The store's end of the thread. Dropping it tells the thread to stop, and does not wait.
pub struct Themes {
    library: Library,
    names: Vec<String>,
    followed: Option<String>,
    runner: Runner,
    reports: Receiver<Report>,
}

/// Where the follower runs.
enum Runner {
    Thread(Sender<Request>),
    Caller(Box<Follower>),
}

impl Themes {
    /// Lists the themes, and starts to watch `folder`. With no folder there is no thread and no watching.
    pub fn open(folder: Option<PathBuf>, wake: Wake) -> Self {
        let library = Library::new(folder.clone()).refusing_pipes();
        let names = library.names();
        let (sender, reports) = mpsc::channel();
        let follower = Follower::new(library.clone(), folder.clone(), names.clone(), sender, wake);
        let runner =
            if folder.is_some() { Runner::spawn(follower) } else { Runner::Caller(Box::new(follower)) };
        Self { library, names, followed: None, runner, reports }
    }

    pub fn library(&self) -> Library {
        self.library.clone()
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn follow(&mut self, name_or_path: &str) {
        self.followed = Some(name_or_path.into());
        self.runner.run(Request::Follow(name_or_path.into()));
    }

    pub fn copy(&mut self, name: &str, responder: Responder<(String, PathBuf)>) {
        self.runner.run(Request::Copy(name.into(), responder));
    }

    pub fn install(&mut self, source: PathBuf) {
        self.runner.run(Request::Install(source));
    }

    pub fn poll(&mut self) -> Option<News> {
        loop {
            match self.reports.try_recv().ok()? {
                Report::Names(names) => {
                    self.names = names;
                    return Some(News::ThemeNames);
                }
                Report::News(News::Theme(name, _)) if self.followed.as_ref() != Some(&name) => {}
                Report::News(news) => return Some(news),
            }
        }
    }
}

impl Drop for Themes {
    /// The watcher holds the queue open too, so closing this end would not be enough.
    fn drop(&mut self) {
        if let Runner::Thread(requests) = &self.runner {
            drop(requests.send(Request::Stop));
        }
    }
}

impl Runner {
    fn spawn(mut follower: Follower) -> Self {
        let (requests, queue) = mpsc::channel();
        let (changes, threaded) = (requests.clone(), follower.clone());
        let serve = move || threaded.serve(&queue, Watch::new(move || drop(changes.send(Request::Changed))));
        match thread::Builder::new().name("themes".into()).spawn(serve) {
            Ok(_) => Self::Thread(requests),
            Err(cause) => {
                follower.cannot_watch(&cause);
                Self::Caller(Box::new(follower))
            }
        }
    }

    fn run(&mut self, request: Request) {
        match self {
            Self::Thread(requests) => drop(requests.send(request)),
            Self::Caller(follower) => follower.answer(request, &mut Watch::none()),
        }
    }
}
