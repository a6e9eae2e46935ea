//! Measures lag by sending something the way that an action comes: through a socket, and through the queue.
//!
//! Timers alone do not show it. They fire on time while thousands of ready sockets wait their turn.

use std::io;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use tokio::net::UdpSocket;
use tokio::sync::{mpsc, watch};
use tokio::time;

/// After this long a datagram is taken for lost, and another is sent.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Default)]
struct Trips {
    last: Duration,
    under_way_since: Option<Instant>,
}

pub struct Probe(watch::Receiver<Trips>);

impl Probe {
    /// Makes a trip after each `gap`, for as long as `queue` is open.
    pub fn start<T: Send + 'static>(queue: mpsc::Sender<T>, gap: Duration) -> io::Result<Self> {
        let socket = std::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.connect(socket.local_addr()?)?;
        socket.set_nonblocking(true)?;
        let socket = UdpSocket::from_std(socket)?;
        let (trips, watcher) = watch::channel(Trips::default());
        tokio::spawn(async move {
            while !queue.is_closed() {
                let start = Instant::now();
                trips.send_modify(|trips| trips.under_way_since = Some(start));
                // A failed trip is a short one, which leaves the other measures of lag to decide.
                _ = time::timeout(PATIENCE, echo(&socket)).await;
                drop(queue.reserve().await);
                trips.send_replace(Trips { last: start.elapsed(), under_way_since: None });
                time::sleep(gap).await;
            }
        });
        Ok(Self(watcher))
    }

    /// How long the last trip took, or the present one so far if that is longer.
    pub fn lag(&self) -> Duration {
        let Trips { last, under_way_since } = *self.0.borrow();
        under_way_since.map_or(last, |since| since.elapsed().max(last))
    }
}

async fn echo(socket: &UdpSocket) -> io::Result<()> {
    // Only an empty socket has to wait for the system to report it ready, as a player's does.
    while socket.try_recv(&mut [0]).is_ok() {}
    socket.send(&[0]).await?;
    socket.recv(&mut [0]).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn lag_grows_while_the_queue_is_full_and_falls_when_it_has_room() {
        let (queue, mut inbox) = mpsc::channel(1);
        queue.send(()).await.unwrap();
        let (probe, limit) =
            (Probe::start(queue, Duration::from_millis(1)).unwrap(), Duration::from_millis(100));
        let until = async |is_lagging: bool| {
            while (probe.lag() > limit) != is_lagging {
                time::sleep(Duration::from_millis(1)).await;
            }
        };
        time::timeout(3 * PATIENCE, until(true)).await.unwrap();
        inbox.recv().await;
        time::timeout(3 * PATIENCE, until(false)).await.unwrap();
    }
}
