//! Takes frames from the mailbox to the display. It calls no method of the window, since on macOS each
//! of those waits for the main thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use downstack_render::{Acquired, GpuError, WindowSurface, WindowTarget};
use downstack_scene::Device;
use winit::event_loop::EventLoopProxy;

use super::mailbox::{Job, Mailbox};
use super::news::{News, tell};

/// How soon to ask again when the window has no image to draw on.
const RETRY_AFTER: Duration = Duration::from_millis(20);

pub(super) struct Presenter {
    mailbox: Arc<Mailbox>,
    /// Only when there is no thread to own it.
    worker: Option<Worker>,
}

impl Presenter {
    /// Presents on a new thread, or with `DOWNSTACK_SINGLE_THREAD=1`, for drivers that dislike that, inside
    /// each call to [`show`](Self::show).
    pub fn start(surface: WindowSurface, proxy: EventLoopProxy<News>) -> Result<Self, GpuError> {
        let mailbox = Arc::new(Mailbox::default());
        let inbox = mailbox.clone();
        if std::env::var_os("DOWNSTACK_SINGLE_THREAD").is_some_and(|value| value == "1") {
            return Ok(Self { mailbox, worker: Some(Worker::open(surface, inbox, proxy)?) });
        }
        let work = move || {
            let open = AssertUnwindSafe(|| Worker::open(surface, inbox, proxy.clone()));
            let outcome = catch_unwind(open).unwrap_or(Err(GpuError::Unavailable)).and_then(|worker| {
                catch_unwind(AssertUnwindSafe(|| worker.run())).unwrap_or(Err(GpuError::Lost))
            });
            tell(&proxy, News::Stopped(outcome.err()));
        };
        thread::Builder::new().name("presenter".into()).spawn(work).map_err(|_| GpuError::Unavailable)?;
        Ok(Self { mailbox, worker: None })
    }

    pub fn show(&mut self, job: &Job) {
        self.mailbox.post(job);
        if let Some(Err(error)) = self.worker.as_mut().map(Worker::present_newest) {
            self.stop_worker(Some(error));
        }
    }

    /// [`News::Stopped`] follows.
    pub fn stop(&mut self) {
        self.mailbox.close();
        self.stop_worker(None);
    }

    fn stop_worker(&mut self, why: Option<GpuError>) {
        if let Some(proxy) = self.worker.take().map(|worker| worker.proxy) {
            tell(&proxy, News::Stopped(why));
        }
    }
}

struct Worker {
    target: WindowTarget,
    job: Job,
    mailbox: Arc<Mailbox>,
    proxy: EventLoopProxy<News>,
}

impl Worker {
    fn open(
        surface: WindowSurface,
        mailbox: Arc<Mailbox>,
        proxy: EventLoopProxy<News>,
    ) -> Result<Self, GpuError> {
        let target = WindowTarget::new(surface)?;
        let device = Device { adapter: target.adapter(), present_mode: target.present_mode() };
        tracing::info!("presenting with {}, {}", device.adapter, device.present_mode);
        tell(&proxy, News::Started(device));
        Ok(Self { target, job: Job::default(), mailbox, proxy })
    }

    fn run(mut self) -> Result<(), GpuError> {
        let mut is_shown = true;
        while self.mailbox.wait(if is_shown { Duration::MAX } else { RETRY_AFTER }) {
            is_shown = self.present_newest()?;
        }
        Ok(())
    }

    /// Says whether the frame was shown.
    fn present_newest(&mut self) -> Result<bool, GpuError> {
        self.mailbox.take(&mut self.job, |_| true);
        let size = self.job.list.size;
        let Acquired::Frame(frame) = self.target.acquire(size)? else { return Ok(false) };
        // Acquiring is the wait for the display, so a newer list may have come meanwhile.
        self.mailbox.take(&mut self.job, |newer| newer.size == size);
        let counts = self.target.present(frame, &self.job.list)?;
        let (serial, key_at) = (self.job.serial, self.job.key_at.take());
        tell(&self.proxy, News::Presented { serial, at: Instant::now(), key_at, counts });
        Ok(true)
    }
}
