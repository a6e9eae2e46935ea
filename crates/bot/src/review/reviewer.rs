//! Reviewing on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;

use downstack_core::Replay;

use super::{Review, ReviewError, Task};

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
            self.task.unpark();
        }
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.shared.is_dropped.store(true, Relaxed);
        self.task.unpark();
    }
}
