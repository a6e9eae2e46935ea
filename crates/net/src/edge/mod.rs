//! Sockets, threads and the real clock.

mod bot;
mod discovery;
mod hosting;
mod listener;
mod local_ip;
mod server;
mod shared_room;
mod visit;
mod worker;

use std::time::{Duration, Instant};

use downstack_core::Micros;
use rand::TryRng;
use rand::rngs::SysRng;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

pub use self::bot::send_bot;
pub use self::discovery::{Announcement, Browser, FoundRoom};
pub use self::hosting::Hosting;
pub use self::local_ip::local_network_ip;
pub use self::server::{ServerLimits, serve_rooms};
pub use self::visit::visit;
pub use self::worker::{Worker, linger};

/// How long an end that is going waits for the other to have read all that it said.
const GOODBYE: Duration = Duration::from_secs(1);

/// Real time, as the state machines take it.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    origin: Instant,
    reading: Micros,
}

impl Clock {
    /// One that has this `reading` now.
    pub fn at(reading: Micros) -> Self {
        Self { origin: Instant::now(), reading }
    }

    /// What it reads.
    pub fn now(self) -> Micros {
        self.reading + Micros::from_duration(self.origin.elapsed())
    }

    fn instant_of(self, time: Micros) -> tokio::time::Instant {
        (self.origin + (time - self.reading).to_duration()).into()
    }
}

/// From the system, so fit for secrets.
pub fn random() -> u64 {
    SysRng.try_next_u64().expect("every supported system has a source of random numbers")
}

/// tungstenite's own defaults allow 64 MiB, and take 128 KiB for each socket.
fn socket_config(most_bytes: usize) -> Option<WebSocketConfig> {
    let config = WebSocketConfig::default().read_buffer_size(1 << 10).write_buffer_size(16 << 10);
    Some(config.max_message_size(Some(most_bytes)).max_frame_size(Some(most_bytes)))
}
