//! A thread for the network, which nobody has to wait for.

use std::io;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use tokio::sync::oneshot;

use super::GOODBYE;

static RUNNING: Mutex<usize> = Mutex::new(0);
static ENDED: Condvar = Condvar::new();

/// Dropping it tells the thread to say its goodbyes and end.
pub struct Worker {
    _stop: oneshot::Sender<()>,
}

/// Counts a thread for as long as it lives.
struct Running;

impl Worker {
    /// `work` is given a future that is ready once the worker has been dropped.
    pub(super) fn start<F: Future<Output = ()>>(
        work: impl FnOnce(oneshot::Receiver<()>) -> F + Send + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((stop, stopped), running) = (oneshot::channel(), Running::new());
        thread::Builder::new().name("network".into()).spawn(move || {
            runtime.block_on(work(stopped));
            drop(running);
        })?;
        Ok(Self { _stop: stop })
    }
}

impl Running {
    fn new() -> Self {
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        ENDED.notify_all();
    }
}

/// Gives the workers that have been dropped a moment to tell the other ends. Call it before the process exits.
pub fn linger() {
    let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    drop(ENDED.wait_timeout_while(running, GOODBYE, |running| *running > 0));
}
