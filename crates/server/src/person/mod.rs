//! What a player is known by: a nickname, an e-mail address and a ticket.

pub mod email;
pub mod nickname;
mod ticket;

pub use ticket::Ticket;
