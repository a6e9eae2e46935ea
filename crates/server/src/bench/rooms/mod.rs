//! A load test of rooms: battles between simulated players, on a temporary server.

mod cpu;
mod pilot;
mod player;
mod report;
mod socket;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use downstack_core::Micros;
use downstack_net::{Clock, Code, limits, random};
use tokio::task::JoinSet;
use tokio::time::Instant;

use self::player::{Player, Table};
use self::report::{Report, Tally};
use super::child::ChildServer;
use super::{ARRIVAL_GAP, harness};

/// Rooms open over at least this long. Otherwise a few would tick and report all in the same millisecond.
const SHORTEST_OPENING: Duration = Duration::from_millis(100);
/// From the end of the last countdown until measuring begins.
const WARM_UP: Duration = Duration::from_secs(1);

#[derive(Args, Clone, Copy)]
#[group(id = "rooms-bench")]
pub struct Options {
    /// How many rooms play at once
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u32).range(1..=10_000))]
    rooms: u32,
    /// How many play in each room
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(2..=8))]
    players: u32,
    /// How long to measure
    #[arg(long, value_name = "S", default_value_t = 20, value_parser = value_parser!(u32).range(1..=3_600))]
    seconds: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<()> {
    harness::allow_sockets(options.rooms * options.players)?;
    let mut server = ChildServer::rooms(options.rooms)?;
    let mut tally = harness::run(play(&server, options))?;
    tally.errors += u64::from(!server.is_running());
    harness::print(&Report::new(options, &tally, server.peak_megabytes()), options.json)
}

async fn play(server: &ChildServer, Options { rooms, players, seconds, .. }: Options) -> Result<Tally> {
    let opening = (ARRIVAL_GAP * rooms * players).max(SHORTEST_OPENING);
    let lead = opening + limits::COUNTDOWN.to_duration() + WARM_UP;
    let length = Micros::from_secs(seconds.into());
    // All share one clock, on which measuring begins at zero.
    let (start, clock) = (Instant::now(), Clock::at(Micros::ZERO - Micros::from_duration(lead)));
    let measured = start + lead..start + lead + length.to_duration();

    let tally = Rc::new(RefCell::new(Tally::default()));
    let mut tasks = JoinSet::new();
    for room in 0..rooms {
        let table = Rc::new(Table::new(players as usize, Micros::ZERO..length, Rc::clone(&tally)));
        let (code, arrival) = (Code::from_bits(random()), start + opening * room / rooms);
        for _ in 0..players {
            tasks.spawn_local(socket::visit(
                server.address,
                code,
                arrival,
                Player::new(Rc::clone(&table)),
                clock,
            ));
        }
    }
    let (shares, ()) = tokio::join!(
        cpu::shares([server.id(), std::process::id()], measured.clone()),
        harness::show_progress(start..measured.end)
    );
    while let Some(outcome) = tasks.try_join_next() {
        if let Err(error) = outcome? {
            eprintln!("a player failed: {error:#}");
            tally.borrow_mut().errors += 1;
        }
    }
    Ok(Tally { cpu_shares: shares, ..tally.take() })
}
