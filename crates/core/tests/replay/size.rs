//! A sprint fits in 4 kB. The tests clear 42 lines, which takes at least 105 pieces.

use downstack_core::{Button, Command, Ending, Micros, Setup};

use crate::recording::weightless;
use crate::stacker::Stacker;
use crate::take::Take;

const BUDGET: usize = 4_000;
/// Room for a title and a line of detail.
const TEXT_BYTES: usize = 80;

#[track_caller]
fn assert_fits(take: &Take, budget: usize) {
    let bytes = take.replay().to_bytes().len();
    println!(
        "{} pieces, {} commands, {:?}: {bytes} bytes",
        take.game.pieces(),
        take.commands.len(),
        take.game.now()
    );
    assert!(bytes < budget);
}

fn sprint(stacker: &Stacker) -> Take {
    let mut setup = Setup::sprint(42);
    setup.seed = u64::MAX;
    let take = stacker.play(&setup, Micros::from_secs(600));
    assert_eq!(take.game.ending(), Some(Ending::Complete));
    take
}

#[test]
fn a_sprint_of_three_minutes_at_five_presses_a_piece() {
    let take = sprint(&Stacker { press: 40_000..120_000, pause: 20_000..520_000, presses_per_piece: 5 });
    assert!(take.commands.len() >= 1_050 && take.game.now() >= Micros::from_secs(180));
    assert_fits(&take, BUDGET - TEXT_BYTES);
}

#[test]
fn a_fast_sprint() {
    assert_fits(&sprint(&Stacker::FAST), BUDGET - TEXT_BYTES);
}

#[test]
fn the_costliest_timing_of_1050_commands_in_three_minutes() {
    const SHORTEST_FOUR_BYTE_GAP: i64 = 1 << 18;
    let mut take = Take::new(&weightless());
    for index in 0..1_050 {
        let at = Micros::from_micros(index * SHORTEST_FOUR_BYTE_GAP).min(Micros::from_secs(180));
        take.apply(at, Command::Release(Button::Left));
    }
    assert_eq!(take.game.now(), Micros::from_secs(180));
    assert_fits(&take, BUDGET);
}
