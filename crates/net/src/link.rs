//! A client's end of the protocol: greeting, timing, and going on over a new socket.

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_core::Micros;

use crate::allowance::Allowance;
use crate::message::{self, Hello, ToGuest, ToHost, Welcome};
use crate::stream::Stream;
use crate::{Arrival, Client, Farewell, News, Parting, Request, Visitor, limits};

const PING_EVERY: Micros = Micros::from_millis(500);
/// A socket that is silent for this long is replaced. TCP alone would wait longer and longer before trying again.
const SOCKET_SILENCE: Micros = Micros::from_secs(2);
/// The quickest of this many round trips sets the clock, since the others were held up one way or the other.
const SAMPLES: usize = 16;
/// Half of a round trip is taken for the way back, but no more than this, so that the clock cannot be far ahead.
const LONGEST_WAY_BACK: Micros = Micros::from_millis(250);
/// Each message counts as this much longer, so that a flood of short ones is past the limit too.
const BYTES_PER_MESSAGE: usize = 64;

/// Carries one client's messages to a host and back, once each and in order. Its owner supplies the sockets.
pub struct Link {
    hello: Hello,
    state: State,
    stream: Stream,
    frames: VecDeque<Bytes>,
    heard_at: Micros,
    next_ping: Micros,
    /// Round trips, and the offset that each gave.
    samples: VecDeque<(Micros, Micros)>,
    bytes: Allowance,
    is_leaving: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    NoSocket,
    Greeting { since: Micros },
    Open,
    Ended,
}

impl Link {
    /// `token` must be secret and random. With `may_open`, a server opens the room if it has none of that code.
    pub fn new(visitor: Visitor, token: u128, may_open: bool, now: Micros) -> Self {
        let burst =
            Micros::from_secs((limits::BACKLOG_BYTES / limits::NEWS_BYTES_PER_SECOND as usize) as i64);
        Self {
            hello: Hello { token, resumes: None, may_open, visitor },
            state: State::NoSocket,
            stream: Stream::default(),
            frames: VecDeque::new(),
            heard_at: now,
            next_ping: now,
            samples: VecDeque::new(),
            bytes: Allowance::new(limits::NEWS_BYTES_PER_SECOND, burst),
            is_leaving: false,
        }
    }

    /// Whether it wants a new socket, in place of any that it had.
    pub fn needs_socket(&self) -> bool {
        self.state == State::NoSocket
    }

    /// Whether the visit is over.
    pub fn has_ended(&self) -> bool {
        self.state == State::Ended
    }

    /// Whether the host has ever let it in.
    pub(crate) fn has_joined(&self) -> bool {
        self.hello.resumes.is_some()
    }

    /// The quickest recent round trip.
    pub(crate) fn ping(&self) -> Micros {
        self.samples.iter().map(|&(trip, _)| trip).min().unwrap_or_default()
    }

    /// A socket has opened.
    pub fn connect(&mut self, now: Micros) {
        self.hello.resumes = self.hello.resumes.map(|_| self.stream.received);
        self.state = State::Greeting { since: now };
        self.frames = [message::encode_first(&self.hello)].into();
    }

    /// The socket has closed.
    pub fn disconnect(&mut self, client: &mut dyn Client, now: Micros) {
        if self.state == State::Open && !self.is_leaving {
            client.hear(Arrival::Away, now);
        }
        if !self.has_ended() {
            self.state = State::NoSocket;
            self.frames.clear();
        }
    }

    /// Ends the visit, unless it is over.
    pub fn end(&mut self, parting: Parting, client: &mut dyn Client, now: Micros) {
        if std::mem::replace(&mut self.state, State::Ended) != State::Ended {
            client.hear(Arrival::Parted(parting), now);
        }
    }

    /// A message has come on the socket.
    pub fn receive(&mut self, frame: &[u8], client: &mut dyn Client, now: Micros) {
        self.heard_at = now;
        let outcome = match self.state {
            _ if !self.bytes.spend(frame.len() + BYTES_PER_MESSAGE, now) => Err(Parting::Nonsense),
            State::Greeting { since } => self.read_answer(frame, since, client, now),
            State::Open => self.read(frame, client, now),
            State::NoSocket | State::Ended => Ok(()),
        };
        if let Err(parting) = outcome {
            self.end(parting, client, now);
        }
    }

