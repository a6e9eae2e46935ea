//! The rules, tested by playing through the public API.

mod attack;
mod cheese;
mod classic;
mod editing;
mod finesse;
mod full_rows;
mod garbage;
mod goals;
mod gravity;
mod handling;
#[path = "../support/kick_tables.rs"]
mod kick_tables;
mod limits;
mod locking;
mod mashing;
mod play;
mod randomizers;
mod rotation;
mod scoring;
mod spawning;
mod speed_curve;
mod spins;
mod versions;
mod versus;
mod well;
