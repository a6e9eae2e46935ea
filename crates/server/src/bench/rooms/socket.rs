//! A player's socket. Unlike the game's, it counts its messages, and fails where that would connect again.

use std::net::SocketAddr;
use std::pin::pin;

use anyhow::{Context, Result, bail};
use downstack_net::{Clock, Code, Link, Visitor, random};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use super::pilot::SteadyPilot;
use super::player::Player;
use crate::bench::wire;

/// IPv4, and TCP with timestamps.
const SEGMENT_HEADERS: usize = 20 + 32;

/// Plays in the room with `code` from `arrival` on. It returns only if something goes wrong.
pub async fn visit(
    server: SocketAddr,
    code: Code,
    arrival: Instant,
    mut player: Player,
    clock: Clock,
) -> Result<()> {
    sleep_until(arrival).await;
    let mut socket = wire::connect(server, &code.to_string()).await?;
    let visitor = Visitor { handling: SteadyPilot::handling(), ..Visitor::default() };
    let mut link = Link::new(visitor, random().into(), true, clock.now());
    link.connect(clock.now());
    let mut alarm = pin!(sleep_until(arrival));
    loop {
        let now = clock.now();
        let due = link.advance_to(&mut player, now);
        if link.has_ended() || link.needs_socket() {
            bail!(player.parting().unwrap_or("the server fell silent".into()));
        }
        while let Some(frame) = link.take_frame() {
            // At worst, each is acknowledged by a segment with nothing else in it.
            player.count(now, |tally| tally.header_bytes += SEGMENT_HEADERS);
            socket.send(Message::Binary(frame)).await?;
        }
        alarm.as_mut().reset(Instant::now() + (due - clock.now()).to_duration());
        tokio::select! {
            biased;
            message = socket.next() => {
                let (frame, now) = (message.context("the server hung up")??.into_data(), clock.now());
                player.count(now, |tally| {
                    tally.payload_bytes += frame.len();
                    tally.header_bytes += SEGMENT_HEADERS + wire::header_bytes(frame.len());
                });
                link.receive(&frame, &mut player, now);
            }
            () = &mut alarm => {}
        }
    }
}
