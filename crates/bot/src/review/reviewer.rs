//! Reviewing on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};

use downstack_core::Replay;

use super::{Review, ReviewError};

/// Work on a thread of its own. Only [`wait`](Self::wait) blocks.
pub struct Task<T> {
    result: Receiver<T>,
    early: Option<T>,
    thread: Option<Thread>,
}

/// A review that is being made. Dropping it stops that.
pub struct Reviewer {
    /// Where the review arrives.
    pub task: Task<Result<Review, ReviewError>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    percent: AtomicU32,
    is_paused: AtomicBool,
    is_dropped: AtomicBool,
}

impl<T: Send + 'static> Task<T> {
    /// `wake` is called from the thread when the result is there. `work` may call it sooner.
    pub fn start<W: Fn() + Send + 'static>(wake: W, work: impl FnOnce(&W) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let run = move || {
            _ = sender.send(work(&wake));
            wake();
        };
        let thread = thread::Builder::new().name("review".into()).spawn(run).ok();
        Self { result, early: None, thread: thread.map(|handle| handle.thread().clone()) }
    }

    /// Hands over the result, once.
    pub fn take(&mut self) -> Option<T> {
        self.early.take().or_else(|| self.result.try_recv().ok())
    }

    /// Blocks until the result is there.
    pub fn wait(&mut self) {
        self.early = self.early.take().or_else(|| self.result.recv().ok());
    }
}

impl Reviewer {
    /// Reviews one `player` of `replay`. `wake` is called at the end and, with `shows_progress`, at each percent.
    pub fn start(
        replay: Replay,
        player: usize,
        shows_progress: bool,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let shared = Arc::<Shared>::default();
        let state = Arc::clone(&shared);
        let task = Task::start(wake, move |wake| {
            Review::of(&replay, player, |done, all| {
                let percent = (100 * done / all) as u32;
                if state.percent.swap(percent, Relaxed) != percent && shows_progress {
                    wake();
                }
                while state.is_paused.load(Relaxed) && !state.is_dropped.load(Relaxed) {
                    thread::park();
                }
                !state.is_dropped.load(Relaxed)
            })
        });
        Self { task, shared }
    }

    /// How far it has come.
    pub fn percent(&self) -> u32 {
        self.shared.percent.load(Relaxed)
    }

    /// While it is paused it takes no time from a game, after the piece that it is on.
    pub fn set_paused(&self, is_paused: bool) {
        if self.shared.is_paused.swap(is_paused, Relaxed) && !is_paused {
            self.task.thread.iter().for_each(Thread::unpark);
        }
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.shared.is_dropped.store(true, Relaxed);
        self.task.thread.iter().for_each(Thread::unpark);
    }
}
