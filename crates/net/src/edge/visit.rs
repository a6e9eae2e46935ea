//! A client's sockets.

use std::io;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use downstack_core::Micros;
use futures_util::future::OptionFuture;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use super::{Clock, Worker, random, socket_config};
use crate::parting::WEB_SERVER_SAYS;
use crate::{Address, Client, Connection, Line, Link, Parting, Visitor, limits};

/// A host that is started at the same moment as its guests has this long to listen.
const FIRST_TRIES: Micros = Micros::from_secs(2);
const FIRST_PATIENCE: Duration = Duration::from_secs(5);
/// Short, since TCP would not try again soon enough for a link that has just come back.
const LATER_PATIENCE: Duration = Duration::from_millis(700);
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(4);
const WRITE_PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Dial<'a> = Pin<Box<dyn Future<Output = Result<(Socket, SocketAddr), String>> + 'a>>;

impl Connection {
    /// Visits the room at `address` on a thread of its own, whose clock reads `now` at this moment.
    ///
    /// # Errors
    /// If the system gives no thread. Any failure to connect comes as an arrival.
    pub fn open(
        address: Address,
        visitor: Visitor,
        now: Micros,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let ((mut connection, mut relay), clock) = (Self::pair(wake), Clock::at(now));
        let bell = Arc::clone(&connection.bell);
        let work = move |stop| async move { visit(address, visitor, &mut relay, &bell, clock, stop).await };
        connection.worker = Some(Worker::start(work)?);
        Ok(connection)
    }
}

/// Runs `client` in the room at `address` until the visit is over. A ring of `bell` has it advanced at once, and once
/// `stop` is ready it leaves.
pub async fn visit(
    address: Address,
    visitor: Visitor,
    client: &mut impl Client,
    bell: &Notify,
    clock: Clock,
    stop: impl Future,
) {
    let (address, began) = (address.with_code(), clock.now());
    let token = u128::from(random()) << 64 | u128::from(random());
    let mut link = Link::new(visitor, token, address.is_new_room, began);
    let (mut socket, mut dial, mut known): (Option<Socket>, Option<Dial>, _) = (None, None, None);
    let (mut stop, mut has_stopped, mut pause) = (pin!(stop), false, Duration::ZERO);
    loop {
        let due = link.advance_to(client, clock.now());
        if link.needs_socket() && dial.is_none() {
            socket = None;
            let patience =
                if link.has_joined() { LATER_PATIENCE + link.ping().to_duration() } else { FIRST_PATIENCE };
            dial = Some(Box::pin(connect(&address, known, pause, patience)));
            pause = BETWEEN_TRIES;
        }
        if let Some(open) = &mut socket {
            // A failure to write is left for reading to find, since a farewell may still be waiting there.
            if timeout(WRITE_PATIENCE, write(open, &mut link)).await.is_err() {
                link.disconnect(client, clock.now());
                continue;
            }
        }
        if link.has_ended() {
            return;
        }
        tokio::select! {
            Some(message) = OptionFuture::from(socket.as_mut().map(StreamExt::next)) => match message {
                Some(Ok(Message::Binary(frame))) => link.receive(&frame, client, clock.now()),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Text(_)) | Err(Error::Capacity(_))) => link.end(Parting::Nonsense, client, clock.now()),
                _ => link.disconnect(client, clock.now()),
            },
            Some(outcome) = OptionFuture::from(dial.as_mut()) => {
                dial = None;
                match outcome {
                    Ok((opened, peer)) => {
                        (socket, known) = (Some(opened), Some(peer));
                        link.connect(clock.now());
                    }
                    Err(why) if !link.has_joined() && clock.now() > began + FIRST_TRIES => {
                        link.end(Parting::Unreachable(why), client, clock.now());
                    }
                    Err(_) => {}
                }
            }
            () = bell.notified() => {}
            () = sleep_until(clock.instant_of(due)) => {}
            _ = &mut stop, if !has_stopped => {
                has_stopped = true;
                link.advance_to(client, clock.now());
                link.leave();
            }
        }
    }
}

async fn write(socket: &mut Socket, link: &mut Link) -> Result<(), Error> {
    let mut has_written = false;
    while let Some(frame) = link.take_frame() {
        socket.feed(Message::Binary(frame)).await?;
        has_written = true;
    }
    if has_written { socket.flush().await } else { Ok(()) }
}

/// A name is looked up only once, since that may be what a dropped link holds up longest.
async fn connect(
    address: &Address,
    known: Option<SocketAddr>,
    pause: Duration,
    patience: Duration,
) -> Result<(Socket, SocketAddr), String> {
    sleep(pause).await;
    let reach = async {
        match known {
            Some(peer) => TcpStream::connect(peer).await,
            None => TcpStream::connect(address.host_and_port()).await,
        }
    };
    let stream = timeout(patience, reach).await.map_err(|_| "it timed out")?.map_err(describe)?;
    stream.set_nodelay(true).map_err(describe)?;
    let peer = stream.peer_addr().map_err(describe)?;
    let opening =
        client_async_tls_with_config(address.link(), stream, socket_config(limits::NEWS_BYTES), None);
    match timeout(HANDSHAKE_PATIENCE, opening).await.map_err(|_| "it says nothing")? {
        Ok((socket, _)) => Ok((socket, peer)),
        Err(Error::Http(response)) => Err(format!("{WEB_SERVER_SAYS}{}", response.status())),
        Err(Error::Io(error)) => Err(describe(error)),
        Err(_) => Err("what answers is not Downstack".into()),
    }
}

fn describe(error: io::Error) -> String {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(_)) => {
            "its certificate is not one that this computer trusts".into()
        }
        Some(_) => "it does not speak TLS, so try ws:// for wss://".into(),
        None if error.raw_os_error().is_some() => error.kind().to_string(),
        None => Line::new(&error.to_string()).to_string(),
    }
}
