//! The system's clipboard, on a thread of its own: reading it waits for whichever program owns it.

use std::sync::mpsc::{self, Sender};
use std::thread;

use downstack_store::Responder;
use winit::event_loop::EventLoopProxy;

use super::news::{News, tell};

enum Job {
    Copy(String, Responder<()>),
    Paste(Responder<String>),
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

    pub fn copy(&mut self, text: String, responder: Responder<()>) {
        self.send(Job::Copy(text, responder));
    }

    pub fn paste(&mut self, responder: Responder<String>) {
        self.send(Job::Paste(responder));
    }

    fn send(&mut self, job: Job) {
        let jobs = self.jobs.get_or_insert_with(|| serve(self.proxy.clone()));
        if jobs.send(job).is_err() {
            self.jobs = None;
            // The job's reply fails as the job is dropped.
            tell(&self.proxy, News::Finished);
        }
    }
}

fn serve(proxy: EventLoopProxy<News>) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    let work = move || {
        // Kept between jobs: on Linux, copied text lasts only as long as this does.
        let mut open = None;
        for job in jobs {
            match job {
                Job::Copy(text, responder) => responder.answer(with(&mut open, |open| open.set_text(text))),
                Job::Paste(responder) => responder.answer(with(&mut open, read)),
            }
            tell(&proxy, News::Finished);
        }
    };
    // If it cannot start, the receiver is dropped with it, and the first job reports that.
    let _ = thread::Builder::new().name("clipboard".into()).spawn(work);
    sender
}

fn read(clipboard: &mut arboard::Clipboard) -> Result<String, arboard::Error> {
    match clipboard.get_text() {
        Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
        text => text,
    }
}

/// Does `work`, first opening the clipboard unless it is `open`.
fn with<T>(
    open: &mut Option<arboard::Clipboard>,
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, String> {
    let clipboard = open.take().map_or_else(arboard::Clipboard::new, Ok);
    clipboard.and_then(|clipboard| work(open.insert(clipboard))).map_err(|cause| {
        tracing::warn!("the clipboard: {cause}");
        "The clipboard cannot be reached. `play practice --fumen` opens a fumen without it.".into()
    })
}
