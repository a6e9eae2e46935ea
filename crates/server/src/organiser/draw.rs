//! `draw`: winners and reserves.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

use super::{counted, mention_the_unranked, sheet};
use crate::db::{Db, Entry};

const HEADER: [&str; 8] = ["place", "role", "nickname", "email", "best_score", "rank", "best_game", "seed"];

#[derive(clap::Args)]
pub struct Options {
    /// How many win
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    winners: u32,
    /// How many more to list, in case a winner cannot be reached
    #[arg(long, value_name = "N", default_value_t = 0)]
    reserves: u32,
    /// Give every ranked player the same chance, in place of taking the best scores
    #[arg(long)]
    lot: bool,
    /// Repeat the lot that printed this seed
    #[arg(long, requires = "lot")]
    seed: Option<u64>,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    let (winners, reserves) = (options.winners as usize, options.reserves as usize);
    let mut entries = db.entries()?;
    let ranked = counted(entries.len(), "ranked player");
    ensure!(entries.len() >= winners, "cannot draw {} from {ranked}", counted(winners, "winner"));
    if entries.len() - winners < reserves {
        eprintln!("note: {ranked} leave only {}", counted(entries.len() - winners, "reserve"));
    }

    let seed = options.lot.then(|| options.seed.map_or_else(fresh_seed, Ok)).transpose()?;
    if let Some(seed) = seed {
        entries.sort_by_cached_key(|entry| ticket(seed, entry));
        eprintln!("Drawn by lot from {ranked}. To repeat it, add --seed {seed}");
    }
    let rows = (1..).zip(entries).take(winners.saturating_add(reserves)).map(|(place, entry): (usize, _)| {
        [
            place.to_string(),
            if place <= winners { "winner" } else { "reserve" }.to_owned(),
            entry.standing.nickname,
            entry.email,
            entry.standing.score.to_string(),
            entry.standing.rank.to_string(),
            entry.best_game.0.to_string(),
            seed.map(|seed| seed.to_string()).unwrap_or_default(),
        ]
    });
    io::stdout().write_all(&sheet::to_csv(HEADER, rows)?)?;
    mention_the_unranked(db)
}

/// The lowest tickets win. Unlike a shuffle, this keeps everyone else's order when a player comes or goes,
/// and anyone can check it with `sha256sum`.
fn ticket(seed: u64, entry: &Entry) -> [u8; 32] {
    Sha256::digest(format!("{seed} {}", entry.email.to_lowercase())).into()
}

/// Short enough to read out, and for a spreadsheet to show unrounded.
fn fresh_seed() -> Result<u64> {
    SysRng.try_next_u32().map(u64::from).context("the system has no random numbers; give a --seed")
}
