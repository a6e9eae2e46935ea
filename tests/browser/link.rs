//! The network between a browser and the server, which a test can slow down or break.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Link {
    /// Each way.
    delay_ms: AtomicU64,
    /// Odd while the link is dead. A connection works only in the era in which it was made.
    era: AtomicU64,
}

impl Link {
    pub fn between(listener: TcpListener, server: SocketAddr) -> Arc<Self> {
        let link = Arc::new(Self::default());
        let relay = link.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let era = relay.era.load(SeqCst);
                if let (0, Ok(far)) = (era % 2, TcpStream::connect(server)) {
                    relay.clone().carry(near.try_clone().unwrap(), far.try_clone().unwrap(), era);
                    relay.clone().carry(far, near, era);
                }
            }
        });
        link
    }

    pub fn set_round_trip(&self, millis: u64) {
        self.delay_ms.store(millis / 2, SeqCst);
    }

    /// Open connections go silent for good, with no word to either end, and new ones fail.
    pub fn die(&self) {
        self.era.fetch_or(1, SeqCst);
    }

    pub fn revive(&self) {
        self.era.store(self.era.load(SeqCst).next_multiple_of(2), SeqCst);
    }

    fn carry(self: Arc<Self>, mut from: TcpStream, mut to: TcpStream, era: u64) {
        let (sender, under_way) = mpsc::channel::<(Instant, Vec<u8>)>();
        let link = self.clone();
        thread::spawn(move || {
            let mut buffer = [0; 16_384];
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                let due = Instant::now() + Duration::from_millis(link.delay_ms.load(SeqCst));
                _ = sender.send((due, buffer[..count].to_vec()));
            }
        });
        thread::spawn(move || {
            _ = to.set_nodelay(true);
            for (due, bytes) in under_way.iter().filter(|_| self.era.load(SeqCst) == era) {
                thread::sleep(due - Instant::now());
                _ = to.write_all(&bytes);
            }
            if self.era.load(SeqCst) == era {
                _ = to.shutdown(Shutdown::Both);
            }
        });
    }
}
