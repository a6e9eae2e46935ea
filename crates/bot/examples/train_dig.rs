//! Trains the cheese adviser's estimator:
//!
//! ```sh
//! cargo run --release -p downstack-bot --example train_dig -- assets/bot/dig.ron
//! ```
//!
//! Each round plays short races, and fits the estimate of each position to what a search from it found, which is
//! several pieces nearer the truth. This is known as fitted value iteration.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use downstack_bot::{Digger, Effort, Estimator, Situation};
use downstack_core::{Command, Game, Goal, Micros, Setup};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// The percentage of moves that are chosen carelessly, so that it also learns what bad positions cost.
const SLIPS: u32 = 12;
/// With more rows left than this, a search does not come near the end of the race.
const FAR_FROM_THE_END: u32 = 15;
/// About how many rows one search digs.
const ROWS_A_SEARCH: f32 = 3.0;
const BATCH: usize = 64;
const PASSES: usize = 4;
/// How many rounds' positions each fit uses.
const ROUNDS_KEPT: usize = 4;

#[derive(Parser)]
struct Options {
    /// The estimator to start from, if it exists. The file is rewritten after each round
    file: PathBuf,
    #[arg(long, default_value_t = 20)]
    rounds: u32,
    /// How many positions each round searches
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// How many positions the searches keep
    #[arg(long, default_value_t = 6)]
    width: usize,
    /// The size of the first step of each fit
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Sample {
    features: [f32; Estimator::FEATURES],
    rows_left: u32,
    /// What the search found, beyond the price of the rows.
    extra: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let mut random = Random::seed_from_u64(options.seed);
    let mut estimator = match options.file.exists() {
        true => ron::from_str(&fs::read_to_string(&options.file)?)?,
        false => untrained(&mut random),
    };
    let mut samples = Vec::new();
    for round in 1..=options.rounds {
        let (fresh, pieces_a_row) = play(&estimator, &options, &mut random);
        // If searches find more than was estimated all through a race, it is the rows that are priced too low.
        let far = fresh.iter().filter(|sample| sample.rows_left > FAR_FROM_THE_END);
        let surprises: Vec<_> =
            far.map(|sample| sample.extra - estimator.extra(&estimator.units(&sample.features))).collect();
        let surprise = surprises.iter().sum::<f32>() / surprises.len().max(1) as f32;
        estimator.per_row += (surprise / ROWS_A_SEARCH / 2.0).clamp(-0.1, 0.1);

        samples.extend(fresh);
        samples.drain(..samples.len().saturating_sub(ROUNDS_KEPT * options.positions));
        let error = fit(&mut estimator, &samples, options.rate, &mut random);
        println!(
            "round {round}: {pieces_a_row:.3} pieces a row, priced at {:.3}; error {error:.3}",
            estimator.per_row
        );
        save(&estimator, &options.file)?;
    }
    Ok(())
}

/// Its first unit counts the rows that cover holes, which is enough to finish a race.
fn untrained(random: &mut Random) -> Estimator {
    let mut noise = |size: f32| [(); Estimator::UNITS].map(|()| random.random_range(-size..size));
    let mut inputs: Vec<_> = (0..Estimator::FEATURES).map(|_| noise(0.2)).collect();
    for (feature, weights) in inputs.iter_mut().enumerate() {
        weights[0] = if feature < 18 { 1.0 } else { 0.1 };
    }
    let (biases, mut outputs) = (noise(0.2), noise(0.02));
    outputs[0] = 1.0;
    Estimator { per_row: 2.0, inputs, biases, outputs }
}

/// Also returns the pieces that a row took, slips and all.
fn play(estimator: &Estimator, options: &Options, random: &mut Random) -> (Vec<Sample>, f32) {
    let mut digger = Digger::with_estimator(estimator.clone());
    let (mut samples, mut dug) = (Vec::new(), 0);
    while samples.len() < options.positions {
        let mut setup = Setup::marathon(Goal::Dig(random.random_range(10..60)), 1);
        setup.seed = random.random();
        let mut game = Game::untimed(&setup);
        game.advance_to(Micros::ZERO, &mut Vec::new());
        while let Some(situation) = Situation::of(&game)
            && let Some(rows_left) = situation.rows_to_dig
            && let Some((pieces, line)) =
                digger.best(&situation, rows_left, Effort { depth: 6, width: options.width })
            && game.pieces() < 300
        {
            let features = Estimator::features(&situation, rows_left, random.random_range(3..=9));
            let extra = (pieces - estimator.per_row * rows_left as f32).min(50.0);
            samples.push(Sample { features, rows_left, extra });

            let mut choice = line[0];
            if random.random_ratio(SLIPS, 100) {
                let moves = digger.rank(&situation, rows_left, Effort { depth: 1, width: 1 });
                let reach = random.random_range(1..=moves.len().min(24));
                choice = moves[random.random_range(0..reach)];
            }
            let Some(steps) = choice.steps(&game) else { break };
            for step in steps {
                game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
            }
        }
        dug += game.dug();
    }
    let pieces_a_row = samples.len() as f32 / dug as f32;
    (samples, pieces_a_row)
}

/// Gradient descent, with each weight's steps scaled by the size of its recent gradients. Returns the mean error.
fn fit(estimator: &mut Estimator, samples: &[Sample], rate: f32, random: &mut Random) -> f32 {
    let mut order: Vec<_> = (0..PASSES).flat_map(|_| samples).collect();
    order.shuffle(random);
    // A row for each feature, then the biases and the outputs.
    let zeros = vec![[0.0f32; Estimator::UNITS]; Estimator::FEATURES + 2];
    let (mut squares, mut total) = (zeros.clone(), 0.0);
    for (number, batch) in order.chunks(BATCH).enumerate() {
        let mut gradients = zeros.clone();
        for sample in batch {
            let units = estimator.units(&sample.features);
            let error = estimator.extra(&units) - sample.extra;
            total += error.abs();
            // A few hopeless positions must not outweigh the rest.
            let error = error.clamp(-3.0, 3.0);
            let blame: [f32; Estimator::UNITS] =
                std::array::from_fn(
                    |unit| if units[unit] > 0.0 { error * estimator.outputs[unit] } else { 0.0 },
                );
            let mut add = |row: usize, scale: f32, values: &[f32]| {
                gradients[row].iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
            };
            sample.features.iter().enumerate().for_each(|(row, &feature)| add(row, feature, &blame));
            add(Estimator::FEATURES, 1.0, &blame);
            add(Estimator::FEATURES + 1, error, &units);
        }
        let step = rate * (1.0 - (number * BATCH) as f32 / order.len() as f32);
        let share = (1.0 / (number + 1) as f32).max(0.01);
        let weights =
            estimator.inputs.iter_mut().chain([&mut estimator.biases, &mut estimator.outputs]).flatten();
        for ((weight, gradient), square) in
            weights.zip(gradients.as_flattened()).zip(squares.as_flattened_mut())
        {
            *square += share * (gradient * gradient + 1e-6 - *square);
            *weight -= step * gradient / square.sqrt();
        }
    }
    total / order.len() as f32
}

fn save(estimator: &Estimator, file: &PathBuf) -> Result<(), Box<dyn Error>> {
    let mut short = estimator.clone();
    for weight in short.inputs.iter_mut().chain([&mut short.biases, &mut short.outputs]).flatten() {
        *weight = (*weight * 1e4).round() / 1e4;
    }
    let layout = ron::ser::PrettyConfig::new().depth_limit(2);
    Ok(fs::write(file, ron::ser::to_string_pretty(&short, layout)? + "\n")?)
}
