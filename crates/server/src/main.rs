//! The contest server.

mod config;
mod db;
mod folder;
mod quiz;
mod text_file;

fn main() {}
