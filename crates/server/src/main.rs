//! Downstack as a contest for an event: one program that serves the game to browsers and keeps the scores.
//!
//! `web` speaks to the pages, `live` runs the games and `db` keeps them. The commands in `organiser` are
//! separate processes that meet the server only in the database, so there is no admin page.
//!
//! `rooms` is a second server, for the desktop game. It has nothing of the contest.

mod bench;
mod cli;
mod config;
mod db;
mod folder;
mod language;
mod listening;
mod live;
mod log;
mod manual;
mod organiser;
mod person;
mod quiz;
mod rooms;
mod sheet;
mod stop_signal;
mod web;

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has had enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
