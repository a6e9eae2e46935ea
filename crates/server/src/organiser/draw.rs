//! `draw`: winners and reserves.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::{SignedDuration, Timestamp};
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

use super::entries::{self, Entry};
use super::{UNSAVED, bursts, counted, csv_output, mention_the_unranked};
use crate::db::{Db, Entrant, GameResult, PlayerId, Prize};
use crate::folder;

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
    #[arg(long, conflicts_with_all = ["winners", "reserves", "lot", "reveal", "now", "allow_bursts"])]
    clear: bool,
    /// Count unfinished games at their scores so far, in place of stopping for a better one
    #[arg(long)]
    now: bool,
    /// Draw although a burst of entries looks like one program's
    #[arg(long)]
    allow_bursts: bool,
}

pub fn run(db: &Db, data: &Path, options: &Options) -> Result<()> {
    if options.clear {
        db.set_prizes(&[])?;
        eprintln!("The pages show no winners now.");
        return Ok(());
    }
    ensure!(!folder::has_unsaved_scores(data), UNSAVED);
    if !options.allow_bursts {
        refuse_bursts(db)?;
    }
    // In this order, a game that ends between the two reads is in both and not in neither.
    let mut unfinished: HashMap<_, _> = db.unfinished_games()?.into_iter().collect();
    let mut entrants = db.entrants()?;
    if options.now {
        count_unfinished(&mut entrants, &mut unfinished);
    }
    let bests: HashMap<_, _> = entrants.iter().map(|entrant| (entrant.player, entrant.best.score)).collect();
    let (drawn, seed) = choose(entries::of(entrants), options)?;
    if !options.lot && !options.now {
        refuse_to_pass_over(&unfinished, &bests, &drawn)?;
    }

    let winners = &drawn[..options.winners as usize];
    let rows = (1..).zip(&drawn).map(|(place, entry)| row(place, place <= winners.len(), entry, seed));
    io::stdout().write_all(&csv_output::to_csv(HEADER, rows)?)?;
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

fn refuse_bursts(db: &Db) -> Result<()> {
    let people = db.people()?;
    let bursts = bursts::among(people.iter().filter(|person| !person.hidden));
    let Some(largest) = bursts.iter().max_by_key(|burst| burst.people.len()) else { return Ok(()) };
    bail!(
        "{largest}, each sooner after playing or with a shorter game than people do; `hide --burst` takes out {}, \
         or add --allow-bursts if they are real",
        counted(bursts.iter().map(|burst| burst.people.len()).sum(), "such player")
    )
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

/// The winners and then the reserves, with the seed if it is a lot.
fn choose(mut entries: Vec<Entry>, options: &Options) -> Result<(Vec<Entry>, Option<u64>)> {
    let (winners, reserves) = (options.winners as usize, options.reserves as usize);
    let ranked = counted(entries.len(), "ranked player");
    ensure!(entries.len() >= winners, "cannot draw {} from {ranked}", counted(winners, "winner"));
    if entries.len() - winners < reserves {
        eprintln!("note: {ranked} leave only {}", counted(entries.len() - winners, "reserve"));
    }
    let seed = options.lot.then(|| options.seed.map_or_else(fresh_seed, Ok)).transpose()?;
    if let Some(seed) = seed {
        entries.sort_by_cached_key(|entry| lot_number(seed, entry));
        eprintln!("Drawn by lot from {ranked}. To repeat it, add --seed {seed}");
    }
    entries.truncate(winners.saturating_add(reserves));
    Ok((entries, seed))
}

fn refuse_to_pass_over(
    unfinished: &HashMap<PlayerId, GameResult>,
    bests: &HashMap<PlayerId, u64>,
    drawn: &[Entry],
) -> Result<()> {
    let lowest = drawn.last().map(|entry| entry.entrant.best.score);
    let better =
        unfinished.iter().filter(|&(player, game)| Some(game.score) > lowest.max(bests.get(player).copied()));
    let Some((_, game)) = better.max_by_key(|(_, game)| game.score) else { return Ok(()) };
    bail!(
        "game {} has not ended, and its {} points so far would change the result; let the server run until it has, \
         or add --now to count it as it stands if its player has entered",
        game.id.0,
        game.score
    )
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
        entry.entrant.ticket.to_string(),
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
