//! The whole program without a window: its commands, and the pictures that it draws.

mod arena;
mod commands;
mod fumen;
mod images;
mod perft;
mod plugins;
mod replay_samples;
mod sim;
mod themes;
