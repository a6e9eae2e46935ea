//! The simulated players' end of a WebSocket.

use std::net::SocketAddr;

use anyhow::Result;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub type Socket = WebSocketStream<TcpStream>;

pub async fn connect(server: SocketAddr, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (socket, _) = client_async_with_config(format!("ws://{server}/{path}"), stream, Some(config)).await?;
    Ok(socket)
}

/// What WebSocket adds to a message of this many bytes from the server.
pub fn header_bytes(payload: usize) -> usize {
    if payload < 126 { 2 } else { 4 }
}
