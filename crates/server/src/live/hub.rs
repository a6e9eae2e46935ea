//! Runs the arena on the real clock, as one task that everything else sends commands to.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use jiff::Timestamp;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{self, MissedTickBehavior};

use super::arena::{Arena, Command, Spotlight};
use super::clock::Clock;
use super::deck::Deck;
use super::fresh_seed;
use super::probe::Probe;
use super::schedule::Period;
use super::storage::{Setup, Storage};
use crate::config::Config;
use crate::db::{Db, PlayerId};
use crate::{folder, log};

/// How often lag is measured, the wall clock read and the projector fed.
const BEAT: Duration = Duration::from_millis(50);
/// A socket that finds this many commands waiting stops reading until there is room.
const QUEUE: usize = 4096;
/// After a stall this long, players have lost their rhythm and their waiting actions are blind ones.
const LONG_STALL: Duration = Duration::from_millis(1_500);

/// A handle on the running games.
pub struct Hub {
    commands: mpsc::Sender<(PlayerId, Command)>,
    stop: mpsc::Sender<oneshot::Sender<()>>,
    pub storage: Storage,
    pub period: watch::Receiver<Period>,
    pub spotlight: watch::Receiver<Spotlight>,
}

struct Runner {
    config: Arc<Config>,
    arena: Arena,
    clock: Clock,
    probe: Probe,
    storage: Storage,
    period: watch::Sender<Period>,
    spotlight: watch::Sender<Spotlight>,
}

impl Hub {
    /// Restores the games that were running, and starts the storage thread and the arena's task.
    pub fn start(config: Arc<Config>, db: Db, data: &Path) -> anyhow::Result<Self> {
        db.limit_to(config.entry.attendees.as_ref()).context("could not apply the attendee list")?;
        let period = Period::at(Timestamp::now(), &config);
        let mut arena = Arena::new(config.clone(), period);
        let running = db.running_games().context("could not read the running games")?;
        for saved in &running {
            let deck = Deck::new(db.seen_questions(saved.player)?, fresh_seed()?);
            arena.restore(saved, deck, Instant::now());
        }
        arena.enter_period(period, Instant::now());

        let (commands, inbox) = mpsc::channel(QUEUE);
        let (stop, stopping) = mpsc::channel(1);
        let game_ids = running.iter().map(|saved| (saved.player, saved.id)).collect();
        let storage = Storage::start(Setup {
            db,
            game_ids,
            arena: commands.clone(),
            min_lines: config.entry.min_lines,
            unsaved_flag: folder::unsaved_flag(data)?,
        })?;
        let (period_sender, period) = watch::channel(period);
        let (spotlight_sender, spotlight) = watch::channel(Spotlight::default());
        let runner = Runner {
            config,
            arena,
            clock: Clock::new(Instant::now()),
            probe: Probe::start(commands.clone(), BEAT).context("could not open a loopback socket")?,
            storage: storage.clone(),
            period: period_sender,
            spotlight: spotlight_sender,
        };
        tokio::spawn(runner.run(inbox, stopping));
        Ok(Self { commands, stop, storage, period, spotlight })
    }

    pub async fn send(&self, player: PlayerId, command: Command) {
        // This fails only while the server is stopping.
        _ = self.commands.send((player, command)).await;
    }

    /// Stops the games, and returns when they are all on disk.
    pub async fn stop(&self) -> anyhow::Result<()> {
        let (done, stopped) = oneshot::channel();
        self.stop.send(done).await?;
        stopped.await?;
        if !self.storage.flush().await? {
            log::warn("Some scores are not saved. Free some space, or stop the server again to lose them.");
        }
        while !self.storage.flush().await? {
            time::sleep(Duration::from_secs(1)).await;
        }
        Ok(())
    }

    /// Returns if the arena's task or the storage thread has died, without which there is no contest.
    pub async fn failed(&self) {
        tokio::select! {
            () = self.commands.closed() => {}
            () = self.storage.failed() => {}
        }
    }
}

impl Runner {
    async fn run(
        mut self,
        mut inbox: mpsc::Receiver<(PlayerId, Command)>,
        mut stopping: mpsc::Receiver<oneshot::Sender<()>>,
    ) {
        let mut beats = time::interval(BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut commands = Vec::new();
        loop {
            let next_timer =
                self.arena.next_timer().map_or_else(|| Instant::now() + BEAT, |due| self.clock.real(due));
            tokio::select! {
                _ = inbox.recv_many(&mut commands, QUEUE) => {
                    let now = self.now();
                    for (player, command) in commands.drain(..) {
                        self.arena.handle(player, command, now);
                    }
                }
                () = time::sleep_until(next_timer.into()) => {
                    let now = self.now();
                    self.arena.run_timers(now);
                }
                due = beats.tick() => self.beat(due.elapsed()),
                Some(done) = stopping.recv() => {
                    let now = self.now();
                    self.arena.save_all(now);
                    self.storage.write(self.arena.take_writes());
                    _ = done.send(());
                    return;
                }
            }
        }
    }

    fn now(&mut self) -> Instant {
        let (now, stall) = self.clock.read(Instant::now());
        if stall >= LONG_STALL {
            self.arena.recover_from_stall(now);
        }
        now
    }

    fn beat(&mut self, lateness: Duration) {
        let now = self.now();
        let period = Period::at(Timestamp::now(), &self.config);
        if period != *self.period.borrow() {
            self.arena.enter_period(period, now);
            self.period.send_replace(period);
        }
        let lag = lateness.max(self.probe.lag()).max(self.storage.lag());
        self.arena.beat(lag, self.storage.is_disk_failing(), now);

        let leaderboard = self.storage.leaderboard.borrow().clone();
        let spotlight = self.arena.spotlight(|player| leaderboard.is_hidden(player), now);
        if spotlight != *self.spotlight.borrow() {
            self.spotlight.send_replace(spotlight);
        }
        self.storage.write(self.arena.take_writes());
    }
}
