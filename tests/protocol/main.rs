//! The contest server as a page meets it: the real program, over sockets on loopback.

mod client;
#[cfg(target_os = "linux")]
mod disk;
mod entering;
mod languages;
mod limits;
mod play;
mod restarts;
mod routes;
mod server;
#[path = "../../crates/server/src/bench/stacker.rs"]
mod stacker;
