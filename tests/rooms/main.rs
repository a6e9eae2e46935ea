//! The server of rooms as the game meets it: the real program, over sockets on loopback.

mod cable;
mod commands;
mod limits;
mod member;
mod play;
#[cfg(target_os = "linux")]
mod proxy;
mod raw;
mod server;
