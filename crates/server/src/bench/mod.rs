//! A load test: simulated players against a temporary server, over real sockets on loopback.

mod child;
mod figures;
mod harness;
mod player;
mod report;
pub mod rooms;
mod stacker;
mod wire;

use std::time::Duration;

use clap::{Args, value_parser};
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

#[derive(Args, Clone, Copy)]
pub struct Options {
    /// How many play at once
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=100_000))]
    players: u32,
    /// How long to measure
    #[arg(long, value_name = "S", default_value_t = 20, value_parser = value_parser!(u32).range(1..=3_600))]
    seconds: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Options { players, seconds, json }: Options) -> anyhow::Result<()> {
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
