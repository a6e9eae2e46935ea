//! A room with made-up time and made-up links, for tests and for pictures.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::Range;

use bytes::Bytes;
use downstack_core::Micros;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Client, Host, Link, Output, SocketId, Visitor};

/// How long an attempt to connect takes to fail.
const FAILED_DIAL: Micros = Micros::from_millis(700);

/// What one client's link is like.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    /// Each way.
    pub delay: Micros,
    /// The most that is added to that. As with TCP, a late message holds up those behind it.
    pub jitter: Micros,
    /// When nothing gets through. A socket that loses a message stays silent for good.
    pub outages: Vec<Range<Micros>>,
    /// What the client's clock reads when the host's reads zero.
    pub skew: Micros,
}

/// A host and its clients. Clients are numbered from 0, in the order that they were added.
pub struct Simulation {
    /// The room.
    pub host: Host,
    now: Micros,
    next_tick: Micros,
    ends: Vec<End>,
    sockets_so_far: SocketId,
    random: Xoshiro256PlusPlus,
}

struct End {
    client: Box<dyn Client>,
    link: Link,
    conditions: Conditions,
    due: Micros,
    /// When the attempt to connect that is under way will have come to something.
    dialled_at: Option<Micros>,
    socket: Option<Socket>,
    received_bytes: usize,
    received_messages: usize,
}

#[derive(Default)]
struct Socket {
    id: SocketId,
    is_greeted: bool,
    is_broken: bool,
    up: VecDeque<(Micros, Bytes)>,
    /// `None` closes it.
    down: VecDeque<(Micros, Option<Bytes>)>,
}

impl Simulation {
    /// At time zero. `seed` decides the jitter.
    pub fn new(host: Host, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { host, now: Micros::ZERO, next_tick: Micros::ZERO, ends: Vec::new(), sockets_so_far: 0, random }
    }

    /// The host's time.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// Has `client` connect now, and returns its number.
    pub fn add(&mut self, visitor: Visitor, client: impl Client, conditions: Conditions) -> usize {
        self.ends.push(End {
            client: Box::new(client),
            link: Link::new(visitor, self.random.random(), false, self.now + conditions.skew),
            conditions,
            due: self.now,
            dialled_at: None,
            socket: None,
            received_bytes: 0,
            received_messages: 0,
        });
        self.ends.len() - 1
    }

    /// A client.
    ///
    /// # Panics
    /// If it is of another type.
    pub fn client<C: Client>(&mut self, number: usize) -> &mut C {
        (&mut *self.ends[number].client as &mut dyn Any).downcast_mut().expect("it was added as that type")
    }

    /// A client's link, to change it.
    pub fn conditions(&mut self, number: usize) -> &mut Conditions {
        &mut self.ends[number].conditions
    }

    /// How many messages a client has received, and their bytes.
    pub fn received(&self, number: usize) -> (usize, usize) {
        (self.ends[number].received_messages, self.ends[number].received_bytes)
    }

    /// Plays everything up to and including `time`.
    pub fn advance_to(&mut self, time: Micros) {
        // Any of them may have been given something to say since the last call.
        self.ends.iter_mut().for_each(|end| end.due = end.due.min(self.now));
        self.pass_on_outputs();
        loop {
            let next = self.ends.iter().filter_map(End::next_event).fold(self.next_tick, Micros::min);
            if next > time {
                self.now = self.now.max(time);
                return;
            }
            self.now = self.now.max(next);
            if self.now >= self.next_tick {
                self.next_tick = self.now + Host::TICK;
                self.host.advance_to(self.now);
            }
            for number in 0..self.ends.len() {
                if self.ends[number].next_event().is_some_and(|due| due <= self.now) {
                    self.run(number);
                }
            }
            self.pass_on_outputs();
        }
    }

    fn run(&mut self, number: usize) {
        let (end, now) = (&mut self.ends[number], self.now);
        let own_time = now + end.conditions.skew;
        if end.dialled_at.take_if(|at| *at <= now).is_some() && !end.conditions.is_down(now) {
            self.sockets_so_far += 1;
            end.socket = Some(Socket { id: self.sockets_so_far, ..Socket::default() });
            end.link.connect(own_time);
        }
        if let Some(socket) = &mut end.socket {
            while let Some((_, frame)) = socket.up.pop_front_if(|(at, _)| *at <= now) {
                if socket.is_greeted {
                    self.host.receive(socket.id, &frame, now);
                } else {
                    socket.is_greeted = true;
                    self.host.greet(socket.id, &frame, now);
                }
            }
            while let Some((_, frame)) = socket.down.pop_front_if(|(at, _)| *at <= now) {
                let Some(frame) = frame else {
                    end.link.disconnect(&mut *end.client, own_time);
                    break;
                };
                end.received_messages += 1;
                end.received_bytes += frame.len();
                end.link.receive(&frame, &mut *end.client, own_time);
            }
        }
        end.due = end.link.advance_to(&mut *end.client, own_time) - end.conditions.skew;
        while let Some((frame, socket)) = end.link.take_frame().zip(end.socket.as_mut()) {
            let arrival = end.conditions.arrival(socket, now, &mut self.random);
            socket.up.extend(arrival.map(|at| (at, frame)));
        }
        if end.link.needs_socket() && end.dialled_at.is_none() {
            // TCP's handshake and WebSocket's each take a round trip.
            let Conditions { delay, .. } = end.conditions;
            let wait = if end.conditions.is_down(now) { FAILED_DIAL } else { delay + delay + delay + delay };
            (end.socket, end.dialled_at) = (None, Some(now + wait));
        }
    }

    fn pass_on_outputs(&mut self) {
        while let Some(output) = self.host.take_output() {
            let (id, frame) = match output {
                Output::Send(id, frame) => (id, Some(frame)),
                Output::Close(id) => (id, None),
            };
            let mut sockets =
                self.ends.iter_mut().filter_map(|end| Some((end.socket.as_mut()?, &end.conditions)));
            if let Some((socket, conditions)) = sockets.find(|(socket, _)| socket.id == id) {
                let arrival = conditions.arrival(socket, self.now, &mut self.random);
                socket.down.extend(arrival.map(|at| (at, frame)));
            }
        }
    }
}

impl End {
    fn next_event(&self) -> Option<Micros> {
        let socket = self.socket.as_ref();
        let up = socket.and_then(|socket| socket.up.front()).map(|(at, _)| *at);
        let down = socket.and_then(|socket| socket.down.front()).map(|(at, _)| *at);
        [up, down, self.dialled_at, Some(self.due)]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.link.has_ended())
    }
}

impl Conditions {
    fn is_down(&self, time: Micros) -> bool {
        self.outages.iter().any(|outage| outage.contains(&time))
    }

    /// When a message that is sent `now` arrives, if it does.
    fn arrival(&self, socket: &mut Socket, now: Micros, random: &mut Xoshiro256PlusPlus) -> Option<Micros> {
        let arrival =
            now + self.delay + Micros::from_micros(random.random_range(0..=self.jitter.as_micros()));
        socket.is_broken |= self.is_down(now) || self.is_down(arrival);
        (!socket.is_broken).then_some(arrival)
    }
}
