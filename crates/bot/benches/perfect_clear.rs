//! `cargo bench -p downstack-bot --bench perfect_clear [POSITIONS]`: the time to answer for one known queue.
//!
//! Each position has a seeded 7-bag queue, and some of its pieces already placed at random within four rows, leaving
//! no hole. The solver knows one more piece than it takes to fill those rows.

use std::time::{Duration, Instant};

use downstack_bot::{Move, Situation, find_perfect_clear};
use downstack_core::{BitBoard, Command, Edit, Game, Micros, Pattern, Placer, Setup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const PIECES: usize = 10;

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000_usize).max(1);
    let (mut random, mut all) = (Xoshiro256PlusPlus::seed_from_u64(0), Vec::new());
    for placed in 0..8 {
        let positions = std::iter::repeat_with(|| position(placed, &mut random)).flatten().take(count);
        let answers: Vec<_> = positions.map(|situation| answer(&situation)).collect();
        report(&format!("{placed} placed"), &answers);
        all.extend(answers);
    }
    report("all", &all);
    all.retain(|&(_, is_solved)| !is_solved);
    report("no clear", &all);
}

fn position(placed: usize, random: &mut impl Rng) -> Option<Situation> {
    let queue = "*!,*!".parse::<Pattern>().expect("it is two bags").deal(random.next_u64());
    let mut game = Game::untimed(&Setup::default());
    game.edit(Edit::Queue(&queue));
    for &kind in &queue[..placed] {
        let (board, mut tidy) = (BitBoard::from(game.board()), Vec::new());
        Placer::new(&Situation::of(&game)?.rules).for_each(&board, kind, |placement| {
            let mut after = board;
            let is_low = placement.cells().iter().all(|cell| cell.y as u32 + game.lines() < 4);
            after.lock(placement);
            if is_low && after.columns().iter().all(|column| (column + 1).is_power_of_two()) {
                tidy.push(placement);
            }
        });
        let placement = tidy[(random.next_u64() as usize).checked_rem(tidy.len())?];
        for step in (Move { hold: false, placement }).steps(&game)? {
            game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
        }
    }
    Some(Situation { queue: queue[placed..=PIECES].into(), ..Situation::of(&game)? })
}

fn answer(situation: &Situation) -> (Duration, bool) {
    let start = Instant::now();
    let is_solved = matches!(find_perfect_clear(situation, || false), Ok(Some(_)));
    (start.elapsed(), is_solved)
}

fn report(name: &str, answers: &[(Duration, bool)]) {
    let mut times: Vec<_> = answers.iter().map(|&(time, _)| time).collect();
    times.sort();
    let at = |percent| times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default();
    let solved = answers.iter().filter(|(_, is_solved)| *is_solved).count();
    println!(
        "{name}: {solved} of {} solved, median {:.2?}, p99 {:.2?}, worst {:.2?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}
