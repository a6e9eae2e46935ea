//! The organiser's commands, one a file. Each works whether or not the server is running.
//!
//! Results go to standard output, and remarks to standard error.

pub mod backup;
pub mod check;
pub mod draw;
pub mod export;
pub mod forget;
pub mod hide;
pub mod init;
mod new_file;
pub mod replay;
mod sheet;

/// `1 game`, `2 games`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says who is missing from the ranking, since it may yet change.
fn mention_the_unranked(db: &crate::db::Db) -> anyhow::Result<()> {
    let (unregistered, repeated) = db.count_unranked()?;
    let left_out = [
        (db.count_running_games()?, "game", "still in play"),
        (unregistered, "player", "not registered, who may still do so while registration is open"),
        (repeated, "player", "whose address was given first in another browser"),
    ];
    for (count, noun, reason) in left_out.into_iter().filter(|(count, ..)| *count > 0) {
        eprintln!("note: this leaves out {} {reason}", counted(count, noun));
    }
    Ok(())
}
