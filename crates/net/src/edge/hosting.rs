//! One room in this process.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use super::Worker;
use super::listener::{Listener, Rooms};
use super::shared_room::{SharedRoom, ticks};
use crate::{Code, Farewell, Host, limits};

/// A room on a thread of its own, so that nothing the game does can stall it. Dropping this closes it.
pub struct Hosting {
    /// Where it listens.
    pub address: SocketAddr,
    _worker: Worker,
}

impl Hosting {
    /// Serves `host` until it closes. `watch` is lent it ten times a second, and once more when it has closed.
    ///
    /// # Errors
    /// If nothing can listen at `address`.
    pub fn start(
        address: SocketAddr,
        host: Host,
        mut watch: impl FnMut(&mut Host) + Send + 'static,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let work = move |stop| async move {
            let Ok(listener) = tokio::net::TcpListener::from_std(listener) else { return };
            // Twice the members, since a socket that has been replaced takes a moment to close.
            let listener = Listener::new(listener, 2 * limits::MEMBERS as u32);
            let (room, mut ticks) = (Arc::new(SharedRoom::new(host)), ticks());
            let run = async {
                while !room.with(|host, _| host.is_closed()) {
                    ticks.tick().await;
                    room.with(|host, now| host.advance_to(now));
                    room.with(|host, _| watch(host));
                }
            };
            tokio::select! {
                () = listener.accept_forever(Arc::clone(&room)) => {}
                () = run => {}
                _ = stop => {}
            }
            room.with(|host, now| host.close(Farewell::HostLeft, now));
            room.with(|host, _| watch(host));
            listener.finish().await;
        };
        Ok(Self { address, _worker: Worker::start(work)? })
    }
}

impl Rooms for SharedRoom {
    fn find(self: Arc<Self>, _: Option<Code>, _: &[u8]) -> Result<Arc<SharedRoom>, Farewell> {
        Ok(self)
    }
}
