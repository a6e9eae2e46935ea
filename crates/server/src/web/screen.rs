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
use super::visitor::Visitor;
use crate::db::PlayerId;
use crate::language::Sentence;
use crate::live::protocol::{Incoming, Me, Outgoing, Winner};
use crate::live::{Frame, Leaderboard, Spotlight};

const PLACES_SHOWN: usize = 10;
/// A screen has nothing to say but pings and pongs.
const FRAMES_PER_SECOND: u32 = 10;

struct Screen {
    server: Arc<Server>,
    socket: Socket,
    playing: usize,
    /// Those revealed, and how many are to come.
    winners: (Vec<Winner>, usize),
    leader: Option<(PlayerId, Option<String>)>,
    shown: Option<Frame>,
}

pub async fn connect(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, server, visitor, async |server, socket| {
        let mut screen =
            Screen { server, socket, playing: 0, winners: Default::default(), leader: None, shown: None };
        let Err(hangup) = screen.follow().await;
        screen.socket.close(hangup).await;
    })
}

impl Screen {
    async fn follow(&mut self) -> Result<Infallible, Hangup> {
        let hub = &self.server.hub;
        let (mut period, mut spotlight) = (hub.period.clone(), hub.spotlight.clone());
        let mut standings = hub.storage.leaderboard.clone();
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
                    let text = self.socket.interpret(heard).await?;
                    if !frames.spend(Instant::now()) {
                        return Err(Hangup::refused(close_code::POLICY, Sentence::new("limit-flood")));
                    }
                    if text.is_some_and(|text| Incoming::parse(&text) == Some(Incoming::Ping)) {
                        self.socket.send(&Outgoing::Pong).await?;
                    }
                }
            }
        }
    }

    async fn show(&mut self, entries_changed: bool) -> Result<(), Hangup> {
        let Spotlight { playing, leader } = self.server.hub.spotlight.borrow().clone();
        let leaderboard = self.server.hub.storage.leaderboard.borrow().clone();
        self.socket.note_activity();
        if entries_changed || playing != self.playing {
            self.playing = playing;
            self.socket
                .send(&Outgoing::Standings { standings: leaderboard.top(PLACES_SHOWN), playing })
                .await?;
            self.show_winners(&leaderboard).await?;
        }
        match leader {
            Some((player, frame)) => {
                self.name_leader(player, leaderboard.nickname(player).map(Into::into)).await?;
                self.show_game(frame).await
            }
            None if self.leader.take().is_some() => {
                self.socket.send(&Outgoing::NoLeader { none: true }).await
            }
            None => Ok(()),
        }
    }

    async fn show_winners(&mut self, leaderboard: &Leaderboard) -> Result<(), Hangup> {
        let now = (leaderboard.winners(), leaderboard.winners_to_come);
        if now == self.winners {
            return Ok(());
        }
        self.winners = now.clone();
        self.socket.send(&Outgoing::Winners { winners: now.0, to_come: now.1 }).await
    }

    async fn name_leader(&mut self, player: PlayerId, nickname: Option<String>) -> Result<(), Hangup> {
        let leader = Some((player, nickname.clone()));
        if leader == self.leader {
            return Ok(());
        }
        self.leader = leader;
        self.shown = None;
        self.socket.send(&Outgoing::Leader { nickname }).await
    }

    async fn show_game(&mut self, frame: Frame) -> Result<(), Hangup> {
        let changes = frame.changes_since(self.shown.as_ref());
        self.shown = Some(frame);
        if changes.is_empty() { Ok(()) } else { self.socket.send(&Outgoing::Game(changes)).await }
    }
}
