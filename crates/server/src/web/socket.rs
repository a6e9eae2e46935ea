//! A WebSocket that cannot grow, stall or linger, and the greeting that every one begins with.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use futures_util::future::OptionFuture;
use jiff::Timestamp;
use tokio::time::{self, Instant, Interval, MissedTickBehavior, timeout};
use tokio_tungstenite::tungstenite;

use super::Server;
use super::crowd::Pass;
use super::visitor::Visitor;
use crate::config::DEFAULT_CONSENT;
use crate::language::Sentence;
use crate::live::Period;
use crate::live::protocol::{Hello, Me, Millis, Outgoing, Refusal};
use crate::log;

const MAX_MESSAGE_BYTES: usize = 256;
/// The default is 128 KiB, which for a hall full of sockets would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 512;
const WRITE_BUFFER_BYTES: usize = 4096;
const SEND_TIME: Duration = Duration::from_secs(5);
/// A quiet peer is pinged this often, and dropped once it has let [`SILENT_CHECKS`] whole intervals pass.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);
const SILENT_CHECKS: u32 = 4;
const RETRY_WHEN_FULL: Duration = Duration::from_secs(5);
/// When the server is full, a socket that has had no game and no request for this long makes way for a new one.
pub const SHORTEST_IDLE: Duration = Duration::from_secs(10);

pub struct Socket {
    inner: WebSocket,
    /// `None` only for a socket that is being refused.
    pass: Option<Pass>,
    visitor: Visitor,
    checks: Interval,
    silent_checks: u32,
}

/// Why a conversation is over.
pub enum Hangup {
    /// The peer has left, or is no longer worth waiting for.
    Gone,
    /// The server has nothing more to say.
    Done,
    /// The peer is past a limit, and is told which.
    Refused { code: u16, sentence: Sentence, retry: Option<Duration> },
}

/// Something that [`Socket::listen`] noticed.
pub enum Heard {
    Frame(Option<Result<Message, axum::Error>>),
    TimeToCheck,
    Evicted,
}

/// Accepts a socket, and holds `conversation` on it if there is room for one more.
pub fn accept<Talk>(
    upgrade: WebSocketUpgrade,
    server: Arc<Server>,
    visitor: Visitor,
    conversation: impl FnOnce(Arc<Server>, Socket) -> Talk + Send + 'static,
) -> Response
where
    Talk: Future<Output = ()> + Send,
{
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_write_buffer_size(64 * WRITE_BUFFER_BYTES);
    upgrade.on_upgrade(async move |inner| {
        let mut checks = time::interval_at(Instant::now() + CHECK_INTERVAL, CHECK_INTERVAL);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let pass = server.sockets.admit(Instant::now().into_std());
        let socket = Socket { inner, pass, visitor, checks, silent_checks: 0 };
        // A page cannot read why an upgrade failed, so the refusal goes over the socket.
        match socket.pass {
            Some(_) => conversation(server, socket).await,
            None => socket.close(Hangup::full()).await,
        }
    })
}

impl Socket {
    /// Waits, and is safe to cancel. Pass the outcome to [`interpret`](Self::interpret), which is not.
    pub async fn listen(&mut self) -> Heard {
        tokio::select! {
            frame = self.inner.recv() => Heard::Frame(frame),
            _ = self.checks.tick() => Heard::TimeToCheck,
            Some(()) = OptionFuture::from(self.pass.as_ref().map(Pass::evicted)) => Heard::Evicted,
        }
    }

    /// Keeps the socket from being the one that makes way.
    pub fn note_activity(&self) {
        self.pass.iter().for_each(|pass| pass.note_activity(Instant::now().into_std()));
    }

    /// Returns a message's text, or `None` for what only keeps the socket alive.
    pub async fn interpret(&mut self, heard: Heard) -> Result<Option<Utf8Bytes>, Hangup> {
        let frame = match heard {
            Heard::Frame(frame) => frame,
            Heard::TimeToCheck => return self.check_on_peer().await.map(|()| None),
            Heard::Evicted => return Err(Hangup::full()),
        };
        self.silent_checks = 0;
        match frame {
            Some(Ok(Message::Text(text))) => Ok(Some(text)),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Binary(_))) => {
                Err(Hangup::refused(close_code::UNSUPPORTED, Sentence::new("limit-binary")))
            }
            Some(Ok(Message::Close(_))) => Err(Hangup::Done),
            Some(Err(error)) => match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Err(Hangup::refused(
                    close_code::SIZE,
                    Sentence::new("limit-size").with("count", MAX_MESSAGE_BYTES),
                )),
                _ => Err(Hangup::Gone),
            },
            None => Err(Hangup::Gone),
        }
    }

    pub async fn send(&mut self, message: &Outgoing) -> Result<(), Hangup> {
        self.send_all([Message::text(message.to_json())]).await
    }

    /// Sends with one write to the network.
    pub async fn send_all(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Hangup> {
        let sending = async {
            for message in messages {
                self.inner.feed(message).await?;
            }
            self.inner.flush().await
        };
        match timeout(SEND_TIME, sending).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Hangup::Gone),
        }
    }

    pub async fn greet(&mut self, server: &Server, me: Me) -> Result<(), Hangup> {
        let (config, now) = (&server.config, Timestamp::now());
        let millis_until = |time: Timestamp| time.as_millisecond() - now.as_millisecond();
        let hello = Hello {
            title: config.title.clone(),
            consent: config.consent.clone(),
            consent_is_default: config.consent == DEFAULT_CONSENT,
            game_ms: Millis(config.game_length),
            name_length: config.limits.name_length,
            min_lines: config.entry.min_lines,
            asks_email: self.visitor.is_asked_for_email,
            opens_in_ms: config.opens.map(millis_until).filter(|&millis| millis > 0),
            // The protocol says negative once closed, and the instant of closing is closed.
            closes_in_ms: config.closes.map(millis_until).map(|millis| if millis == 0 { -1 } else { millis }),
            registration_open: Period::at(now, config).allows_registration(),
            url: server.public_url.clone(),
            me,
        };
        self.send(&Outgoing::Hello(Box::new(hello))).await
    }

    pub async fn close(mut self, hangup: Hangup) {
        let (code, last_words) = match hangup {
            Hangup::Gone => return,
            Hangup::Done => (close_code::NORMAL, None),
            Hangup::Refused { code, sentence, retry } => {
                (code, Some(Message::text(Outgoing::refused(Refusal::Limit, sentence, retry).to_json())))
            }
        };
        let close = Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        _ = self.send_all(last_words.into_iter().chain([close])).await;
        // Closing with input unread resets the connection, which can destroy the last words on their way.
        _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = self.inner.recv().await {} })
            .await;
    }

    async fn check_on_peer(&mut self) -> Result<(), Hangup> {
        self.silent_checks += 1;
        match self.silent_checks {
            1 => Ok(()),
            2..=SILENT_CHECKS => self.send_all([Message::Ping(Bytes::new())]).await,
            _ => Err(Hangup::Gone),
        }
    }
}

impl Hangup {
    fn full() -> Self {
        let sentence = Sentence::new("limit-connections");
        Self::Refused { code: close_code::AGAIN, sentence, retry: Some(RETRY_WHEN_FULL) }
    }

    pub fn refused(code: u16, sentence: Sentence) -> Self {
        Self::Refused { code, sentence, retry: None }
    }
}

impl From<anyhow::Error> for Hangup {
    fn from(error: anyhow::Error) -> Self {
        log::warn(format_args!("a connection failed: {error:#}"));
        Self::Gone
    }
}
