//! Accepts connections, with the limits and timeouts that `axum::serve` lacks.

use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::crowd::{Crowd, Pass};
use super::visitor::Ends;
use crate::listening;

/// How long a connection may take over a request's headers, or sit idle between requests.
const HEADER_TIME: Duration = Duration::from_secs(10);
/// A connection that has not become a WebSocket is asked to finish after this, and cut after twice this.
const HTTP_TIME: Duration = Duration::from_secs(60);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// One browser opens six connections to load a page, however few WebSockets are allowed.
const FEWEST_HTTP_CONNECTIONS: usize = 256;

/// Raises the open-file limit to fit `wanted` WebSockets and their share of HTTP connections, or says how many fit.
pub fn affordable_connections(wanted: usize) -> usize {
    listening::afford(wanted, http_connections(wanted), |files| files * 2 / 3)
}

pub async fn accept_forever(listener: TcpListener, router: Router, connections: usize) {
    let crowd = Crowd::new(http_connections(connections), Duration::ZERO);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, most likely. Trying again at once would starve the games.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (Ok(local), Some(pass)) = (stream.local_addr(), crowd.admit(Instant::now())) else { continue };
        let router = router.clone();
        tokio::spawn(async move {
            tokio::select! {
                () = serve_connection(stream, Ends { peer, local }, router, &pass) => {}
                () = pass.evicted() => {}
            }
        });
    }
}

fn http_connections(websockets: usize) -> usize {
    (websockets / 2).max(FEWEST_HTTP_CONNECTIONS)
}

async fn serve_connection(stream: TcpStream, ends: Ends, router: Router, pass: &Pass) {
    // Updates are tiny and urgent, so they must not wait to be joined with the next.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    // Only a whole request is activity, so dribbling one out keeps no place.
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        pass.note_activity(Instant::now());
        request.extensions_mut().insert(ends);
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if timeout(HTTP_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(HTTP_TIME, connection).await;
    }
}
