//! `draw`: winners and reserves.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

use super::entries::{self, Entry};
use super::{UNSAVED, counted, csv_output, mention_the_unranked, objections};
use crate::db::{Db, Entrant, GameResult, PlayerId, Prize};
use crate::folder;
use crate::live::LATE_REGISTRATION;

const HEADER: [&str; 9] =
    ["place", "role", "nickname", "email", "best_score", "rank", "best_game", "seed", "ticket"];

#[derive(clap::Args)]
pub struct Options {
    /// How many win
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    winners: u32,
    /// How many more to list, in case a winner cannot be reached
    #[arg(long, value_name = "N", default_value_t = 0)]
    reserves: u32,
    /// Give every entry the same chance, in place of taking the best scores
    #[arg(long)]
    lot: bool,
    /// Repeat the lot that printed this seed
    #[arg(long, requires = "lot")]
    seed: Option<u64>,
    /// Show the winners on the projector, last place first, and tell each on their own page
    #[arg(long)]
    reveal: bool,
    /// The seconds before each winner is shown
    #[arg(long, value_name = "S", default_value_t = 5, requires = "reveal")]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=600))]
    interval: u32,
    /// Take revealed winners off the pages, and draw nothing
    #[arg(long, conflicts_with_all = ["winners", "reserves", "lot", "reveal", "now", "allow_bursts", "skip_barred"])]
    clear: bool,
    /// Count unfinished games at their scores so far, and stop for no better game that is unfinished or not entered
    #[arg(long)]
    now: bool,
    /// Draw although a burst of entries looks like one program's
    #[arg(long)]
    allow_bursts: bool,
    /// Draw although a player would have won but for a barred address
    #[arg(long)]
    skip_barred: bool,
}

pub fn run(db: &Db, data: &Path, options: &Options) -> Result<()> {
    if options.clear {
        db.set_prizes(&[])?;
        eprintln!("The pages show no winners now.");
        return Ok(());
    }
    ensure!(!folder::has_unsaved_scores(data), UNSAVED);
    if !options.allow_bursts {
        objections::to_bursts(db)?;
    }
    // In this order, a game that ends or is entered between two reads is in both and not in neither.
    let mut unfinished: HashMap<_, _> = db.unfinished_games()?.into_iter().collect();
    // No game ends after closing, so whoever played this lately may still register.
    let unentered = db.unentered_games(Timestamp::now(), LATE_REGISTRATION)?;
    let mut entrants = db.entrants_and_barred()?;
    if options.now {
        count_unfinished(&mut entrants, &mut unfinished);
    }
    let seed = options.lot.then(|| options.seed.map_or_else(fresh_seed, Ok)).transpose()?;
    let places = (options.winners as usize).saturating_add(options.reserves as usize);
    let unbarred = in_order(entries::of(entrants.clone()), seed);
    objections::to_bars(&unbarred[..places.min(unbarred.len())], seed, options.skip_barred)?;

    entrants.retain(|entrant| !entrant.is_barred);
    let bests: HashMap<_, _> = entrants.iter().map(|entrant| (entrant.player, entrant.best.score)).collect();
    let mut drawn = in_order(entries::of(entrants), seed);
    check_count(drawn.len(), options, seed)?;
    drawn.truncate(places);
    if !options.lot && !options.now {
        objections::to_unfinished(&unfinished, &bests, &drawn)?;
        objections::to_unentered(&unentered, &drawn)?;
    }

    let winners = &drawn[..options.winners as usize];
    let rows = (1..).zip(&drawn).map(|(place, entry)| row(place, place <= winners.len(), entry, seed));
    io::stdout().write_all(&csv_output::to_csv(HEADER, rows)?)?;
    (1..).zip(&drawn).for_each(|(place, entry)| mention_sharing(place, entry));
    if options.reveal {
        reveal(db, winners, options.interval)?;
    } else if winners.iter().any(|winner| winner.email.is_empty()) {
        let seed = seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        eprintln!(
            "note: a winner has no address. To tell them on their page, run this again with --reveal{seed}"
        );
    }
    mention_the_unranked(db, unfinished.len())
}

