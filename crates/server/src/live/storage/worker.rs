//! The storage thread: commits what the arena reports, and keeps the leaderboard.

use std::fs::File;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::{oneshot, watch};

use super::backlog::Backlog;
use super::{Job, Setup, SharedStatus, ToArena, Writes};
use crate::db::{self, Db, PlayerId};
use crate::live::arena::Command;
use crate::live::leaderboard::Leaderboard;
use crate::live::protocol::Me;
use crate::live::writes::{GameIds, Write};
use crate::log;

/// How often, at most, the leaderboard is read, traces are cleared and a failing disk is tried again.
const UPKEEP_INTERVAL: Duration = Duration::from_millis(500);
/// In a huge contest upkeep comes more seldom, so that it takes about a fifth of the time at most.
const REST_PER_UPKEEP: u32 = 4;
const LONGEST_REST: Duration = Duration::from_secs(3);

pub struct Worker {
    pub db: Db,
    game_ids: GameIds,
    arena: ToArena,
    min_lines: u32,
    unsaved_flag: File,
    status: SharedStatus,
    pending: Writes,
    /// Present while the disk fails.
    backlog: Option<Backlog>,
    leaderboard: watch::Sender<Arc<Leaderboard>>,
    leaderboard_is_stale: bool,
    traces: Traces,
    awaiting_scrub: Vec<oneshot::Sender<()>>,
}

/// Where deleted registrations may still be read.
#[derive(PartialEq)]
enum Traces {
    InTable,
    InLog,
    Nowhere,
}

impl Worker {
    pub(super) fn new(
        setup: Setup,
        leaderboard: watch::Sender<Arc<Leaderboard>>,
        status: SharedStatus,
    ) -> Self {
        let Setup { db, game_ids, arena, min_lines, unsaved_flag } = setup;
        Self {
            db,
            game_ids,
            arena,
            min_lines,
            unsaved_flag,
            status,
            pending: Vec::new(),
            backlog: None,
            leaderboard,
            leaderboard_is_stale: false,
            // The last run may have been killed between a withdrawal and its scrub.
            traces: Traces::InTable,
            awaiting_scrub: Vec::new(),
        }
    }

    pub(super) fn run(mut self, inbox: &Receiver<Job>) {
        let mut upkeep_due = Instant::now();
        loop {
            let first = match inbox.recv_timeout(upkeep_due - Instant::now()) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            self.status.lock().busy_since = Some(Instant::now());
            // All that queued up during the last commit shares the next, so a slow disk makes batches larger.
            let jobs: Vec<_> = iter::chain(first, inbox.try_iter()).collect();
            for job in jobs {
                match job {
                    Job::Write(writes) => self.pending.extend(writes),
                    Job::Call(call) => call(&mut self),
                }
            }
            self.commit_pending();
            let now = Instant::now();
            if upkeep_due <= now {
                self.keep_up();
                upkeep_due =
                    Instant::now() + (now.elapsed() * REST_PER_UPKEEP).clamp(UPKEEP_INTERVAL, LONGEST_REST);
            }
            self.status.lock().busy_since = None;
        }
    }

    pub fn me(&self, player: PlayerId) -> Result<Me> {
        let (profile, leaderboard) = (self.db.profile(player)?, self.leaderboard.borrow());
        let may_enter = profile.nickname.is_some() || profile.most_lines >= self.min_lines;
        let best_that_counts = profile.best.filter(|_| may_enter && profile.left_out.is_none());
        Ok(Me {
            best: profile.best.map(|best| best.score()),
            games: profile.games,
            ticket: profile.ticket,
            has_email: profile.has_email,
            may_enter,
            place: best_that_counts.map(|best| leaderboard.place(player, best)),
            left_out: profile.left_out,
            prize: leaderboard.prize(player),
            last: self.backlog.as_ref().and_then(|backlog| backlog.last_game(player)).or(profile.last),
            nickname: profile.nickname,
        })
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.leaderboard_is_stale = true;
        change(&self.db).inspect_err(|error| {
            if db::is_disk_trouble(error) {
                self.note_disk_trouble(error);
            }
        })
    }

    pub fn scrub_soon(&mut self, done: oneshot::Sender<()>) {
        self.traces = Traces::InTable;
        self.awaiting_scrub.push(done);
    }

    /// Returns whether everything is on disk.
    pub fn flush(&mut self) -> bool {
        self.commit_pending();
        self.retry_backlog();
        self.backlog.as_ref().is_none_or(|backlog| backlog.writes.is_empty())
    }

    fn keep_up(&mut self) {
        self.retry_backlog();
        if let Err(error) = self.refresh_leaderboard() {
            log::warn(format_args!("could not read the standings: {error:#}"));
        }
        match self.scrub() {
            Err(error) if db::is_disk_trouble(&error) => self.note_disk_trouble(&error),
            Err(error) => log::warn(format_args!("could not clear the traces of a withdrawal: {error:#}")),
            Ok(()) => {}
        }
    }

