//! `export`: the whole ranking as a spreadsheet.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::{counted, mention_the_unranked, new_file, sheet};
use crate::db::{Db, Entry};

const HEADER: [&str; 7] =
    ["rank", "nickname", "email", "best_score", "games", "best_game", "pieces_per_second"];
/// Without it, Excel takes a file to be in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(clap::Args)]
pub struct Options {
    /// Write a new file, marked as UTF-8 for spreadsheets, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    let entries = db.entries()?;
    let csv = sheet::to_csv(HEADER, entries.iter().map(row))?;
    match &options.out {
        Some(path) => {
            new_file::write(path, [BYTE_ORDER_MARK.as_bytes(), &csv].concat())?;
            eprintln!("Wrote {} to {}.", counted(entries.len(), "player"), path.display());
        }
        None => io::stdout().write_all(&csv)?,
    }
    mention_the_unranked(db)
}

fn row(entry: &Entry) -> [String; 7] {
    [
        entry.standing.rank.to_string(),
        entry.standing.nickname.clone(),
        entry.email.clone(),
        entry.standing.score.to_string(),
        entry.games.to_string(),
        entry.best_game.0.to_string(),
        format!("{:.2}", pieces_per_second(entry)),
    ]
}

fn pieces_per_second(entry: &Entry) -> f64 {
    let seconds = entry.time.as_micros() as f64 / 1e6;
    if seconds > 0.0 { f64::from(entry.pieces) / seconds } else { 0.0 }
}
