//! What the players count, and what is made of it.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::Options;
use crate::bench::figures::{self, or_unknown, round};

#[derive(Default)]
pub struct Tally {
    /// Those in which a piece was placed.
    pub rooms: u32,
    /// The time of all games together, without countdowns, breaks and watching after a top-out.
    pub played: Duration,
    pub pieces: u64,
    pub rounds: u64,
    /// From the lock of each attack to its target's game taking it in.
    pub attack_delays: Vec<Duration>,
    /// Of all messages that players received.
    pub payload_bytes: usize,
    /// The most that WebSocket, TCP and IP can have added: no two messages are taken to share a segment.
    pub header_bytes: usize,
    /// Of the server, and of the players.
    pub cpu_shares: [Option<f64>; 2],
    /// Games that the server ended. These players are honest, so each is unfair.
    pub dismissals: u64,
    pub errors: u64,
}

#[derive(Serialize)]
pub struct Report {
    rooms: u32,
    players: u32,
    seconds: u32,
    rooms_playing: u32,
    in_play_percent: f64,
    pieces_per_player_s: f64,
    rounds: u64,
    attacks: usize,
    attack_p50_ms: f64,
    attack_p99_ms: f64,
    attack_max_ms: f64,
    payload_bytes_per_board_s: f64,
    wire_bytes_per_board_s: f64,
    peak_mb: Option<f64>,
    server_cpu_percent: Option<f64>,
    players_cpu_percent: Option<f64>,
    dismissals: u64,
    errors: u64,
}

impl Report {
    pub fn new(
        Options { rooms, players, seconds, .. }: Options,
        tally: &Tally,
        peak_mb: Option<f64>,
    ) -> Self {
        let [attack_p50_ms, attack_p99_ms, attack_max_ms] = figures::p50_p99_max(&tally.attack_delays);
        let [server_cpu_percent, players_cpu_percent] =
            tally.cpu_shares.map(|share| Some(round(share? * 100.0)));
        // Rates are of the time in play, so that boards at rest do not flatter them.
        let played = tally.played.as_secs_f64();
        let rate = |count: f64| if played > 0.0 { round(count / played) } else { 0.0 };
        let per_board = |bytes: usize| rate(bytes as f64 / f64::from(players - 1));
        Self {
            rooms,
            players,
            seconds,
            rooms_playing: tally.rooms,
            in_play_percent: round(100.0 * played / f64::from(rooms * players * seconds)),
            pieces_per_player_s: rate(tally.pieces as f64),
            rounds: tally.rounds,
            attacks: tally.attack_delays.len(),
            attack_p50_ms,
            attack_p99_ms,
            attack_max_ms,
            payload_bytes_per_board_s: per_board(tally.payload_bytes),
            wire_bytes_per_board_s: per_board(tally.payload_bytes + tally.header_bytes),
            peak_mb: peak_mb.map(round),
            server_cpu_percent,
            players_cpu_percent,
            dismissals: tally.dismissals,
            errors: tally.errors,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { rooms, players, seconds, rooms_playing, rounds, attacks, dismissals, errors, .. } = self;
        let (p50, p99, worst) = (self.attack_p50_ms, self.attack_p99_ms, self.attack_max_ms);
        let (pieces, in_play) = (self.pieces_per_player_s, self.in_play_percent);
        let (payload, wire) = (self.payload_bytes_per_board_s, self.wire_bytes_per_board_s);
        let [server, load] =
            [self.server_cpu_percent, self.players_cpu_percent].map(|cpu| or_unknown(cpu, "%"));
        writeln!(
            out,
            "{rooms} rooms of {players} for {seconds} s: {rooms_playing} played, {rounds} rounds won, {attacks} attacks"
        )?;
        writeln!(out, "lock to target     p50 {p50:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")?;
        writeln!(out, "pieces             {pieces:.2} a second each, in play {in_play:.0}% of the time")?;
        writeln!(
            out,
            "each board shown   {payload:.0} bytes a second, at most {wire:.0} with WebSocket and TCP/IP"
        )?;
        writeln!(out, "server memory      {} at most", or_unknown(self.peak_mb, " MB"))?;
        writeln!(out, "share of a core    server {server}, simulated players {load}")?;
        write!(out, "dismissals {dismissals}, errors {errors}")
    }
}
