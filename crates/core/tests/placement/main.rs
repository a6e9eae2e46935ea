//! The placement generator, held against the game itself.

mod counting;
#[path = "../support/kick_tables.rs"]
mod kick_tables;
mod paths;
mod plain_search;
mod position;
