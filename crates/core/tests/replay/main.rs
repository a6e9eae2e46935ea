//! Replays, through the public API and the documented format.

mod damage;
mod fingerprint;
mod forged;
#[path = "../support/kick_tables.rs"]
mod kick_tables;
mod mashing;
mod playback;
mod recording;
mod side_by_side;
mod size;
mod stacker;
mod take;
mod versus;
