//! A host, shared by the tasks of its sockets.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use downstack_core::Micros;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Interval, MissedTickBehavior};

use super::Clock;
use crate::{Host, Output, SocketId};

pub(super) struct SharedRoom {
    clock: Clock,
    inner: Mutex<Inner>,
}

struct Inner {
    host: Host,
    /// Dropping one closes its socket, after all that was sent.
    sockets: HashMap<SocketId, UnboundedSender<Bytes>>,
    sockets_so_far: SocketId,
}

impl SharedRoom {
    pub fn new(host: Host) -> Self {
        let inner = Inner { host, sockets: HashMap::new(), sockets_so_far: 0 };
        Self { clock: Clock::at(Micros::ZERO), inner: Mutex::new(inner) }
    }

    /// Gives a new socket its number, and what is to be sent on it.
    pub fn add_socket(&self) -> (SocketId, UnboundedReceiver<Bytes>) {
        let mut inner = self.inner();
        let (sender, receiver) = mpsc::unbounded_channel();
        inner.sockets_so_far += 1;
        let id = inner.sockets_so_far;
        inner.sockets.insert(id, sender);
        (id, receiver)
    }

    pub fn remove_socket(&self, id: SocketId) {
        let mut inner = self.inner();
        inner.sockets.remove(&id);
        inner.host.disconnect(id);
    }

    /// Lends the host with the time, and passes on what it then wants sent.
    pub fn with<T>(&self, act: impl FnOnce(&mut Host, Micros) -> T) -> T {
        let Inner { host, sockets, .. } = &mut *self.inner();
        let result = act(host, self.clock.now());
        while let Some(output) = host.take_output() {
            match output {
                Output::Send(id, frame) => _ = sockets.get(&id).map(|socket| socket.send(frame)),
                Output::Close(id) => _ = sockets.remove(&id),
            }
        }
        result
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For [`Host::advance_to`].
pub(super) fn ticks() -> Interval {
    let period = Host::TICK.to_duration();
    let mut ticks = tokio::time::interval_at(tokio::time::Instant::now() + period, period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
