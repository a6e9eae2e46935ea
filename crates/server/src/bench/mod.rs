//! A load test: simulated players against a temporary server, over real sockets on loopback.

mod child;
mod player;
mod report;
mod stacker;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{bail, ensure};
use indicatif::ProgressBar;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::web::stop_signal;
use child::ChildServer;
use report::{Report, Tally};
#[cfg(test)]
pub use stacker::Stacker;

/// Players arrive this far apart.
const ARRIVAL_GAP: Duration = Duration::from_millis(1);
/// From the last arrival until its countdown is over and measuring begins.
const WARM_UP: Duration = Duration::from_secs(4);

pub fn run(players: u32, seconds: u32, json: bool) -> anyhow::Result<()> {
    ensure!(players > 0 && seconds > 0, "--players and --seconds must be at least 1");
    let files = u64::from(players) + 64;
    let limit = rlimit::increase_nofile_limit(files)?;
    ensure!(limit >= files, "{players} players need {files} open files, not {limit}; raise `ulimit -n`");

    let mut server = ChildServer::start(players)?;
    // One thread, so that on two cores the server has the other.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut tally = runtime.block_on(async {
        let stop_signal = stop_signal()?;
        tokio::select! {
            tally = play(&server, players, seconds) => tally,
            () = stop_signal => bail!("interrupted"),
        }
    })?;
    tally.errors += u64::from(!server.is_running());

    let report = Report::new(players, seconds, &tally, server.peak_megabytes());
    let text = if json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

async fn play(server: &ChildServer, players: u32, seconds: u32) -> anyhow::Result<Tally> {
    let start = Instant::now();
    let measure_from = start + ARRIVAL_GAP * players + WARM_UP;
    let measured = measure_from..measure_from + Duration::from_secs(seconds.into());
    let mut tasks = JoinSet::new();
    for index in 0..players {
        tasks.spawn(player::play(server.address, start + ARRIVAL_GAP * index, measured.clone()));
    }

    let whole_seconds = (measured.end - start).as_secs();
    let progress = ProgressBar::new(whole_seconds);
    for second in 1..=whole_seconds {
        sleep_until(start + Duration::from_secs(second)).await;
        progress.inc(1);
    }
    progress.finish_and_clear();

    let mut total = Tally::default();
    while let Some(tally) = tasks.join_next().await {
        total.add(tally?);
    }
    Ok(total)
}
