//! The projector's socket. It follows the latest of everything, so a slow screen skips and delays nobody.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::response::Response;

use super::Server;
use super::allowance::Allowance;
use super::socket::{self, Hangup, Socket};
use crate::db::PlayerId;
use crate::live::protocol::{Me, Outgoing};
use crate::live::{Frame, Spotlight};

const PLACES_SHOWN: usize = 10;
/// A screen has nothing to say but pongs.
const FRAMES_PER_SECOND: u32 = 10;

struct Screen {
    server: Arc<Server>,
    socket: Socket,
    playing: usize,
    leader: Option<(PlayerId, Option<String>)>,
    shown: Option<Frame>,
}

pub async fn connect(State(server): State<Arc<Server>>, upgrade: WebSocketUpgrade) -> Response {
    socket::accept(upgrade, server, async |server, socket| {
        let mut screen = Screen { server, socket, playing: 0, leader: None, shown: None };
        let Err(hangup) = screen.follow().await;
        screen.socket.close(hangup).await;
    })
}

impl Screen {
    async fn follow(&mut self) -> Result<Infallible, Hangup> {
        let hub = &self.server.hub;
        let (mut period, mut spotlight) = (hub.period.clone(), hub.spotlight.clone());
        let mut standings = hub.storage.standings.clone();
        let mut frames = Allowance::per_second(FRAMES_PER_SECOND, Instant::now());
        period.mark_unchanged();
        standings.mark_changed();
        self.socket.greet(&self.server, Me::default()).await?;
        self.socket.send(&Outgoing::NoLeader { none: true }).await?;
        loop {
            tokio::select! {
                Ok(()) = standings.changed() => self.show(true).await?,
                Ok(()) = spotlight.changed() => self.show(false).await?,
                Ok(()) = period.changed() => self.socket.greet(&self.server, Me::default()).await?,
                heard = self.socket.listen() => {
                    self.socket.interpret(heard).await?;
                    if !frames.spend(Instant::now()) {
                        return Err(Hangup::refused(close_code::POLICY, "Far too many messages."));
                    }
                }
            }
        }
    }

    async fn show(&mut self, entries_changed: bool) -> Result<(), Hangup> {
        let Spotlight { playing, leader } = self.server.hub.spotlight.borrow().clone();
        if entries_changed || playing != self.playing {
            self.playing = playing;
            let standings =
                self.server.hub.storage.standings.borrow().iter().take(PLACES_SHOWN).cloned().collect();
            self.socket.send(&Outgoing::Standings { standings, playing }).await?;
        }
        match leader {
            Some((player, frame)) => {
                // The organiser may just have hidden the leader's name.
                if entries_changed || self.leader.as_ref().is_none_or(|(leader, _)| *leader != player) {
                    self.name_leader(player).await?;
                }
                self.show_game(frame).await
            }
            None if self.leader.take().is_some() => {
                self.socket.send(&Outgoing::NoLeader { none: true }).await
            }
            None => Ok(()),
        }
    }

    async fn name_leader(&mut self, player: PlayerId) -> Result<(), Hangup> {
        let nickname = self.server.hub.storage.read(move |db| db.public_name(player)).await?;
        let leader = Some((player, nickname.clone()));
        if leader == self.leader {
            return Ok(());
        }
        (self.leader, self.shown) = (leader, None);
        self.socket.send(&Outgoing::Leader { nickname }).await
    }

    async fn show_game(&mut self, frame: Frame) -> Result<(), Hangup> {
        let changes = frame.changes_since(self.shown.as_ref());
        self.shown = Some(frame);
        if changes.is_empty() { Ok(()) } else { self.socket.send(&Outgoing::Game(changes)).await }
    }
}
