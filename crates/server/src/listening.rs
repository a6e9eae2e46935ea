//! What both servers need of the system: a port, and enough open files.

use std::io;
use std::net::{IpAddr, SocketAddr};

use anyhow::Context;
use downstack_net::local_network_ip;
use tokio::net::{TcpListener, TcpSocket};

/// A whole hall scans the code at once, and all who were behind a proxy come back at once.
const BACKLOG: u32 = 4096;
/// For the database, the listener and the standard streams.
const SPARE_FILES: u64 = 32;

pub fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let bind = || -> io::Result<_> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restart take the port back at once. On Windows it would let two servers share one.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().with_context(|| format!("could not listen on {address}; choose another address with --listen"))
}

/// Where others reach a server that listens on `address`. `None` if that is every address and there is no network.
pub fn ip_to_share(address: SocketAddr) -> Option<IpAddr> {
    if address.ip().is_unspecified() { local_network_ip() } else { Some(address.ip()) }
}

/// Raises the open-file limit to fit `wanted` WebSockets and `others` besides, and returns how many it can have. If the
/// limit stays lower, that is their `share` of the files that there are.
pub fn afford(wanted: usize, others: usize, share: impl FnOnce(usize) -> usize) -> usize {
    let needed = (wanted + others) as u64 + SPARE_FILES;
    match rlimit::increase_nofile_limit(needed) {
        Ok(files) if files < needed => {
            let affordable = wanted.min(share(files.saturating_sub(SPARE_FILES) as usize));
            if affordable < wanted {
                eprintln!(
                    "The open-file limit of {files} allows {affordable} connections, not {wanted}. \
                     Raise it to {needed} with `ulimit -n`, or LimitNOFILE under systemd."
                );
            }
            affordable
        }
        _ => wanted,
    }
}
