//! A way to the server that can be cut.

use std::io;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Cable {
    pub address: SocketAddr,
    /// `None` while it is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Cable {
    pub fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable =
            Self { address: listener.local_addr().unwrap(), streams: Arc::new(Some(Vec::new()).into()) };
        let streams = Arc::clone(&cable.streams);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(streams) = &mut *streams.lock().unwrap() else { continue };
                let Ok(far) = TcpStream::connect(server) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || io::copy(&mut from, &mut to));
                }
                streams.extend([near, far]);
            }
        });
        cable
    }

    /// Closes what it carries, and any new connection until it is mended.
    pub fn cut(&self) {
        let streams = self.streams.lock().unwrap().take();
        streams.iter().flatten().for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }

    pub fn mend(&self) {
        *self.streams.lock().unwrap() = Some(Vec::new());
    }
}
