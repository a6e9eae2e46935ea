//! The one slot between the main thread and the presenter. A newer frame replaces one not yet taken.
//!
//! The lock is held only to copy or swap a list, never across a call to the GPU.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use downstack_canvas::DrawList;

/// A frame to present.
pub(super) struct Job {
    pub list: DrawList,
    /// Counts the frames sent.
    pub serial: u64,
    /// When the earliest key press that it answers arrived, since launch.
    pub key_at: Option<Duration>,
}

impl Default for Job {
    fn default() -> Self {
        Self { list: DrawList::with_room(), serial: 0, key_at: None }
    }
}

#[derive(Default)]
pub(super) struct Mailbox {
    slot: Mutex<Slot>,
    changed: Condvar,
}

#[derive(Default)]
struct Slot {
    job: Job,
    is_fresh: bool,
    is_closed: bool,
}

impl Mailbox {
    pub fn post(&self, job: &Job) {
        let mut slot = self.lock();
        slot.job.list.copy_from(&job.list);
        slot.job.serial = job.serial;
        slot.job.key_at = slot.job.key_at.or(job.key_at);
        slot.is_fresh = true;
        drop(slot);
        self.changed.notify_one();
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.changed.notify_one();
    }

    /// Sleeps until there is a fresh job or `limit` passes. False once the mailbox is closed.
    pub fn wait(&self, limit: Duration) -> bool {
        let waited =
            self.changed.wait_timeout_while(self.lock(), limit, |slot| !slot.is_fresh && !slot.is_closed);
        !waited.unwrap_or_else(PoisonError::into_inner).0.is_closed
    }

    /// Swaps `job` for a fresh one, if there is one and it is `suitable`. A key not yet answered carries over.
    pub fn take(&self, job: &mut Job, suitable: impl FnOnce(&DrawList) -> bool) {
        let mut slot = self.lock();
        if slot.is_fresh && suitable(&slot.job.list) {
            std::mem::swap(job, &mut slot.job);
            job.key_at = slot.job.key_at.take().or(job.key_at);
            slot.is_fresh = false;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Slot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_frame_wins_and_answers_the_earliest_key() {
        let (mailbox, mut taken) = (Mailbox::default(), Job::default());
        for (serial, key_ms) in [(1, None), (2, Some(5)), (3, Some(9))] {
            mailbox.post(&Job { serial, key_at: key_ms.map(Duration::from_millis), ..Job::default() });
        }
        mailbox.take(&mut taken, |_| true);
        assert_eq!((taken.serial, taken.key_at), (3, Some(Duration::from_millis(5))));
        mailbox.take(&mut taken, |_| true);
        assert_eq!(taken.serial, 3);
    }
}
