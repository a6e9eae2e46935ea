//! Whole rooms, with made-up time and links.

mod agreement;
mod bad_hosts;
mod cheats;
mod crossing;
mod damage;
mod drops;
mod lobby;
mod pilots;
mod races;
mod table;
