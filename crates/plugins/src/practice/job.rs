//! A search on its own thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use downstack_bot::Stopped;
use downstack_kit::Context;

/// Dropping it cancels the search.
pub(super) struct Job<T> {
    answer: Receiver<Result<T, Stopped>>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `search` is given its `should_stop`. The scene is woken when it ends.
    pub fn start(
        cx: &Context,
        search: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let ((sender, answer), wake) = (mpsc::channel(), cx.waker());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        // With no thread the channel is closed, which reads as a search that was stopped.
        drop(thread::Builder::new().name("solver".into()).spawn(move || {
            if sender.send(search(&|| flag.load(Ordering::Relaxed))).is_ok() {
                wake();
            }
        }));
        Self { answer, is_cancelled }
    }

    /// Hands over the answer, once there is one.
    pub fn answer(&self, cx: &Context) -> Option<Result<T, Stopped>> {
        match if cx.is_rehearsal() { self.answer.recv().map_err(Into::into) } else { self.answer.try_recv() }
        {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Stopped)),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
