//! The routes and sockets.

pub fn serve(_: crate::config::Config, _: &std::path::Path, _: std::net::SocketAddr) -> anyhow::Result<()> {
    anyhow::bail!("the server is not built yet")
}
