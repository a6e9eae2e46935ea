//! The organiser's commands, one a file. Each works whether or not the server is running.
//!
//! Results go to standard output, and remarks to standard error.

pub mod backup;
mod bursts;
pub mod check;
mod csv_output;
pub mod draw;
mod entries;
pub mod export;
pub mod forget;
pub mod hide;
pub mod init;
mod new_file;
mod objections;
pub mod replay;

use crate::db::Db;

const UNSAVED: &str =
    "the server holds scores that its disk would not take; free some space, and it saves them";

/// `1 game`, `2 games`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says who is missing from the ranking, since it may yet change.
fn mention_the_unranked(db: &Db, games_left_out: usize) -> anyhow::Result<()> {
    let (unregistered, unlisted) = db.count_unranked()?;
    let left_out = [
        (games_left_out, "game", "still in play"),
        (unregistered, "player", "not registered, who may still do so while registration is open"),
        (unlisted, "player", "whose address is not on the attendee list"),
    ];
    for (count, noun, reason) in left_out.into_iter().filter(|(count, ..)| *count > 0) {
        eprintln!("note: this leaves out {} {reason}", counted(count, noun));
    }
    Ok(())
}
