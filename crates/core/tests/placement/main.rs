//! The placement generator, held against the game itself.

mod counting;
mod paths;
mod plain_search;
mod position;
