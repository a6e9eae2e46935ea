//! Many rooms, each known by its code.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::net::TcpListener;

use super::listener::{Listener, MOST_GREETING, Rooms};
use super::random;
use super::shared_room::{SharedRoom, ticks};
use crate::message::{self, Hello};
use crate::{Code, Farewell, Host, HostKind, Plan};

/// How much a server takes on. Past either limit, a visitor is told to try later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerLimits {
    /// Open rooms. One closes when its last member has gone.
    pub rooms: u32,
    /// Members' sockets, in all rooms together.
    pub sockets: u32,
}

impl ServerLimits {
    /// How many more sockets may be in their handshakes.
    pub const HANDSHAKES: usize = MOST_GREETING;
}

struct Server {
    rooms: Mutex<HashMap<Code, Arc<SharedRoom>>>,
    most_rooms: usize,
}

/// Serves rooms until `stop` is ready, and then tells everyone.
pub async fn serve_rooms(listener: TcpListener, limits: ServerLimits, stop: impl Future) {
    let listener = Listener::new(listener, limits.sockets);
    let server = Arc::new(Server { rooms: Mutex::default(), most_rooms: limits.rooms as usize });
    tokio::select! {
        () = listener.accept_forever(Arc::clone(&server)) => {}
        _ = stop => {}
    }
    for room in server.rooms().values() {
        room.with(|host, now| host.close(Farewell::ServerStopped, now));
    }
    listener.finish().await;
}

impl Server {
    fn rooms(&self) -> MutexGuard<'_, HashMap<Code, Arc<SharedRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn run(self: Arc<Self>, code: Code, room: Arc<SharedRoom>) {
        let mut ticks = ticks();
        while !room.with(|host, _| host.is_closed()) {
            ticks.tick().await;
            room.with(|host, now| {
                host.advance_to(now);
                if host.members() == 0 {
                    host.close(Farewell::NoSuchRoom, now);
                }
            });
        }
        self.rooms().remove(&code);
    }
}

impl Rooms for Server {
    fn find(self: Arc<Self>, code: Option<Code>, first: &[u8]) -> Result<Arc<SharedRoom>, Farewell> {
        let hello: Hello = message::decode_first(first).map_err(|_| Farewell::Misbehaved)?;
        let (code, mut rooms) = (code.ok_or(Farewell::NoSuchRoom)?, self.rooms());
        match rooms.get(&code) {
            Some(room) => return Ok(Arc::clone(room)),
            None if hello.resumes.is_some() => return Err(Farewell::Forgotten),
            None if !hello.may_open => return Err(Farewell::NoSuchRoom),
            None if rooms.len() >= self.most_rooms => return Err(Farewell::Busy),
            None => {}
        }
        let room = Arc::new(SharedRoom::new(Host::new(HostKind::OnServer, Plan::default(), random())));
        rooms.insert(code, Arc::clone(&room));
        tokio::spawn(Arc::clone(&self).run(code, Arc::clone(&room)));
        Ok(room)
    }
}
