//! The one thread that touches the database.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::anyhow;
use tokio::sync::{oneshot, watch};

use super::arena::Command;
use super::protocol::Place;
use super::writes::{GameIds, Write};
use crate::db::{Db, PlayerId};

/// How often, at most, the standings are worked out again.
const STANDINGS_INTERVAL: Duration = Duration::from_millis(500);
const STANDINGS_SHOWN: usize = 100;
/// A batch may take this long without breaking the promise that a crash loses at most a second.
const TIME_TO_COMMIT: Duration = Duration::from_millis(250);

type Writes = Vec<(PlayerId, Write)>;
type ToArena = tokio::sync::mpsc::Sender<(PlayerId, Command)>;

/// A handle on the storage thread.
#[derive(Clone)]
pub struct Storage {
    jobs: mpsc::Sender<Job>,
    busy_since: Arc<Mutex<Option<Instant>>>,
    pub standings: watch::Receiver<Arc<[Place]>>,
}

enum Job {
    Write(Writes),
    Call(Box<dyn FnOnce(&mut Worker) + Send>),
}

struct Worker {
    db: Db,
    game_ids: GameIds,
    pending: Writes,
    arena: ToArena,
    standings: watch::Sender<Arc<[Place]>>,
    standings_are_stale: bool,
}

impl Storage {
    pub(super) fn start(db: Db, game_ids: GameIds, arena: ToArena) -> anyhow::Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let (sender, standings) = watch::channel(read_standings(&db)?);
        let worker = Worker {
            db,
            game_ids,
            pending: Vec::new(),
            arena,
            standings: sender,
            standings_are_stale: false,
        };
        let storage = Self { jobs, busy_since: Arc::default(), standings };
        let busy_since = storage.busy_since.clone();
        thread::Builder::new().name("storage".into()).spawn(move || worker.run(&inbox, &busy_since))?;
        Ok(storage)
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

    /// Makes a change to the entries, and returns once it is on disk. The standings follow.
    pub async fn change_entries<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Db) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.call(|worker| {
            let outcome = change(&worker.db)?;
            worker.standings_are_stale = true;
            Ok(outcome)
        })
        .await
    }

    /// Returns once every write so far has been dealt with.
    pub(super) async fn flush(&self) -> anyhow::Result<()> {
        self.call(|worker| {
            worker.commit();
            Ok(())
        })
        .await
    }

    /// How far behind the disk has fallen.
    pub(super) fn lag(&self) -> Duration {
        let busy_since = *self.busy_since.lock().unwrap_or_else(PoisonError::into_inner);
        busy_since.map_or(Duration::ZERO, |since| since.elapsed().saturating_sub(TIME_TO_COMMIT))
    }

    pub(super) async fn failed(&self) {
        let mut standings = self.standings.clone();
        while standings.changed().await.is_ok() {}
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

impl Worker {
    fn run(mut self, inbox: &mpsc::Receiver<Job>, busy_since: &Mutex<Option<Instant>>) {
        let set_busy = |since| *busy_since.lock().unwrap_or_else(PoisonError::into_inner) = since;
        let mut standings_due = Instant::now();
        loop {
            let first = match inbox.recv_timeout(standings_due - Instant::now()) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            set_busy(Some(Instant::now()));
            // All that queued up during the last commit shares the next, so a slow disk makes batches larger.
            let jobs: Vec<_> = iter::chain(first, inbox.try_iter()).collect();
            for job in jobs {
                match job {
                    Job::Write(writes) => self.pending.extend(writes),
                    Job::Call(call) => call(&mut self),
                }
            }
            self.commit();
            if standings_due <= Instant::now() {
                if let Err(error) = self.refresh_standings() {
                    eprintln!("could not read the standings: {error:#}");
                }
                standings_due = Instant::now() + STANDINGS_INTERVAL;
            }
            set_busy(None);
        }
    }

    fn commit(&mut self) {
        let writes = std::mem::take(&mut self.pending);
        if writes.is_empty() || self.try_commit(&writes).is_ok() {
            return;
        }
        // One game's trouble must not cost the others their saves.
        for write in writes.chunks(1) {
            if let Err(error) = self.try_commit(write) {
                eprintln!("a game could not be saved, and has been ended: {error:#}");
                self.give_up(write[0].0);
            }
        }
    }

    fn try_commit(&mut self, writes: &[(PlayerId, Write)]) -> anyhow::Result<()> {
        let apply_all = |db: &Db, game_ids: &mut GameIds| {
            writes.iter().try_for_each(|(player, write)| write.apply(db, *player, game_ids))
        };
        // An organiser's command can hold the database for longer than SQLite waits. That is lag, not failure.
        while let Err(error) = self.db.batch(|db| apply_all(db, &mut self.game_ids)) {
            // The ids of games whose start was rolled back will be given out again.
            for (player, _) in writes.iter().filter(|(_, write)| matches!(write, Write::Start { .. })) {
                self.game_ids.remove(player);
            }
            if !is_busy(&error) {
                return Err(error);
            }
            thread::sleep(Duration::from_millis(50));
        }
        for &(player, _) in writes.iter().filter(|(_, write)| write.ends_game()) {
            self.game_ids.remove(&player);
            self.standings_are_stale = true;
            let me = self.db.profile(player).map(Into::into).unwrap_or_default();
            _ = self.arena.blocking_send((player, Command::Committed(me)));
        }
        Ok(())
    }

    fn give_up(&mut self, player: PlayerId) {
        // What was saved before still counts. If this fails too, the game returns, paused, at the next start.
        _ = Write::Abandon.apply(&self.db, player, &mut self.game_ids);
        self.game_ids.remove(&player);
        self.standings_are_stale = true;
        _ = self.arena.blocking_send((player, Command::Unsaved));
    }

    fn refresh_standings(&mut self) -> anyhow::Result<()> {
        self.standings_are_stale |= self.db.changed_elsewhere()?;
        if self.standings_are_stale {
            self.standings.send_replace(read_standings(&self.db)?);
            self.standings_are_stale = false;
        }
        Ok(())
    }
}

fn read_standings(db: &Db) -> anyhow::Result<Arc<[Place]>> {
    Ok(db.standings(STANDINGS_SHOWN)?.into_iter().map(Place::from).collect())
}

fn is_busy(error: &anyhow::Error) -> bool {
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    code == Some(rusqlite::ErrorCode::DatabaseBusy)
}
