//! Work on its own thread, for a scene that goes on meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use downstack_bot::Stopped;
use downstack_kit::Context;

/// Dropping it cancels the work.
pub(crate) struct Job<T> {
    answer: Receiver<Result<T, Stopped>>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given the flag that cancels it. The scene is woken when it ends.
    pub fn start(
        thread_name: &str,
        cx: &Context,
        work: impl FnOnce(&AtomicBool) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let ((sender, answer), wake) = (mpsc::channel(), cx.waker());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        // With no thread the channel is closed, which reads as work that was stopped.
        drop(thread::Builder::new().name(thread_name.into()).spawn(move || {
            if sender.send(work(&flag)).is_ok() {
                wake();
            }
        }));
        Self { answer, is_cancelled }
    }

    /// Starts one of the bot's searches, which is given its `should_stop`.
    pub fn search(
        cx: &Context,
        search: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        Self::start("solver", cx, move |flag| search(&|| flag.load(Ordering::Relaxed)))
    }

    /// Hands over the answer, once there is one. A rehearsal waits for it.
    pub fn answer(&self, cx: &Context) -> Option<Result<T, Stopped>> {
        if cx.is_rehearsal() {
            return Some(self.answer.recv().unwrap_or(Err(Stopped)));
        }
        match self.answer.try_recv() {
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
