//! Tunes the bot's weights by self-play:
//!
//! ```sh
//! cargo run --release -p downstack-bot --example tune -- assets/bot/weights.ron
//! ```
//!
//! Each game nudges every weight at random, plays the bot with those nudges against the bot with the opposite ones,
//! and moves the weights a little towards whichever did better. This is known as SPSA.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use downstack_bot::{Effort, Search, Situation, Weights};
use downstack_core::{AttackRule, Command, EventKind, Match, Micros, ModernRules, Rules, Setup, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// A nudge is this share of a weight, plus a little so that a weight can pass through zero.
const NUDGE_SHARE: f64 = 0.35;
const LEAST_NUDGE: f64 = 0.04;
/// Games are cut short, and then judged by attack: many rough verdicts teach more than a few exact ones.
const PIECES: u32 = 150;
const ATTACK_WORTH_A_WIN: f64 = 60.0;
const PIECE_TIME: Micros = Micros::from_millis(400);
const GAMES_PER_SAVE: u32 = 100;

#[derive(Parser)]
struct Options {
    /// The weights to start from. The file is rewritten as the tuning goes on
    file: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// The share of a nudge that one win adopts. It falls to a third of this by the last game
    #[arg(long, default_value_t = 0.06)]
    rate: f64,
    /// How many positions the searches keep
    #[arg(long, default_value_t = 12)]
    width: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { file, games, rate, width, seed } = Options::parse();
    let mut weights: Weights = ron::from_str(&fs::read_to_string(&file)?)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for game in 1..=games {
        let mut nudges = Vec::new();
        let ahead = changed(&weights, |weight| {
            let size = weight.abs() * NUDGE_SHARE + LEAST_NUDGE;
            *nudges.push_mut(if random.random() { size } else { -size })
        })?;
        let nudged = |share: f64| {
            let mut nudges = nudges.iter();
            changed(&weights, |_| nudges.next().map_or(0.0, |nudge| nudge * share))
        };
        let lead = duel([ahead, nudged(-1.0)?], Effort { depth: 6, width }, random.random());
        weights = nudged(lead * rate * (1.0 - 2.0 / 3.0 * f64::from(game) / f64::from(games)))?;

        if game.is_multiple_of(GAMES_PER_SAVE) || game == games {
            let rounded = changed(&weights, |weight| (weight * 1e3).round() / 1e3 - weight)?;
            fs::write(&file, ron::ser::to_string_pretty(&rounded, Default::default())? + "\n")?;
            eprintln!("{game} of {games} games");
        }
    }
    Ok(())
}

/// Adds `change(weight)` to every weight, always in the same order.
fn changed(weights: &Weights, mut change: impl FnMut(f64) -> f64) -> serde_json::Result<Weights> {
    let mut fields = serde_json::to_value(weights)?;
    for field in fields.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        let numbers = match field {
            Value::Array(numbers) => numbers.as_mut_slice(),
            number => std::slice::from_mut(number),
        };
        for number in numbers {
            *number = number.as_f64().map(|weight| weight + change(weight)).into();
        }
    }
    serde_json::from_value(fields)
}

/// How much better the first did than the second: 1 for a win and -1 for a loss.
fn duel(weights: [Weights; 2], effort: Effort, seed: u64) -> f64 {
    let mut rules = ModernRules::default();
    rules.attack = if seed.is_multiple_of(3) { AttackRule::League } else { AttackRule::Standard };
    // With the same pieces, two near twins would attack together and cancel everything.
    let setups = [seed, !seed].map(|seed| {
        let mut setup = Setup::sprint(u32::MAX);
        (setup.rules, setup.seed) = (Rules::Modern(rules.clone()), seed);
        setup
    });
    let (mut versus, mut events) = (Match::new(setups.each_ref()), Default::default());
    let mut searches = weights.map(Search::with_weights);

    for piece in 0..PIECES {
        versus.advance_to(Micros::from_micros(PIECE_TIME.as_micros() * i64::from(piece)), &mut events);
        for (side, search) in Side::BOTH.into_iter().zip(&mut searches) {
            let game = versus.game(side);
            let best = Situation::of(game)
                .and_then(|situation| search.rank(&situation, effort).first()?.steps(game));
            for step in best.unwrap_or_default() {
                versus.apply(side, versus.now(), Command::Step(step), &mut events);
            }
        }
        if let Some(outcome) = versus.outcome() {
            return outcome.winner().map_or(0.0, |side| if side == Side::First { 1.0 } else { -1.0 });
        }
    }

    let attack = |kind| if let EventKind::Locked(lock) = kind { f64::from(lock.attack) } else { 0.0 };
    let [first, second] = events.map(|events| events.iter().map(|event| attack(event.kind)).sum::<f64>());
    ((first - second) / ATTACK_WORTH_A_WIN).clamp(-1.0, 1.0)
}
