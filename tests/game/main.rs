//! The whole program without a window: its commands, and the pictures that it draws.

mod arena;
mod commands;
mod damage;
mod fumen;
mod images;
#[path = "../support/mangler.rs"]
mod mangler;
mod perft;
mod plugins;
mod replay_samples;
mod sim;
mod themes;
