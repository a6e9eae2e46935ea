//! How well and how fast games are reviewed: `cargo bench -p downstack-bot --bench review -- FOLDER...`.
//!
//! Each folder has replays from `downstack arena --replays`. A line is printed for each name that plays in them.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use std::{env, fs};

use downstack_bot::Move;
use downstack_bot::review::{Grade, Grader, Review};
use downstack_core::{BitBoard, Command, EventKind, Game, Lock, Placer, Replay, Rules, Step};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// Every this many pieces, a blunder is planted.
const PLANT_EVERY: usize = 5;

#[derive(Default)]
struct Tally {
    accuracies: Vec<f32>,
    grades: [usize; 4],
    planted: [usize; 4],
    time: Duration,
}

fn main() {
    let (mut tallies, mut random) = (BTreeMap::<String, Tally>::new(), Xoshiro256PlusPlus::seed_from_u64(0));
    for folder in env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        for replay in paths.iter().map(|path| Replay::from_bytes(&fs::read(path).unwrap()).unwrap()) {
            for (player, name) in replay.names().enumerate() {
                let (tally, began) = (tallies.entry(name.into()).or_default(), Instant::now());
                let review = Review::of(&replay, player, |_, _| true).unwrap();
                tally.time += began.elapsed();
                tally.accuracies.push(review.accuracy());
                Grade::ALL.into_iter().for_each(|grade| tally.grades[grade as usize] += review.count(grade));
                let mut grader = Grader::new(review.aim);
                for game in review.pieces.iter().step_by(PLANT_EVERY).map(|piece| &piece.played.game) {
                    if let Some(lock) = blunders(game).choose(&mut random) {
                        tally.planted[grader.grade(game, lock, false).grade as usize] += 1;
                    }
                }
            }
        }
    }
    for (name, Tally { accuracies, grades, planted, time }) in tallies {
        let shares = |counts: [usize; 4]| {
            counts.map(|count| format!("{:.1}", 100.0 * count as f32 / counts.iter().sum::<usize>() as f32))
        };
        let (pieces, games) = (grades.iter().sum::<usize>(), accuracies.len());
        println!(
            "{name}: {games} games, {pieces} pieces, {:.2} s for 100",
            100.0 * time.as_secs_f32() / pieces as f32
        );
        println!("  mean accuracy {:.1}", accuracies.iter().sum::<f32>() / games as f32);
        println!("  best, fine, slip, blunder: {} %", shares(grades).join(", "));
        println!(
            "  the same of {} planted blunders: {} %",
            planted.iter().sum::<usize>(),
            shares(planted).join(", ")
        );
    }
}

/// Every straight drop of the piece in play that clears nothing and covers two or more empty cells. No search has a say.
fn blunders(game: &Game) -> Vec<Lock> {
    let (Rules::Modern(rules), Some(piece)) = (game.rules(), game.active()) else { return Vec::new() };
    let holes = |board: BitBoard| {
        board.columns().map(|it| u64::BITS - it.leading_zeros() - it.count_ones()).iter().sum::<u32>()
    };
    let (before, mut locks) = (BitBoard::from(game.board()), Vec::new());
    Placer::new(rules).for_each(&before, piece.kind(), |placement| {
        let (mut after, mut game, mut events) = (before, game.clone(), Vec::new());
        let steps = Move { hold: false, placement }.steps(&game).unwrap_or_default();
        let is_straight = !steps.iter().any(|step| matches!(step, Step::Down | Step::FarDown));
        if is_straight && after.lock(placement) == 0 && holes(after) >= holes(before) + 2 {
            steps.into_iter().for_each(|step| game.apply(game.now(), Command::Step(step), &mut events));
            locks.extend(
                events
                    .iter()
                    .filter_map(|it| if let EventKind::Locked(lock) = it.kind { Some(lock) } else { None }),
            );
        }
    });
    locks
}
