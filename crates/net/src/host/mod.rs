//! One room, on the machine that runs it.

mod matches;
mod members;
mod peer;
mod requests;

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_core::{Dismissal, Micros, Replay, ReplayError};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::matches::Match;
use self::peer::Peer;
use crate::allowance::Allowance;
use crate::message::{self, ToGuest, ToHost};
use crate::{Farewell, News, Plan, Series, limits};

/// Pings change all the time, so on their account the list of members is sent only this often.
const PINGS_EVERY: Micros = Micros::from_secs(2);
/// A member who is silent for this long is shown as away.
const AWAY_AFTER: Micros = Micros::from_secs(2);

/// The number of a socket. Whoever owns the sockets gives them out, and never one twice.
pub type SocketId = u64;

/// What a host wants done to a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Send this message.
    Send(SocketId, Bytes),
    /// Close it, after all that has been sent.
    Close(SocketId),
}

/// Where a room runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKind {
    /// In a player's game.
    Own,
    /// Among many on a server.
    OnServer,
    /// With no owner. It plays one match as soon as it has this many players, keeps its replays, and closes.
    OneMatch(usize),
}

/// A room: its members, its lobby and its match. Sockets and the time go in, and [`Output`]s come out.
pub struct Host {
    kind: HostKind,
    plan: Plan,
    /// The earliest first.
    peers: Vec<Peer>,
    current: Option<Match>,
    last_series: Option<Series>,
    replays: VecDeque<Result<Replay, ReplayError>>,
    seeds: Xoshiro256PlusPlus,
    members_so_far: u32,
    rounds_so_far: u32,
    /// Guests refuse rounds that come faster than they can be played, even if each is given up at once.
    next_match: Micros,
    /// Each newcomer costs a copy of the round so far.
    arrivals: Allowance,
    /// Changes to the lobby are gathered until the next tick, so a busy member cannot multiply the traffic.
    has_new_plan: bool,
    has_new_members: bool,
    next_pings: Micros,
    closed: Option<Farewell>,
    outputs: VecDeque<Output>,
}

impl Host {
    /// How often to call [`advance_to`](Self::advance_to).
    pub const TICK: Micros = Micros::from_millis(100);

    /// An empty room. The seeds of its rounds follow from `entropy`.
    pub fn new(kind: HostKind, plan: Plan, entropy: u64) -> Self {
        Self {
            kind,
            plan,
            peers: Vec::new(),
            current: None,
            last_series: None,
            replays: VecDeque::new(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
            members_so_far: 0,
            rounds_so_far: 0,
            next_match: Micros::ZERO,
            arrivals: Allowance::new(2, Micros::from_secs(limits::MEMBERS as i64)),
            has_new_plan: false,
            has_new_members: false,
            next_pings: Micros::ZERO,
            closed: None,
            outputs: VecDeque::new(),
        }
    }

    /// The first message on a new socket.
    pub fn greet(&mut self, socket: SocketId, frame: &[u8], now: Micros) {
        let admitted = message::decode_first(frame).map_err(|_| Farewell::Misbehaved);
        if let Err(why) = admitted.and_then(|hello| self.admit(socket, hello, now)) {
            self.outputs.extend([Output::Send(socket, message::refusal(why)), Output::Close(socket)]);
        }
    }

    /// Any later message.
    pub fn receive(&mut self, socket: SocketId, frame: &[u8], now: Micros) {
        let Some(index) = self.peers.iter().position(|peer| peer.socket == Some(socket)) else { return };
        let peer = &mut self.peers[index];
        peer.heard_at = now;
        if !peer.may_send(frame.len(), now) {
            return self.remove(index, Some(Farewell::Misbehaved), Dismissal::Flooded, now);
        }
        match message::decode(frame) {
            Some(ToHost::Ping { sent_at, received, last_ping }) if peer.stream.confirm(received) => {
                peer.ping = last_ping;
                let pong = ToGuest::Pong { sent_at, received: peer.stream.received, time: now };
                self.outputs.push_back(Output::Send(socket, message::encode(&pong)));
            }
            Some(ToHost::Request(request)) => {
                peer.stream.received += 1;
                self.obey(index, request, now);
            }
            _ => self.remove(index, Some(Farewell::Misbehaved), Dismissal::Mismatch, now),
        }
    }

    /// A socket has closed. Its member has a while to come back on another.
    pub fn disconnect(&mut self, socket: SocketId) {
        for peer in self.peers.iter_mut().filter(|peer| peer.socket == Some(socket)) {
            peer.socket = None;
        }
    }

    /// Runs the timers.
    pub fn advance_to(&mut self, now: Micros) {
        let is_gone = |peer: &Peer| {
            now - peer.heard_at > limits::SILENCE || peer.stream.unconfirmed_bytes() > limits::BACKLOG_BYTES
        };
        // First, so that all who have fallen behind in one tick are judged together.
        self.rule(now, |room, time, rulings| room.advance_to(time, rulings));
        while let Some(index) = self.peers.iter().position(is_gone) {
            self.remove(index, Some(Farewell::Forgotten), Dismissal::FellBehind, now);
        }
        let shows_pings = now >= self.next_pings && self.current.is_none();
        if shows_pings {
            self.next_pings = now + PINGS_EVERY;
        }
        for peer in &mut self.peers {
            let before = (peer.member.is_away, peer.member.ping);
            peer.member.is_away = peer.socket.is_none() || now - peer.heard_at > AWAY_AFTER;
            if shows_pings {
                peer.member.ping = peer.ping;
            }
            self.has_new_members |= before != (peer.member.is_away, peer.member.ping);
        }
        self.tell_of_lobby();
        self.advance_match(now);
    }

    /// Ends any round as it stands, and sends everyone away.
    pub fn close(&mut self, why: Farewell, now: Micros) {
        let why = *self.closed.get_or_insert(why);
        self.abandon_match(now);
        for mut peer in std::mem::take(&mut self.peers) {
            peer.dismiss(Some(why), &mut self.outputs);
        }
    }

    /// Whether it has been closed, or has played the one match that it was for and all have heard of that.
    pub fn is_closed(&self) -> bool {
        self.closed.is_some() && self.peers.is_empty()
    }

    /// How many are in it.
    pub fn members(&self) -> usize {
        self.peers.len()
    }

    /// The last match that ended.
    pub fn result(&self) -> Option<&Series> {
        self.last_series.as_ref()
    }

    /// The oldest thing to be done.
    pub fn take_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// The oldest replay that a room for [one match](HostKind::OneMatch) has kept.
    pub fn take_replay(&mut self) -> Option<Result<Replay, ReplayError>> {
        self.replays.pop_front()
    }

    fn list_members(&self) -> News {
        News::Members(self.peers.iter().map(|peer| peer.member.clone()).collect())
    }

    fn tell_of_lobby(&mut self) {
        if std::mem::take(&mut self.has_new_plan) {
            self.tell_all(News::Plan(self.plan.clone().into()));
        }
        if std::mem::take(&mut self.has_new_members) {
            self.tell_all(self.list_members());
        }
    }

    fn tell_all(&mut self, news: News) {
        let frame = encode(news);
        for peer in &mut self.peers {
            peer.tell(frame.clone(), &mut self.outputs);
        }
    }
}

fn encode(news: News) -> Bytes {
    message::encode(&ToGuest::News(news))
}
