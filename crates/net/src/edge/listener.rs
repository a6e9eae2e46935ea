//! A host's sockets.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use downstack_core::Micros;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::{StatusCode, header};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config};

use super::shared_room::SharedRoom;
use super::{Clock, GOODBYE, socket_config};
use crate::allowance::Allowance;
use crate::{Code, Farewell, limits, message};

/// From the opening of a connection to its first message.
const GREETING_PATIENCE: Duration = Duration::from_secs(5);
/// Past this many connections that have yet to say anything, the oldest makes way.
pub(super) const MOST_GREETING: usize = 1_024;
/// This is also how fast codes can be guessed: with 2,000 rooms open, one in nine years.
const CONNECTIONS_PER_SECOND: u32 = 2_000;

type Socket = WebSocketStream<TcpStream>;

/// Finds the room for the code in a socket's path, given its first message.
pub(super) trait Rooms: Send + Sync + 'static {
    fn find(self: Arc<Self>, code: Option<Code>, first: &[u8]) -> Result<Arc<SharedRoom>, Farewell>;
}

pub(super) struct Listener {
    listener: TcpListener,
    places: Arc<Semaphore>,
    most_sockets: u32,
}

impl Listener {
    pub fn new(listener: TcpListener, most_sockets: u32) -> Self {
        Self { listener, places: Arc::new(Semaphore::new(most_sockets as usize)), most_sockets }
    }

    pub async fn accept_forever(&self, rooms: Arc<impl Rooms>) {
        let clock = Clock::at(Micros::ZERO);
        let mut allowance = Allowance::new(CONNECTIONS_PER_SECOND, Micros::from_secs(5));
        let mut greeting: VecDeque<oneshot::Sender<()>> = VecDeque::new();
        loop {
            let Ok((stream, _)) = self.listener.accept().await else {
                // Out of files, most likely. Trying again at once would starve the games.
                greeting.pop_front();
                sleep(Duration::from_millis(10)).await;
                continue;
            };
            if !allowance.spend(1, clock.now()) {
                continue;
            }
            greeting.retain(|waiting| !waiting.is_closed());
            if greeting.len() == MOST_GREETING {
                greeting.pop_front();
            }
            let (place, evicted) = oneshot::channel();
            greeting.push_back(place);
            tokio::spawn(serve(stream, evicted, Arc::clone(&self.places), Arc::clone(&rooms)));
        }
    }

    /// Waits a moment for every socket to have closed.
    pub async fn finish(self) {
        drop(self.listener);
        _ = timeout(GOODBYE, self.places.acquire_many(self.most_sockets)).await;
    }
}

async fn serve(
    stream: TcpStream,
    evicted: oneshot::Receiver<()>,
    places: Arc<Semaphore>,
    rooms: Arc<impl Rooms>,
) {
    // Boxed, or every socket would keep the memory that a handshake takes.
    let opened = tokio::select! {
        opened = timeout(GREETING_PATIENCE, Box::pin(open(stream))) => opened.ok().flatten(),
        _ = evicted => None,
    };
    let Some((mut socket, code, first)) = opened else { return };
    let place = places.try_acquire();
    match place.as_ref().map_err(|_| Farewell::Busy).and_then(|_| rooms.find(code, &first)) {
        Ok(room) => {
            let (id, mut outbox) = room.add_socket();
            room.with(|host, now| host.greet(id, &first, now));
            drop(first);
            carry(&mut socket, &mut outbox, |frame| room.with(|host, now| host.receive(id, frame, now)))
                .await;
            room.remove_socket(id);
        }
        Err(why) => _ = timeout(GOODBYE, socket.send(Message::Binary(message::refusal(why)))).await,
    }
    // Closing a socket that has unread data resets it, and the other end may then lose the last words.
    let close = async {
        _ = socket.close(None).await;
        while let Some(Ok(_)) = socket.next().await {}
    };
    _ = timeout(GOODBYE, close).await;
}

async fn open(stream: TcpStream) -> Option<(Socket, Option<Code>, Bytes)> {
    stream.set_nodelay(true).ok()?;
    let mut code = None;
    let read_request = |request: &Request, response: Response| {
        code = request.uri().path().rsplit('/').next().and_then(Code::parse);
        // Only browsers send this, and no page that a player visits should reach the rooms on their network.
        if request.headers().contains_key(header::ORIGIN) {
            let mut refusal = ErrorResponse::new(None);
            *refusal.status_mut() = StatusCode::FORBIDDEN;
            return Err(refusal);
        }
        Ok(response)
    };
    let config = socket_config(limits::REQUEST_BYTES);
    let mut socket = accept_hdr_async_with_config(stream, read_request, config).await.ok()?;
    let Message::Binary(first) = socket.next().await?.ok()? else { return None };
    Some((socket, code, first))
}

/// Passes messages both ways, until the host or the other end closes the socket.
async fn carry(socket: &mut Socket, outbox: &mut UnboundedReceiver<Bytes>, receive: impl Fn(&[u8])) {
    let mut is_reading = true;
    loop {
        tokio::select! {
            frame = outbox.recv() => {
                let Some(frame) = frame else { return };
                if !matches!(timeout(limits::SILENCE.to_duration(), write(socket, frame, outbox)).await, Ok(Ok(()))) {
                    return;
                }
            }
            message = socket.next(), if is_reading => match message {
                Some(Ok(Message::Binary(frame))) => receive(&frame),
                // No message of the protocol is empty, so the host sends away whoever did this.
                Some(Ok(Message::Text(_)) | Err(Error::Capacity(_))) => {
                    receive(&[]);
                    // After an error the socket reads as closed, which would cut off the host's farewell.
                    is_reading = false;
                }
                _ => return,
            },
        }
    }
}

async fn write(
    socket: &mut Socket,
    first: Bytes,
    outbox: &mut UnboundedReceiver<Bytes>,
) -> Result<(), Error> {
    socket.feed(Message::Binary(first)).await?;
    while let Ok(frame) = outbox.try_recv() {
        socket.feed(Message::Binary(frame)).await?;
    }
    socket.flush().await
}
