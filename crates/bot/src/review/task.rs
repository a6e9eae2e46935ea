//! Work that a scene must not wait for.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};

use thread_priority::ThreadPriority;

/// Of 99, where 50 is usual. Lower gains no frames, and could starve the work on a busy machine.
const PRIORITY: u8 = 25;

/// Work on a thread of its own, which gives way to drawing. Only [`wait`](Self::wait) blocks.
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
            _ = PRIORITY.try_into().map(|low| ThreadPriority::Crossplatform(low).set_for_current());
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_work_has_a_low_priority_and_its_caller_keeps_its_own() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        let mut task = Task::start(|| {}, move |_| niceness());
        task.wait();
        assert!(task.take().unwrap() >= 9);
        assert_eq!(niceness(), before);
    }
}
