//! What the players count, and what is made of it.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::figures::{self, round};

#[derive(Default)]
pub struct Tally {
    /// From sending each action to reading the update that answers it.
    pub latencies: Vec<Duration>,
    /// Both ways, with WebSocket framing.
    pub bytes: u64,
    pub games: u64,
    pub questions: u64,
    pub refused: u64,
    pub errors: u64,
}

#[derive(Serialize)]
pub struct Report {
    players: u32,
    seconds: u32,
    actions_per_player_s: f64,
    p50_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    bytes_per_player_s: f64,
    peak_mb: Option<f64>,
    games: u64,
    questions: u64,
    refused: u64,
    errors: u64,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.latencies.extend(other.latencies);
        self.bytes += other.bytes;
        self.games += other.games;
        self.questions += other.questions;
        self.refused += other.refused;
        self.errors += other.errors;
    }
}

impl Report {
    pub fn new(players: u32, seconds: u32, tally: &Tally, peak_mb: Option<f64>) -> Self {
        let [p50_ms, p99_ms, max_ms] = figures::p50_p99_max(&tally.latencies);
        let per_player_second = |count| round(count as f64 / f64::from(players) / f64::from(seconds));
        Self {
            players,
            seconds,
            actions_per_player_s: per_player_second(tally.latencies.len() as u64),
            p50_ms,
            p99_ms,
            max_ms,
            bytes_per_player_s: per_player_second(tally.bytes),
            peak_mb: peak_mb.map(round),
            games: tally.games,
            questions: tally.questions,
            refused: tally.refused,
            errors: tally.errors,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { players, seconds, p50_ms, p99_ms, max_ms, games, questions, refused, errors, .. } = self;
        let memory = figures::or_unknown(self.peak_mb, " MB");
        writeln!(out, "{players} players for {seconds} s: {games} games, {questions} questions")?;
        writeln!(out, "action to update   p50 {p50_ms:.1} ms, p99 {p99_ms:.1} ms, worst {max_ms:.1} ms")?;
        writeln!(out, "actions            {:.1} a second each", self.actions_per_player_s)?;
        writeln!(out, "traffic            {:.0} bytes a second each", self.bytes_per_player_s)?;
        writeln!(out, "server memory      {memory} at most")?;
        write!(out, "refused {refused}, errors {errors}")
    }
}
