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

/// Warns that the ranking may yet change.
fn mention_running_games(db: &crate::db::Db) -> anyhow::Result<()> {
    match db.count_running_games()? {
        0 => {}
        count => eprintln!("note: this leaves out {} still in play", counted(count, "game")),
    }
    Ok(())
}
