//! The one thread that touches the database, as the rest of the server sees it.

mod backlog;
mod worker;

use std::fs::File;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use jiff::Timestamp;
use tokio::sync::{oneshot, watch};

use self::worker::Worker;
use super::arena::Command;
use super::leaderboard::Leaderboard;
use super::protocol::Me;
use super::writes::{GameIds, Write};
use crate::db::{Db, PlayerId};

/// A batch may take this long without breaking the promise that a crash loses at most a second.
const TIME_TO_COMMIT: Duration = Duration::from_millis(250);

type Writes = Vec<(PlayerId, Write)>;
type ToArena = tokio::sync::mpsc::Sender<(PlayerId, Command)>;

/// A handle on the storage thread.
#[derive(Clone)]
pub struct Storage {
    jobs: mpsc::Sender<Job>,
    status: SharedStatus,
    pub leaderboard: watch::Receiver<Arc<Leaderboard>>,
}

/// What the thread starts with.
pub(super) struct Setup {
    pub db: Db,
    pub game_ids: GameIds,
    pub arena: ToArena,
    pub min_lines: u32,
    /// Locked while there are scores that the disk has refused.
    pub unsaved_flag: File,
}

enum Job {
    Write(Writes),
    Call(Box<dyn FnOnce(&mut Worker) + Send>),
}

#[derive(Default)]
struct Status {
    busy_since: Option<Instant>,
    is_disk_failing: bool,
}

#[derive(Clone, Default)]
struct SharedStatus(Arc<Mutex<Status>>);

impl SharedStatus {
    fn lock(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage {
    pub(super) fn start(setup: Setup) -> anyhow::Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let (sender, leaderboard) = watch::channel(Arc::new(Leaderboard::read(&setup.db, Timestamp::now())?));
        let status = SharedStatus::default();
        let worker = Worker::new(setup, sender, status.clone());
        thread::Builder::new().name("storage".into()).spawn(move || worker.run(&inbox))?;
        Ok(Self { jobs, status, leaderboard })
    }

    pub(super) fn write(&self, writes: Writes) {
        if !writes.is_empty() {
            _ = self.jobs.send(Job::Write(writes));
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Db) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.call(|worker| read(&worker.db)).await
    }

    pub async fn me(&self, player: PlayerId) -> anyhow::Result<Me> {
        self.call(move |worker| worker.me(player)).await
    }

    /// Makes a change to the players, and returns once it is on disk. The leaderboard follows.
    pub async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Db) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.call(|worker| worker.change(change)).await
    }

    /// Has what was deleted cleared from the disk. The future ends when it is, and off the leaderboard too.
    pub fn scrub(&self) -> impl Future<Output = ()> + use<> {
        let (done, scrubbed) = oneshot::channel();
        _ = self.jobs.send(Job::Call(Box::new(|worker| worker.scrub_soon(done))));
        async { _ = scrubbed.await }
    }

    /// Commits every write so far, and returns whether the disk took them.
    pub(super) async fn flush(&self) -> anyhow::Result<bool> {
        self.call(|worker| Ok(worker.flush())).await
    }

    /// Whether the disk is refusing writes, as when it is full.
    pub fn is_disk_failing(&self) -> bool {
        self.status.lock().is_disk_failing
    }

    /// How far behind the disk has fallen.
    pub(super) fn lag(&self) -> Duration {
        let busy_since = self.status.lock().busy_since;
        busy_since.map_or(Duration::ZERO, |since| since.elapsed().saturating_sub(TIME_TO_COMMIT))
    }

    pub(super) async fn failed(&self) {
        let mut leaderboard = self.leaderboard.clone();
        while leaderboard.changed().await.is_ok() {}
    }

    async fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Worker) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (reply, outcome) = oneshot::channel();
        _ = self.jobs.send(Job::Call(Box::new(|worker| _ = reply.send(call(worker)))));
        outcome.await.map_err(|_| anyhow!("the storage thread has stopped"))?
    }
}
