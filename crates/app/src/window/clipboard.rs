//! The system's clipboard, on a thread of its own: reading it waits for whichever program owns it.

use std::sync::mpsc::{self, Sender};
use std::thread;

use downstack_scene::ClipboardAnswer;
use winit::event_loop::EventLoopProxy;

use super::news::{News, tell};

enum Job {
    Copy(String),
    Paste,
}

pub(super) struct Clipboard {
    proxy: EventLoopProxy<News>,
    /// `None` until the first job, since most runs have none.
    jobs: Option<Sender<Job>>,
}

impl Clipboard {
    pub fn new(proxy: EventLoopProxy<News>) -> Self {
        Self { proxy, jobs: None }
    }

    pub fn copy(&mut self, text: String) {
        self.send(Job::Copy(text));
    }

    pub fn paste(&mut self) {
        self.send(Job::Paste);
    }

    fn send(&mut self, job: Job) {
        let jobs = self.jobs.get_or_insert_with(|| serve(self.proxy.clone()));
        if jobs.send(job).is_err() {
            self.jobs = None;
            tell(&self.proxy, News::Clipboard(failure("its thread has stopped")));
        }
    }
}

fn serve(proxy: EventLoopProxy<News>) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    let work = move || {
        // Kept between jobs: on Linux, copied text lasts only as long as this does.
        let mut open = None;
        for job in jobs {
            tell(&proxy, News::Clipboard(carry_out(job, &mut open).unwrap_or_else(failure)));
        }
    };
    // If it cannot start, the receiver is dropped with it, and the first job reports that.
    let _ = thread::Builder::new().name("clipboard".into()).spawn(work);
    sender
}

fn carry_out(job: Job, open: &mut Option<arboard::Clipboard>) -> Result<ClipboardAnswer, arboard::Error> {
    let clipboard = match open {
        Some(clipboard) => clipboard,
        None => open.insert(arboard::Clipboard::new()?),
    };
    match job {
        Job::Copy(text) => clipboard.set_text(text).map(|()| ClipboardAnswer::Copied),
        Job::Paste => match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(ClipboardAnswer::Pasted(String::new())),
            text => text.map(ClipboardAnswer::Pasted),
        },
    }
}

fn failure(cause: impl std::fmt::Display) -> ClipboardAnswer {
    tracing::warn!("the clipboard: {cause}");
    ClipboardAnswer::Failed(
        "The clipboard cannot be reached. `play practice --fumen` opens a fumen without it.".into(),
    )
}
