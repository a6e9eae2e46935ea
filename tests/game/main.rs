//! The whole program without a window: its commands, and the pictures that it draws.

mod arena;
mod art;
#[path = "../../crates/app/src/bundled.rs"]
mod bundled;
mod commands;
mod damage;
mod fumen;
mod images;
#[path = "../support/mangler.rs"]
mod mangler;
mod perft;
mod plugins;
#[expect(unused, reason = "the bench's scene is not used")]
#[path = "../../crates/app/src/poses/mod.rs"]
mod poses;
mod replay_samples;
mod rooms;
mod seams;
mod sim;
mod solve;
mod studio;
mod themes;
