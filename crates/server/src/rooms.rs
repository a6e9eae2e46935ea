//! The server of rooms. The rooms themselves are in `downstack-net`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use downstack_core::Room;
use downstack_net::{DEFAULT_PORT, ServerLimits, limits, serve_rooms};

use crate::listening;
use crate::stop_signal::stop_signal;

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);

/// Serves until the process is told to stop.
pub fn serve(listen: SocketAddr, rooms: u32) -> anyhow::Result<()> {
    // A report is a few microseconds of work between two system calls, and handing it to another thread costs more.
    // For more cores, run more servers.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = listening::bind(listen)?;
        let (address, stop) = (listener.local_addr()?, stop_signal()?);
        let limits = ServerLimits { rooms, sockets: affordable_sockets(rooms) };
        // Whoever started the server may read one line and close the pipe, which would make `println!` panic.
        _ = writeln!(
            io::stdout(),
            "Listening on ws://{address}\n{}\nLimits: rooms {rooms}, people {}. Ctrl-C stops it.",
            advice(listening::ip_to_share(address), address.port()),
            limits.sockets
        );
        serve_rooms(listener, limits, stop).await;
        Ok(())
    })
}

/// Enough for every seat of every room, and for one room full of spectators however few rooms there are.
fn affordable_sockets(rooms: u32) -> u32 {
    let wanted = (rooms as usize * Room::SEATS.end()).max(limits::MEMBERS);
    let share = |files: usize| files - ServerLimits::HANDSHAKES.min(files / 4);
    listening::afford(wanted, ServerLimits::HANDSHAKES, share) as u32
}

/// What to tell the players of a server that they reach at `ip`.
fn advice(ip: Option<IpAddr>, port: u16) -> String {
    let address = SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), port);
    let reach = match ip {
        None => "\nNo network was found, so that address works only on this machine.".to_owned(),
        Some(ip) if ip.is_loopback() => {
            format!("\nOnly this machine can reach it. For the local network, use --listen 0.0.0.0:{port}")
        }
        Some(_) => String::new(),
    };
    format!(
        "In the game, choose Online > Join by address, and type {address}\n\
         That opens a new room and shows its link, which the other players enter in the same place.{reach}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_warns_of_an_address_that_others_cannot_use() {
        let advice = |ip: Option<[u8; 4]>| advice(ip.map(IpAddr::from), 7447);
        let shared = advice(Some([192, 0, 2, 7]));
        assert!(shared.contains("type 192.0.2.7:7447\n") && !shared.contains("this machine"));
        assert!(advice(Some([127, 0, 0, 1])).ends_with("--listen 0.0.0.0:7447"));
        assert!(advice(None).contains("type 127.0.0.1:7447\n") && advice(None).contains("No network"));
    }
}
