//! How fast replays verify and seek: `cargo bench -p downstack-core`.

#[path = "../tests/replay/stacker.rs"]
mod stacker;
#[expect(dead_code, reason = "no garbage is sent here")]
#[path = "../tests/replay/take.rs"]
mod take;

use std::hint::black_box;
use std::time::{Duration, Instant};

use downstack_core::{Micros, Playback, Progression, Replay, RuleSet, Setup};
use stacker::Stacker;

const LONGEST_GAME: Micros = Micros::from_secs(3_600);
const SEEKS: i64 = 5_000;

fn main() {
    println!("rules        game  commands      bytes  verify (target 10000x)  worst seek");
    for rule_set in RuleSet::ALL {
        // At a fixed level, so that the player lasts.
        let mut setup = Setup::endless(rule_set.default_rules(), 1);
        setup.progression = Progression::Fixed;
        let take = Stacker::FAST.play(&setup, LONGEST_GAME);
        let replay = take.replay();
        let file = replay.to_bytes();

        let seconds = replay.duration().as_micros() as f64 / 1e6;
        let verify = best_of(10, || {
            let start = Instant::now();
            black_box(Replay::from_bytes(black_box(&file)).unwrap().verify().unwrap());
            start.elapsed()
        });
        println!(
            "{:<8} {seconds:>6.0} s {:>9} {:>10} {:>22.0}x {:>11.0?}",
            rule_set.name(),
            take.commands.len(),
            file.len(),
            seconds / verify.as_secs_f64(),
            worst_seek(replay),
        );
    }
}

fn worst_seek(replay: Replay) -> Duration {
    let end = replay.duration();
    let mut playback = Playback::new(replay).unwrap();
    let seek_back_to = |index| {
        best_of(3, || {
            playback.seek(end);
            let start = Instant::now();
            playback.seek(Micros::from_micros(end.as_micros() * index / SEEKS));
            start.elapsed()
        })
    };
    (0..SEEKS).map(seek_back_to).max().unwrap()
}

/// The shortest run is the one that other programs disturbed least.
fn best_of(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    std::iter::repeat_with(run).take(runs).min().unwrap()
}
