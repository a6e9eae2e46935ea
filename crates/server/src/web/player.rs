//! A player's socket: carries requests to the arena, within limits, and its messages back.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocketUpgrade, close_code};
use axum::extract::{RawQuery, State};
use axum::response::IntoResponse;
use tokio::sync::mpsc;
use url::form_urlencoded;

use super::Server;
use super::allowance::Allowance;
use super::failure::Failure;
use super::identity::Identity;
use super::socket::{self, Hangup, Socket};
use super::visitor::Visitor;
use crate::db::PlayerId;
use crate::language::Sentence;
use crate::live::protocol::{Incoming, Outgoing, Refusal};
use crate::live::{Command, Deck, Page, PageId, Request, Start, Tab, fresh_seed};

/// A page that falls this many messages behind is dropped.
const OUTBOX: usize = 512;
/// Messages other than actions, which have a limit of their own so that fast play cannot block a pause.
const REQUESTS_PER_SECOND: u32 = 10;
/// Frames past the action limit by this much are no longer a player's, and end the connection.
const FLOOD_PER_SECOND: u32 = 250;
const MAX_TAB_NAME: usize = 32;
const WARNING_INTERVAL: Duration = Duration::from_secs(1);

static PAGES_OPENED: AtomicU64 = AtomicU64::new(0);

struct Connection {
    server: Arc<Server>,
    socket: Socket,
    player: PlayerId,
    page: PageId,
    actions: Allowance,
    requests: Allowance,
    frames: Allowance,
    next_warning: Instant,
}

pub async fn connect(
    State(server): State<Arc<Server>>,
    identity: Identity,
    visitor: Visitor,
    RawQuery(query): RawQuery,
    upgrade: WebSocketUpgrade,
) -> Result<impl IntoResponse, Failure> {
    let (player, tab) = (identity.player(&server).await?, tab_of(&query.unwrap_or_default()));
    let conversation = move |server, socket| attend(server, socket, player, tab);
    Ok((identity.set_cookie(), socket::accept(upgrade, server, visitor, conversation)))
}

fn tab_of(query: &str) -> Tab {
    let field = |wanted| form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == wanted);
    Tab {
        name: field("tab").map(|(_, name)| name.chars().take(MAX_TAB_NAME).collect()),
        idle: Duration::from_millis(
            field("idle_ms").and_then(|(_, millis)| millis.parse().ok()).unwrap_or(0),
        ),
    }
}

async fn attend(server: Arc<Server>, socket: Socket, player: PlayerId, tab: Tab) {
    let (rate, now) = (server.config.limits.actions_per_second, Instant::now());
    let mut connection = Connection {
        server,
        socket,
        player,
        page: PageId(PAGES_OPENED.fetch_add(1, Ordering::Relaxed)),
        actions: Allowance::per_second(rate, now),
        requests: Allowance::per_second(REQUESTS_PER_SECOND, now),
        frames: Allowance::per_second(rate.saturating_add(FLOOD_PER_SECOND), now),
        next_warning: now,
    };
    let Err(hangup) = connection.converse(tab).await;
    connection.server.hub.send(player, Command::Leave(connection.page)).await;
    connection.socket.close(hangup).await;
}

impl Connection {
    async fn converse(&mut self, tab: Tab) -> Result<Infallible, Hangup> {
        let mut period = self.server.hub.period.clone();
        period.mark_unchanged();
        self.greet().await?;
        let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
        self.server.hub.send(self.player, Command::Join(Box::new(Page::new(self.page, tab, outbox)))).await;

        let mut messages = Vec::new();
        loop {
            tokio::select! {
                biased;
                count = outgoing.recv_many(&mut messages, OUTBOX) => match count {
                    0 => return Err(Hangup::Done),
                    _ => {
                        self.socket.note_activity();
                        self.socket.send_all(messages.drain(..).map(Message::text)).await?;
                    }
                },
                heard = self.socket.listen() => {
                    if !self.frames.spend(Instant::now()) {
                        return Err(Hangup::refused(close_code::POLICY, Sentence::new("limit-flood")));
                    }
                    if let Some(text) = self.socket.interpret(heard).await? {
                        self.receive(&text).await?;
                    }
                }
                Ok(()) = period.changed() => self.greet().await?,
            }
        }
    }

    async fn greet(&mut self) -> Result<(), Hangup> {
        let me = self.server.hub.storage.me(self.player).await?;
        self.socket.greet(&self.server, me).await
    }

    async fn receive(&mut self, text: &str) -> Result<(), Hangup> {
        let now = Instant::now();
        let request = match Incoming::parse(text) {
            Some(Incoming::Action(step)) if self.actions.spend(now) => Request::Act(step),
            Some(Incoming::Action(_)) => {
                let rate = self.server.config.limits.actions_per_second;
                self.warn(Sentence::new("limit-actions").with("count", rate as usize), now).await?;
                Request::Skip
            }
            _ if !self.requests.spend(now) => {
                return self.warn(Sentence::new("limit-requests"), now).await;
            }
            None => return self.warn(Sentence::new("limit-not-understood"), now).await,
            Some(Incoming::Ping) => return self.socket.send(&Outgoing::Pong).await,
            Some(Incoming::Start) => return Ok(self.start().await?),
            Some(Incoming::Pause) => Request::Pause,
            Some(Incoming::Resume) => Request::Resume,
            Some(Incoming::Quit) => Request::Quit,
            Some(Incoming::Answer { choice }) => Request::Answer(choice),
        };
        self.server.hub.send(self.player, Command::Request(self.page, request)).await;
        Ok(())
    }

    async fn start(&mut self) -> anyhow::Result<()> {
        let player = self.player;
        let seen = self.server.hub.storage.read(move |db| db.seen_questions(player)).await?;
        let start = Start { seed: fresh_seed()?, deck: Deck::new(seen, fresh_seed()?) };
        self.server.hub.send(player, Command::Start(self.page, Box::new(start))).await;
        Ok(())
    }

    async fn warn(&mut self, sentence: Sentence, now: Instant) -> Result<(), Hangup> {
        if now < self.next_warning {
            return Ok(());
        }
        self.next_warning = now + WARNING_INTERVAL;
        self.socket.send(&Outgoing::refused(Refusal::Limit, sentence, None)).await
    }
}
