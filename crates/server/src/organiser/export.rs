//! `export`: the whole ranking as a spreadsheet.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::entries::{self, Entry};
use super::{UNSAVED, counted, csv_output, mention_the_unranked, new_file};
use crate::db::{Db, GameResult};
use crate::folder;

const HEADER: [&str; 8] =
    ["rank", "nickname", "email", "best_score", "games", "best_game", "pieces_per_second", "ticket"];
/// Without it, Excel takes a file to be in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(clap::Args)]
pub struct Options {
    /// Write a new file, marked as UTF-8 for spreadsheets, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(db: &Db, data: &Path, options: &Options) -> Result<()> {
    let entries = entries::of(db.entrants()?);
    let csv = csv_output::to_csv(HEADER, entries.iter().map(row))?;
    match &options.out {
        Some(path) => {
            new_file::write(path, [BYTE_ORDER_MARK.as_bytes(), &csv].concat())?;
            eprintln!("Wrote {} to {}.", counted(entries.len(), "player"), path.display());
        }
        None => io::stdout().write_all(&csv)?,
    }
    if folder::has_unsaved_scores(data) {
        eprintln!("warning: {UNSAVED}");
    }
    mention_the_unranked(db, db.unfinished_games()?.len())
}

fn row(entry: &Entry) -> [String; 8] {
    [
        entry.rank.to_string(),
        entry.entrant.nickname.clone(),
        entry.email.clone(),
        entry.entrant.best.score.to_string(),
        entry.games.to_string(),
        entry.entrant.best.id.0.to_string(),
        format!("{:.2}", pieces_per_second(entry.entrant.best)),
        entry.ticket(),
    ]
}

fn pieces_per_second(game: GameResult) -> f64 {
    let seconds = game.time.as_micros() as f64 / 1e6;
    if seconds > 0.0 { f64::from(game.pieces) / seconds } else { 0.0 }
}
