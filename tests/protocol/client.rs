//! A page's end of a socket.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

use crate::server::Server;
use crate::stacker::{Stacker, Update};

/// Only so that a broken server fails its test and does not hang it.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// Every message received so far.
    pub transcript: String,
    stacker: Stacker,
    actions_sent: u64,
    actions_answered: u64,
}

impl Client {
    /// Connects, or returns the status with which the upgrade was refused.
    pub fn try_open(server: &Server, route: &str, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let request = ClientRequestBuilder::new(format!("ws://{}{route}", server.address).parse().unwrap());
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self {
                socket,
                transcript: String::new(),
                stacker: Stacker::default(),
                actions_sent: 0,
                actions_answered: 0,
            }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn player(server: &Server, cookie: &str) -> Self {
        Self::try_open(server, "/ws", &[("cookie", cookie)]).unwrap()
    }

    pub fn screen(server: &Server) -> Self {
        Self::try_open(server, "/ws/screen", &[]).unwrap()
    }

    pub fn playing(server: &Server, cookie: &str) -> Self {
        let mut client = Self::player(server, cookie);
        client.request("start");
        client.phase("playing");
        client.until(|message| message["p"].is_array());
        client
    }

    /// A new player who has finished a game of no points.
    pub fn cookie_with_a_game(server: &Server) -> String {
        let cookie = server.new_cookie();
        let mut client = Self::player(server, &cookie);
        client.request("start");
        client.request("quit");
        client.phase("over");
        cookie
    }

    /// Ends the game, and returns its score.
    pub fn quit(&mut self) -> Value {
        self.request("quit");
        self.phase("over")["score"].take()
    }

    pub fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    pub fn request(&mut self, kind: &str) {
        self.send(&json!({"t": kind}).to_string());
    }

    /// Sends an action, and returns the messages up to the one that answers it.
    pub fn act(&mut self, action: &str) -> Vec<Value> {
        self.send(action);
        self.actions_sent += 1;
        std::iter::from_fn(|| (self.actions_answered < self.actions_sent).then(|| self.next())).collect()
    }

    pub fn play_until_asked(&mut self) -> Value {
        for _ in 0..2_000 {
            let action = self.stacker.next_action();
            if let Some(question) =
                self.act(action).into_iter().find(|message| message["phase"] == "question")
            {
                return question;
            }
        }
        panic!("no question was asked");
    }

    pub fn next(&mut self) -> Value {
        self.until(|_| true)
    }

    pub fn kind(&mut self, kind: &str) -> Value {
        self.until(|message| message["t"] == kind)
    }

    pub fn phase(&mut self, phase: &str) -> Value {
        self.until(|message| message["phase"] == phase)
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "it never came, in {}", self.transcript);
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            self.transcript += &text;
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["t"] == "g" {
                let update: Update = serde_json::from_str(&text).unwrap();
                self.stacker.see(&update);
                self.actions_answered = update.actions_received.unwrap_or(self.actions_answered);
            }
            if is_wanted(&message) {
                return message;
            }
        }
    }

    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.socket.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}

/// Waits for something that the server does in its own time.
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