    fn commit_pending(&mut self) {
        let writes = mem::take(&mut self.pending);
        let ended: Vec<_> =
            writes.iter().filter(|(_, write)| write.ends_game()).map(|&(player, _)| player).collect();
        self.commit(writes);
        for player in ended {
            self.tell_arena(player, Command::Kept);
        }
    }

    /// Each write ends up on disk or in the backlog, or else its game is given up.
    fn commit(&mut self, writes: Writes) {
        if writes.is_empty() || (self.backlog.is_none() && self.try_commit(&writes).is_ok()) {
            return;
        }
        // One game's trouble must not cost the others their saves.
        for write in writes {
            if self.backlog.is_none() {
                match self.try_commit(std::slice::from_ref(&write)) {
                    Ok(()) => {}
                    Err(error) if db::is_disk_trouble(&error) => self.note_disk_trouble(&error),
                    Err(error) => self.give_up(write.0, &error),
                }
            }
            if let Some(backlog) = &mut self.backlog {
                backlog.push(write.0, write.1);
            }
        }
    }

    fn try_commit(&mut self, writes: &[(PlayerId, Write)]) -> Result<()> {
        loop {
            // A copy, since the ids of games whose start is rolled back will be given out again.
            let mut game_ids = self.game_ids.clone();
            let apply_all = |db: &Db| {
                writes.iter().try_for_each(|(player, write)| write.apply(db, *player, &mut game_ids))
            };
            match self.db.batch(apply_all) {
                Ok(()) => {
                    self.game_ids = game_ids;
                    self.leaderboard_is_stale |= writes.iter().any(|(_, write)| write.ends_game());
                    return Ok(());
                }
                // An organiser's command can hold the database for longer than SQLite waits. That is lag, not failure.
                Err(error) if db::is_busy(&error) => thread::sleep(Duration::from_millis(50)),
                Err(error) => return Err(error),
            }
        }
    }

    fn note_disk_trouble(&mut self, error: &anyhow::Error) {
        if self.backlog.is_none() {
            log::warn(format_args!(
                "The disk refuses writes ({error:#}). Free some space. Scores are kept in memory until then, \
                 and new games wait."
            ));
            self.backlog = Some(Backlog::default());
            self.status.lock().is_disk_failing = true;
            _ = self.unsaved_flag.lock();
        }
    }

    fn retry_backlog(&mut self) {
        let Some(backlog) = self.backlog.take() else { return };
        let outcome = self.db.trial_write().and_then(|()| self.try_commit(&backlog.writes));
        match outcome {
            Ok(()) => {}
            Err(error) if db::is_disk_trouble(&error) => {
                self.backlog = Some(backlog);
                return;
            }
            Err(_) => self.commit(backlog.writes),
        }
        if self.backlog.is_none() {
            log::warn("The disk takes writes again, and every score is saved.");
            _ = self.unsaved_flag.unlock();
            self.status.lock().is_disk_failing = false;
        }
    }

    fn give_up(&mut self, player: PlayerId, error: &anyhow::Error) {
        log::warn(format_args!("a game could not be saved, and has been ended: {error:#}"));
        // What was saved before still counts. If this fails too, the game returns, paused, at the next start.
        _ = Write::Abandon.apply(&self.db, player, &mut self.game_ids);
        self.game_ids.remove(&player);
        self.leaderboard_is_stale = true;
        self.tell_arena(player, Command::Lost);
    }

    fn tell_arena(&self, player: PlayerId, command: fn(Box<Me>) -> Command) {
        _ = self.arena.blocking_send((player, command(Box::new(self.me(player).unwrap_or_default()))));
    }

    fn refresh_leaderboard(&mut self) -> Result<()> {
        self.leaderboard_is_stale |=
            self.db.changed_elsewhere()? || self.leaderboard.borrow().winners_to_come > 0;
        if self.leaderboard_is_stale {
            self.leaderboard.send_replace(Arc::new(Leaderboard::read(&self.db, Timestamp::now())?));
            self.leaderboard_is_stale = false;
        }
        Ok(())
    }

    fn scrub(&mut self) -> Result<()> {
        self.awaiting_scrub.retain(|waiter| !waiter.is_closed());
        if self.traces == Traces::InTable && self.backlog.is_none() {
            self.db.rewrite_registrations()?;
            self.traces = Traces::InLog;
        }
        // Games must not wait for an organiser's command that is reading, so this is tried again instead.
        if self.traces == Traces::InLog && self.db.empty_log(Duration::ZERO)? {
            self.traces = Traces::Nowhere;
            self.awaiting_scrub.drain(..).for_each(|waiter| _ = waiter.send(()));
        }
        Ok(())
    }
}
