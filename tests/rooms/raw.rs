//! A client that does only what a test tells it to.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

use downstack_core::Micros;
use downstack_net::{Address, Arrival, Client, Link, Parting, Request, Visitor, random};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::member::PATIENCE;

/// A spectator on one socket.
pub struct Raw {
    pub socket: WebSocket<TcpStream>,
    link: Link,
}

/// Keeps the latest.
struct Ear(Option<Arrival>);

impl Client for Ear {
    fn hear(&mut self, arrival: Arrival, _: Micros) {
        self.0 = Some(arrival);
    }

    fn advance_to(&mut self, _: Micros) -> Option<Micros> {
        None
    }

    fn take_request(&mut self) -> Option<Request> {
        None
    }
}

impl Raw {
    /// Opens the room if need be, and reads no further than the server's answer.
    pub fn join(server: SocketAddr, room: &Address) -> Result<Self, Parting> {
        let mut link =
            Link::new(Visitor { watches: true, ..Visitor::default() }, random().into(), true, Micros::ZERO);
        link.connect(Micros::ZERO);
        let mut raw = Self { socket: handshake(server, room), link };
        raw.socket.send(Message::Binary(raw.link.take_frame().unwrap())).unwrap();
        match raw.read() {
            Some(Arrival::Parted(why)) => Err(why),
            _ => Ok(raw),
        }
    }

    /// Reads until the server says goodbye.
    pub fn parting(&mut self) -> Parting {
        loop {
            if let Some(Arrival::Parted(why)) = self.read() {
                return why;
            }
        }
    }

    fn read(&mut self) -> Option<Arrival> {
        let mut ear = Ear(None);
        self.link.receive(&self.socket.read().unwrap().into_data(), &mut ear, Micros::ZERO);
        ear.0
    }
}

pub fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub fn handshake(server: SocketAddr, room: &Address) -> WebSocket<TcpStream> {
    tungstenite::client(room.to_string(), connect(server)).unwrap().0
}

/// Sends `bytes` on a new connection, and returns all that comes before the server closes it.
pub fn answer_to(server: SocketAddr, bytes: &[u8]) -> String {
    let mut stream = connect(server);
    _ = stream.write_all(bytes);
    rest_of(&mut stream)
}

pub fn rest_of(stream: &mut TcpStream) -> String {
    let mut answer = Vec::new();
    let failure = stream.read_to_end(&mut answer).err().map(|error| error.kind());
    assert!(!matches!(failure, Some(ErrorKind::WouldBlock | ErrorKind::TimedOut)), "it was never closed");
    String::from_utf8_lossy(&answer).into_owned()
}
