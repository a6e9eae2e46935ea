//! `cargo bench -p downstack-bot --bench dig [RACES [WIDTH]]`: the pieces that the adviser takes for 100 rows of cheese.

use std::time::Instant;

use downstack_bot::{Digger, Effort, Situation};
use downstack_core::{Command, Game, Goal, Micros, Setup};

const ROWS: u32 = 100;

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let races = numbers.next().unwrap_or(20).max(2);
    let effort = Effort { depth: 7, width: numbers.next().unwrap_or(500) as usize };

    let (mut digger, began) = (Digger::new(), Instant::now());
    let pieces: Vec<f64> = (0..races).map(|seed| race(&mut digger, seed.into(), effort).into()).collect();
    let (total, count) = (pieces.iter().sum::<f64>(), f64::from(races));
    let mean = total / count;
    let variance = pieces.iter().map(|pieces| (pieces - mean).powi(2)).sum::<f64>() / (count - 1.0);
    println!(
        "{ROWS} rows in {mean:.1} ± {:.1} pieces over {races} races; {:.1?} a move",
        (variance / count).sqrt(),
        began.elapsed().div_f64(total),
    );
}

fn race(digger: &mut Digger, seed: u64, effort: Effort) -> u32 {
    let mut setup = Setup::marathon(Goal::Dig(ROWS), 1);
    setup.seed = seed;
    let mut game = Game::untimed(&setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    while let Some(situation) = Situation::of(&game) {
        let choice = digger.rank(&situation, ROWS - game.dug(), effort)[0];
        for step in choice.steps(&game).expect("the adviser's moves can be played") {
            game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
        }
    }
    assert_eq!(game.dug(), ROWS, "it topped out with seed {seed}");
    game.pieces()
}
