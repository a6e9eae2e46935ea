//! One room, on the machine that runs it.

mod matches;
mod peer;
mod requests;

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_core::{Dismissal, Micros, Replay, ReplayError, Room};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::matches::Match;
use self::peer::Peer;
use crate::allowance::Allowance;
use crate::message::{self, Hello, ToGuest, ToHost, Welcome};
use crate::{Farewell, MemberId, Name, News, Plan, Series, limits};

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
        self.peers.iter_mut().for_each(|peer| _ = peer.socket.take_if(|own| *own == socket));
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

    fn admit(&mut self, socket: SocketId, hello: Hello, now: Micros) -> Result<(), Farewell> {
        let index = match self.peers.iter().position(|peer| peer.token == hello.token) {
            Some(index) => index,
            None if hello.resumes.is_some() => return Err(self.closed.unwrap_or(Farewell::Forgotten)),
            None => self.add_member(&hello, now)?,
        };
        let peer = &mut self.peers[index];
        if !peer.may_connect(now) || !peer.stream.confirm(hello.resumes.unwrap_or(0)) {
            self.remove(index, None, Dismissal::Flooded, now);
            return Err(Farewell::Misbehaved);
        }
        self.outputs.extend(peer.socket.replace(socket).map(Output::Close));
        peer.heard_at = now;
        let (member, received) = (peer.member.id, peer.stream.received);
        let welcome = Welcome { member, has_code: self.kind == HostKind::OnServer, received, time: now };
        let first = message::encode_first(&Ok::<_, Farewell>(welcome));
        let frames = std::iter::once(first).chain(peer.stream.unconfirmed());
        self.outputs.extend(frames.map(|frame| Output::Send(socket, frame)));
        Ok(())
    }

    /// Their news so far waits in their stream, until they have a socket.
    fn add_member(&mut self, hello: &Hello, now: Micros) -> Result<usize, Farewell> {
        match self.closed {
            Some(why) => return Err(why),
            None if self.plan.is_locked => return Err(Farewell::Locked),
            None if hello.visitor.is_bot && !self.has_owner() && !self.plan.suits_bots() => {
                return Err(Farewell::NoBots);
            }
            None if self.peers.len() >= limits::MEMBERS => return Err(Farewell::Full),
            None if !self.arrivals.spend(1, now) => return Err(Farewell::Busy),
            None => {}
        }
        self.members_so_far += 1;
        let mut peer =
            Peer::new(MemberId(self.members_so_far), self.free_name(&hello.visitor.name), hello, now);
        peer.member.is_seated = !hello.visitor.watches && self.has_free_seat();
        peer.member.is_ready |= !self.has_owner();
        self.peers.push(peer);
        self.choose_owner();
        let lobby = [News::Plan(self.plan.clone().into()), self.list_members()];
        let news: Vec<_> = lobby.into_iter().chain(self.current.iter().flat_map(Match::so_far)).collect();
        let index = self.peers.len() - 1;
        news.into_iter().for_each(|news| self.peers[index].tell(encode(news), &mut self.outputs));
        Ok(index)
    }

    fn remove(&mut self, index: usize, farewell: Option<Farewell>, dismissal: Dismissal, now: Micros) {
        let member = self.peers[index].member.id;
        self.rule_on(member, now, |room, seat, _, rulings| room.dismiss(seat, dismissal, rulings));
        self.peers.remove(index).dismiss(farewell, &mut self.outputs);
        self.choose_owner();
    }

    /// The person who has been here longest.
    fn choose_owner(&mut self) {
        let has_owner = self.has_owner();
        if let Some(peer) = self.peers.iter_mut().find(|peer| has_owner && !peer.member.is_bot) {
            peer.member.is_owner = true;
        }
        self.has_new_members = true;
    }

    /// With none, nobody is asked whether they are ready.
    fn has_owner(&self) -> bool {
        !matches!(self.kind, HostKind::OneMatch(_))
    }

    fn has_free_seat(&self) -> bool {
        let seats = if let HostKind::OneMatch(players) = self.kind { players } else { *Room::SEATS.end() };
        self.peers.iter().filter(|peer| peer.member.is_seated).count() < seats
    }

    /// One that neither a member has, nor a player who has left the match.
    fn free_name(&self, wanted: &Name) -> Name {
        let wanted = if wanted.is_empty() { "Player" } else { wanted };
        let stem: String = wanted.chars().take(Name::MAX_CHARS - 5).collect();
        let players = self.current.iter().flat_map(|current| &current.series.players).map(|(_, name)| name);
        let taken = self.peers.iter().map(|peer| &peer.member.name).chain(players);
        let taken: Vec<_> = taken.map(|name| name.to_lowercase()).collect();
        let mut names =
            std::iter::once(Name::new(wanted)).chain((2..).map(|n| Name::new(&format!("{stem} ({n})"))));
        names.find(|name| !taken.contains(&name.to_lowercase())).expect("there is no last number")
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
        self.peers.iter_mut().for_each(|peer| peer.tell(frame.clone(), &mut self.outputs));
    }
}

fn encode(news: News) -> Bytes {
    message::encode(&ToGuest::News(news))
}
