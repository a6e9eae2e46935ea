//! One simulated player: starts games, acts five times a second and answers questions.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use super::report::Tally;
use super::stacker::{Stacker, Update};
use super::wire::{self, Socket};

const ACTION_INTERVAL: Duration = Duration::from_millis(200);
/// An action still unanswered this long after the end is an error.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[serde(tag = "t", rename_all = "kebab-case")]
enum Received {
    Hello,
    G(Update),
    Phase { phase: String, reason: Option<String> },
    Verdict,
    Refused { retry_ms: Option<u64> },
}

struct Player<'a> {
    socket: Socket,
    measured: Range<Instant>,
    tally: &'a mut Tally,
    stacker: Stacker,
    start_at: Option<Instant>,
    is_playing: bool,
    answered: u64,
    /// When each action that awaits its update was sent.
    unanswered: VecDeque<Instant>,
}

pub async fn play(server: SocketAddr, arrival: Instant, measured: Range<Instant>) -> Tally {
    sleep_until(arrival).await;
    let mut tally = Tally::default();
    let outcome =
        timeout_at(measured.end + PATIENCE, connect_and_play(server, arrival, measured, &mut tally));
    if let Err(error) = outcome.await.context("an action was never answered").flatten() {
        eprintln!("a player failed: {error:#}");
        tally.errors += 1;
    }
    tally
}

async fn connect_and_play(
    server: SocketAddr,
    arrival: Instant,
    measured: Range<Instant>,
    tally: &mut Tally,
) -> Result<()> {
    let mut player = Player {
        socket: wire::connect(server, "ws").await?,
        measured,
        tally,
        stacker: Stacker::default(),
        start_at: None,
        is_playing: false,
        answered: 0,
        unanswered: VecDeque::new(),
    };
    let mut turns = interval_at(arrival, ACTION_INTERVAL);
    turns.set_missed_tick_behavior(MissedTickBehavior::Skip);
    while Instant::now() < player.measured.end || !player.unanswered.is_empty() {
        tokio::select! {
            biased;
            frame = player.socket.next() => player.receive(frame.context("the server hung up")??).await?,
            _ = turns.tick() => player.take_turn().await?,
        }
    }
    Ok(())
}

impl Player<'_> {
    async fn take_turn(&mut self) -> Result<()> {
        let now = Instant::now();
        if self.start_at.take_if(|at| *at <= now).is_some() {
            self.tally.games += 1;
            self.send(r#"{"t":"start"}"#).await?;
        } else if self.is_playing && now < self.measured.end {
            // A player who waited for a slow server would lighten its load, and so flatter it.
            let action = if self.unanswered.is_empty() { self.stacker.next_action() } else { "d" };
            self.unanswered.push_back(now);
            self.send(action).await?;
        }
        Ok(())
    }

    async fn receive(&mut self, frame: Message) -> Result<()> {
        let now = Instant::now();
        self.count_bytes(frame.len() + wire::header_bytes(frame.len()));
        let Message::Text(text) = frame else { return Ok(()) };
        match serde_json::from_str(&text)? {
            Received::Hello => self.start_at = Some(now),
            Received::G(update) => self.see(&update, now)?,
            Received::Phase { phase, reason } => self.enter_phase(&phase, reason.as_deref(), now).await?,
            Received::Verdict => self.tally.questions += 1,
            Received::Refused { retry_ms } => {
                self.tally.refused += 1;
                self.tally.games = self.tally.games.saturating_sub(1);
                self.start_at = retry_ms.map(|millis| now + Duration::from_millis(millis));
            }
        }
        Ok(())
    }

    fn see(&mut self, update: &Update, now: Instant) -> Result<()> {
        self.stacker.see(update);
        while update.actions_received.is_some_and(|received| self.answered < received) {
            let sent =
                self.unanswered.pop_front().context("the server answered an action that was not sent")?;
            self.answered += 1;
            if self.measured.contains(&sent) {
                self.tally.latencies.push(now - sent);
            }
        }
        Ok(())
    }

    async fn enter_phase(&mut self, phase: &str, reason: Option<&str>, now: Instant) -> Result<()> {
        self.is_playing = phase == "playing";
        match (phase, reason) {
            ("question", _) => self.send(r#"{"t":"answer","choice":0}"#).await?,
            ("over", Some("time" | "top-out")) => self.start_at = Some(now),
            ("over" | "paused", _) => bail!("the game stopped: {}", reason.unwrap_or(phase)),
            _ => {}
        }
        Ok(())
    }

    async fn send(&mut self, text: &'static str) -> Result<()> {
        // Two bytes of header and four of mask.
        self.count_bytes(text.len() + 6);
        Ok(self.socket.send(Message::text(text)).await?)
    }

    fn count_bytes(&mut self, bytes: usize) {
        if self.measured.contains(&Instant::now()) {
            self.tally.bytes += bytes as u64;
        }
    }
}
