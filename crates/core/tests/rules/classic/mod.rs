//! The frame-stepped rule sets.

mod arcade;
mod console;
mod frames;
mod game_boy;
mod nes;
mod randomizers;
mod twists;