    /// Runs the client and the timers, and says when either next needs to run.
    pub fn advance_to(&mut self, client: &mut dyn Client, now: Micros) -> Micros {
        let client_due = client.advance_to(now);
        while let Some(request) = client.take_request() {
            self.send(request);
        }
        let silence = match self.state {
            State::Greeting { since } => now - since,
            _ => now - self.heard_at,
        };
        if silence > SOCKET_SILENCE {
            self.disconnect(client, now);
        }
        if self.is_leaving && self.needs_socket() {
            self.end(Parting::Left, client, now);
        } else if now - self.heard_at > limits::SILENCE {
            let unanswered = Parting::Unreachable("it says nothing".into());
            self.end(if self.has_joined() { Parting::Lost } else { unanswered }, client, now);
        }
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            if self.state == State::Open {
                let last_ping = (self.ping().as_micros() / 1000) as u16;
                let ping = ToHost::Ping { sent_at: now, received: self.stream.received, last_ping };
                self.frames.push_back(message::encode(&ping));
            }
        }
        client_due.map_or(self.next_ping, |due| due.min(self.next_ping))
    }

    /// The next message to put on the socket.
    pub fn take_frame(&mut self) -> Option<Bytes> {
        self.frames.pop_front()
    }

    /// Says goodbye, and ends when the host has closed the socket.
    pub fn leave(&mut self) {
        self.send(Request::Leave);
    }

    fn send(&mut self, request: Request) {
        if !self.is_leaving {
            self.is_leaving = request == Request::Leave;
            let frame = message::encode(&ToHost::Request(request));
            if self.state == State::Open {
                self.frames.push_back(frame.clone());
            }
            self.stream.keep(frame);
        }
    }

    fn read_answer(
        &mut self,
        frame: &[u8],
        asked_at: Micros,
        client: &mut dyn Client,
        now: Micros,
    ) -> Result<(), Parting> {
        let answer: Result<Welcome, Farewell> = message::decode_first(frame)
            .map_err(|version| version.map_or(Parting::Nonsense, Parting::OtherVersion))?;
        let Welcome { member, has_code, received, time } = answer.map_err(Parting::Told)?;
        self.confirm(received)?;
        self.state = State::Open;
        self.hello.resumes = Some(self.stream.received);
        self.frames.extend(self.stream.unconfirmed());
        client.hear(self.time(asked_at, time, now), now);
        client.hear(Arrival::Joined { member, has_code }, now);
        Ok(())
    }

    fn read(&mut self, frame: &[u8], client: &mut dyn Client, now: Micros) -> Result<(), Parting> {
        match message::decode(frame).ok_or(Parting::Nonsense)? {
            ToGuest::Pong { sent_at, received, time } => {
                self.confirm(received)?;
                client.hear(self.time(sent_at, time, now), now);
            }
            ToGuest::News(News::Farewell(why)) => {
                self.leave();
                return Err(Parting::Told(why));
            }
            ToGuest::News(news) => {
                self.stream.received += 1;
                client.hear(Arrival::News(news), now);
            }
        }
        Ok(())
    }

    fn confirm(&mut self, received: u64) -> Result<(), Parting> {
        if self.stream.confirm(received) { Ok(()) } else { Err(Parting::Nonsense) }
    }

    fn time(&mut self, asked_at: Micros, host_time: Micros, now: Micros) -> Arrival {
        let trip = (now - asked_at).clamp(Micros::ZERO, limits::SILENCE);
        let way_back = Micros::from_micros(trip.as_micros() / 2).min(LONGEST_WAY_BACK);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back((trip, host_time + way_back - now));
        let (ping, offset) = self.samples.iter().copied().min().unwrap_or_default();
        Arrival::Timed { offset, ping }
    }
}
