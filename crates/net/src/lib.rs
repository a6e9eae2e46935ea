//! Rooms over a network. Internal to Downstack.
//!
//! ```text
//! Guest ─ Client ─ Link ─ WebSocket ─ Host ─ Room
//! ```
//!
//! A [`Host`] runs one room: its lobby, its match and the [`Room`](downstack_core::Room) of each round. A [`Guest`]
//! is what one member knows of it, and a [`Link`] carries a [`Client`]'s messages in order across any number of
//! sockets. These are state machines with no socket, thread or clock, so a [`Simulation`] can join them with made-up
//! delays. Only `edge` touches the network.

mod address;
mod allowance;
mod autoplay;
mod client;
mod edge;
mod guest;
mod host;
pub mod limits;
mod link;
mod lobby;
mod message;
mod parting;
mod series;
mod simulation;
mod stream;
mod text;

pub use address::{Address, AddressError, Code, DEFAULT_PORT};
pub use autoplay::{Autoplay, Pilot};
pub use client::{Arrival, Client, Connection, Relay};
pub use edge::{
    Announcement, Browser, Clock, FoundRoom, Hosting, ServerLimits, Worker, linger, local_network_ip, random,
    send_bot, serve_rooms, visit,
};
pub use guest::{Attack, Change, Guest, Round};
pub use host::{Host, HostKind, Output, SocketId};
pub use link::Link;
pub use lobby::{Member, MemberId, Plan, Visitor};
pub use message::{News, Request, RoundStart, Version};
pub use parting::{Farewell, Parting};
pub use series::{Series, Totals};
pub use simulation::{Conditions, Simulation};
pub use text::{Line, Name, Text};
