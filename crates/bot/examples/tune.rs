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
use std::time::Duration;

use clap::Parser;
use downstack_bot::{Arena, Bout, Effort, Entrant, Forfeit, Mind, Move, Search, Situation, Weights};
use downstack_core::{AttackRule, Micros, ModernRules, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// A nudge is this share of a weight, plus a little so that a weight can pass through zero.
const NUDGE_SHARE: f64 = 0.35;
const LEAST_NUDGE: f64 = 0.04;
/// A game that is cut short is judged by attack.
const ATTACK_WORTH_A_WIN: f64 = 60.0;
const PIECE_TIME: Micros = Micros::from_millis(400);
const GAMES_PER_SAVE: u32 = 100;

#[derive(Parser)]
struct Options {
    /// The weights to start from. The file is rewritten as the tuning goes on
    file: PathBuf,
    #[arg(long, default_value_t = 5_000)]
    games: u32,
    /// The share of a nudge that one win adopts
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    /// How many positions the searches keep
    #[arg(long, default_value_t = 12)]
    width: usize,
    /// Where games are cut short. Short ones teach attack quickly, but only long ones teach caution
    #[arg(long, default_value_t = 1_000)]
    pieces: u32,
    /// Tune nothing, and count the wins against these weights
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let read = |file| Ok::<Weights, Box<dyn Error>>(ron::from_str(&fs::read_to_string(file)?)?);
    let weights = read(&options.file)?;
    let Some(other) = &options.against else { return tune(&weights, &options) };

    let rivals = [weights, read(other)?];
    let leads =
        (options.seed..).take(options.games as usize).map(|seed| duel(rivals.clone(), &options, seed));
    println!("ahead in {} of {} games", leads.filter(|&lead| lead > 0.0).count(), options.games);
    Ok(())
}

fn tune(start: &Weights, options: &Options) -> Result<(), Box<dyn Error>> {
    let &Options { ref file, games, rate, seed, .. } = options;
    let mut fields = serde_json::to_value(start)?;
    let mut weights: Vec<f64> = numbers(&mut fields).filter_map(|number| number.as_f64()).collect();
    let mut as_weights = |values: &[f64]| {
        numbers(&mut fields).zip(values).for_each(|(number, &value)| *number = value.into());
        serde_json::from_value::<Weights>(fields.clone())
    };

    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut average = weights.clone();
    for game in 1..=games {
        let sizes = weights.iter().map(|weight| weight.abs() * NUDGE_SHARE + LEAST_NUDGE);
        let nudges: Vec<_> = sizes.map(|size| if random.random() { size } else { -size }).collect();
        let nudged = |share: f64| -> Vec<_> {
            weights.iter().zip(&nudges).map(|(weight, nudge)| weight + nudge * share).collect()
        };
        let rivals = [as_weights(&nudged(1.0))?, as_weights(&nudged(-1.0))?];
        weights = nudged(rate * duel(rivals, options, random.random()));

        // Luck keeps the weights wandering. Their average, which favours later games, settles.
        for (mean, weight) in average.iter_mut().zip(&weights) {
            *mean += (weight - *mean) * 3.0 / f64::from(game + 2);
        }
        if game.is_multiple_of(GAMES_PER_SAVE) || game == games {
            let rounded: Vec<_> = average.iter().map(|weight| (weight * 1e3).round() / 1e3).collect();
            fs::write(file, ron::ser::to_string_pretty(&as_weights(&rounded)?, Default::default())? + "\n")?;
            eprintln!("{game} of {games} games");
        }
    }
    Ok(())
}

/// Every weight, always in the same order.
fn numbers(fields: &mut Value) -> impl Iterator<Item = &mut Value> {
    fields.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()).flat_map(|field| match field {
        Value::Array(numbers) => numbers.as_mut_slice(),
        number => std::slice::from_mut(number),
    })
}

/// How much better the first did than the second: 1 for a win and -1 for a loss.
fn duel(weights: [Weights; 2], options: &Options, seed: u64) -> f64 {
    let effort = Effort { depth: 6, width: options.width };
    let mut rules = ModernRules::default();
    rules.attack = if seed.is_multiple_of(3) { AttackRule::League } else { AttackRule::Standard };
    let mut minds = weights.map(|weights| Candidate { search: Search::with_weights(weights), effort });
    let entrants =
        minds.each_mut().map(|mind| Entrant { mind, think: Duration::MAX, piece_time: PIECE_TIME });

    let Bout { outcome, attack, .. } =
        Arena { rules, piece_limit: options.pieces }.play(seed, entrants, |_| {});
    match outcome.winner() {
        Some(Side::First) => 1.0,
        Some(Side::Second) => -1.0,
        None => ((attack[0] as f64 - attack[1] as f64) / ATTACK_WORTH_A_WIN).clamp(-1.0, 1.0),
    }
}

struct Candidate {
    search: Search,
    effort: Effort,
}

impl Mind for Candidate {
    fn name(&self) -> &str {
        "Candidate"
    }

    fn choose(&mut self, situation: &Situation, _: Duration) -> Result<Option<Move>, Forfeit> {
        Ok(self.search.rank(situation, self.effort).first().copied())
    }
}