fn mention_sharing(place: usize, entry: &Entry) {
    if entry.others.is_empty() {
        return;
    }
    let describe = |it: &Entrant| format!("{:?} as {} with {} points", it.nickname, it.email, it.best.score);
    let players: Vec<_> = [&entry.entrant].into_iter().chain(&entry.others).map(describe).collect();
    eprintln!(
        "warning: {} players gave {}, which has place {place}: {}. Any prize goes to the address, by e-mail. They may \
         be different people, so no ticket, nickname or page is proof of it",
        players.len(),
        entry.email,
        players.join(", ")
    );
}

/// Takes the games of `entrants` out of `unfinished`, and counts each that is its player's best.
fn count_unfinished(entrants: &mut [Entrant], unfinished: &mut HashMap<PlayerId, GameResult>) {
    let mut improved = Vec::new();
    for entrant in entrants.iter_mut() {
        if let Some(game) = unfinished.remove(&entrant.player).filter(|game| game.score > entrant.best.score)
        {
            entrant.best = game;
            improved.push(game.id);
        }
    }
    improved.sort();
    // Ties go to the earlier finish, and these have had none.
    entrants.sort_by_key(|entrant| {
        (Reverse(entrant.best.score), improved.binary_search(&entrant.best.id).is_ok())
    });
}

/// As they are ranked, or by the lot of this seed.
fn in_order(mut entries: Vec<Entry>, seed: Option<u64>) -> Vec<Entry> {
    if let Some(seed) = seed {
        entries.sort_by_cached_key(|entry| lot_number(seed, entry));
    }
    entries
}

fn check_count(entries: usize, options: &Options, seed: Option<u64>) -> Result<()> {
    let (winners, reserves) = (options.winners as usize, options.reserves as usize);
    let ranked = counted(entries, "ranked player");
    ensure!(entries >= winners, "cannot draw {} from {ranked}", counted(winners, "winner"));
    if entries - winners < reserves {
        eprintln!("note: {ranked} leave only {}", counted(entries - winners, "reserve"));
    }
    if let Some(seed) = seed {
        eprintln!("Drawn by lot from {ranked}. To repeat it, add --seed {seed}");
    }
    Ok(())
}

fn row(place: usize, has_won: bool, entry: &Entry, seed: Option<u64>) -> [String; 9] {
    [
        place.to_string(),
        if has_won { "winner" } else { "reserve" }.to_owned(),
        entry.entrant.nickname.clone(),
        entry.email.clone(),
        entry.entrant.best.score.to_string(),
        entry.rank.to_string(),
        entry.entrant.best.id.0.to_string(),
        seed.map(|seed| seed.to_string()).unwrap_or_default(),
        entry.ticket(),
    ]
}

fn reveal(db: &Db, winners: &[Entry], interval: u32) -> Result<()> {
    let (now, count) = (Timestamp::now(), winners.len() as u32);
    let prize = |(place, entry): (u32, &Entry)| {
        let wait = SignedDuration::from_secs(i64::from(interval) * i64::from(count - place + 1));
        let Entrant { player, best, .. } = entry.entrant;
        Ok(Prize { place, player, score: best.score, reveal_at: now.checked_add(wait)? })
    };
    db.set_prizes(&(1..).zip(winners).map(prize).collect::<Result<Vec<_>>>()?)?;
    eprintln!("The projector shows a winner every {interval} s. `draw --clear` takes them off.");
    Ok(())
}

/// The lowest numbers win. Unlike a shuffle, this keeps everyone else's order when a player comes or goes,
/// and anyone can check it with `sha256sum`.
fn lot_number(seed: u64, entry: &Entry) -> [u8; 32] {
    Sha256::digest(format!("{seed} {}", entry.key)).into()
}

/// Short enough to read out, and for a spreadsheet to show unrounded.
fn fresh_seed() -> Result<u64> {
    SysRng.try_next_u32().map(u64::from).context("the system has no random numbers; give a --seed")
}
