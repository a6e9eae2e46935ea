//! The server's face to browsers: routes, sockets and their limits.

mod address;
mod allowance;
mod api;
mod assets;
mod crowd;
mod failure;
mod form;
mod identity;
mod listener;
mod origin;
mod player;
mod routes;
mod screen;
mod socket;
mod visitor;
mod words;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use anyhow::bail;

use self::crowd::Crowd;
use crate::config::Config;
use crate::db::Db;
use crate::language::Languages;
use crate::listening;
use crate::live::Hub;
use crate::stop_signal::stop_signal;

/// What every request may use.
struct Server {
    config: Arc<Config>,
    languages: Languages,
    hub: Hub,
    /// The address that a phone can open, if one is known.
    public_url: Option<String>,
    sockets: Arc<Crowd>,
}

/// Runs the contest until the process is told to stop.
pub fn serve(config: Config, languages: Languages, data: &Path, listen: SocketAddr) -> anyhow::Result<()> {
    let db = Db::open(data)?;
    // An action is a few microseconds of work between two system calls. Handing it to another thread would
    // cost more than that, and with one thread the lag that the guard measures is the lag that players feel.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(run(Arc::new(config), languages, db, data, listen))
}

async fn run(
    config: Arc<Config>,
    languages: Languages,
    db: Db,
    data: &Path,
    listen: SocketAddr,
) -> anyhow::Result<()> {
    let listener = listening::bind(listen)?;
    let address = listener.local_addr()?;
    let connections = listener::affordable_connections(config.limits.connections);
    let server = Arc::new(Server {
        hub: Hub::start(config.clone(), db, data)?,
        public_url: address::public_url(config.public_url.as_deref(), address),
        sockets: Crowd::new(connections, socket::SHORTEST_IDLE),
        config,
        languages,
    });
    let stop = stop_signal()?;
    address::announce(address, server.public_url.as_deref(), server.config.entry.email);

    tokio::select! {
        () = listener::accept_forever(listener, routes::router(server.clone()), connections) => {}
        () = server.hub.failed() => bail!("the games have stopped; start the server again to resume them"),
        () = stop => {}
    }
    let stop_again = stop_signal()?;
    tokio::select! {
        stopped = server.hub.stop() => stopped,
        () = stop_again => bail!("stopped before every score was saved"),
    }
}
