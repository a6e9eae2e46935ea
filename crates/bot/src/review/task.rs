//! Work that a scene must not wait for.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};

/// Work on a thread of its own. Only [`wait`](Self::wait) blocks.
pub struct Task<T> {
    result: Receiver<T>,
    early: Option<T>,
    thread: Option<Thread>,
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

    /// Wakes the work, if it has parked its thread.
    pub(super) fn unpark(&self) {
        if let Some(thread) = &self.thread {
            thread.unpark();
        }
    }
}
