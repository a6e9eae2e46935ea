//! A load test: simulated players against a temporary server, over real sockets on loopback.

mod child;
mod figures;
mod harness;
mod player;
mod report;
pub mod rooms;
mod stacker;

use std::time::Duration;

use anyhow::ensure;
use tokio::task::JoinSet;
use tokio::time::Instant;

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
    harness::allow_sockets(players)?;
    let mut server = ChildServer::contest(players)?;
    let mut tally = harness::run(play(&server, players, seconds))?;
    tally.errors += u64::from(!server.is_running());

    harness::print(&Report::new(players, seconds, &tally, server.peak_megabytes()), json)
}

async fn play(server: &ChildServer, players: u32, seconds: u32) -> anyhow::Result<Tally> {
    let start = Instant::now();
    let measure_from = start + ARRIVAL_GAP * players + WARM_UP;
    let measured = measure_from..measure_from + Duration::from_secs(seconds.into());
    let mut tasks = JoinSet::new();
    for index in 0..players {
        tasks.spawn(player::play(server.address, start + ARRIVAL_GAP * index, measured.clone()));
    }

    harness::show_progress(start..measured.end).await;

    let mut total = Tally::default();
    while let Some(tally) = tasks.join_next().await {
        total.add(tally?);
    }
    Ok(total)
}
