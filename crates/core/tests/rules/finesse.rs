//! Judging how many presses a placement took.

use std::collections::BTreeMap;

use downstack_core::Button::{Clockwise, HardDrop, Left, Right};
use downstack_core::{KickTable, Kicks, Micros, ModernRules, RuleSet, SoftDrop};

use crate::kick_tables::random_kick_table;
use crate::play::{Play, dealing, ms};

/// The inputs and the minimum of the last lock.
fn judged(play: &Play) -> Option<(u8, u8)> {
    play.last_lock().finesse.map(|finesse| (finesse.inputs, finesse.minimum))
}

#[test]
fn the_minimum_for_each_placement() {
    let table: [(&str, &str, &[u8]); 9] = [
        ("JLTSZ", "", &[1, 2, 1, 0, 1, 2, 2, 1]),
        ("JLT", "CW", &[2, 2, 3, 2, 1, 2, 3, 3, 2]),
        ("JLT", "180", &[3, 4, 3, 2, 3, 4, 4, 3]),
        ("JLT", "CCW", &[2, 3, 2, 1, 2, 3, 3, 2, 2]),
        ("SZ", "CW", &[2, 2, 2, 1, 1, 2, 3, 2, 2]),
        ("SZ", "CW CW", &[1, 2, 1, 0, 1, 2, 2, 1]),
        ("I", "", &[1, 2, 1, 0, 1, 2, 1]),
        ("I", "CCW", &[2, 2, 2, 2, 1, 1, 2, 2, 2, 2]),
        ("O", "", &[1, 2, 2, 1, 0, 1, 2, 2, 1]),
    ];
    for (pieces, turn, minima) in table {
        for (piece, is_bound) in pieces.chars().flat_map(|piece| [(piece, false), (piece, true)]) {
            for (left, minimum) in minima.iter().enumerate() {
                let plan =
                    dealing(&piece.to_string()).handling(|handling| handling.half_turn_bound = is_bound);
                let play = plan.keys(&format!("{turn} DL {} HD", "R ".repeat(left)));
                let expected = minimum - u8::from(is_bound && turn == "180");
                assert_eq!(judged(&play).unwrap().1, expected, "{piece} {turn} at {left}");
            }
        }
    }
}

#[test]
fn every_minimum_can_be_met_and_no_kick_beats_it() {
    let tables = [Kicks::Srs.into(), Kicks::SrsPlus.into(), KickTable::default(), random_kick_table(1)];
    for (table, half_turns) in tables.into_iter().flat_map(|table| [(table, false), (table, true)]) {
        let mut rules = ModernRules::default();
        rules.set_kick_table(table);
        rules.half_turns = half_turns;
        let keys = &["L", "R", "DL", "DR", "CW", "CCW", "180"][..if half_turns { 7 } else { 6 }];
        for piece in ["I", "J", "L", "O", "S", "T", "Z"] {
            let mut best = BTreeMap::new();
            let mut sequences = vec![String::new()];
            for _ in 0..=4 {
                for sequence in &sequences {
                    let plan = dealing(piece).rules(|dealt| dealt.clone_from(&rules));
                    let play = plan.keys(&format!("{sequence} HD"));
                    best.entry(play.game.board().to_rows()).or_insert(judged(&play).unwrap());
                }
                sequences = sequences
                    .iter()
                    .flat_map(|so_far| keys.iter().map(move |key| format!("{so_far} {key}")))
                    .collect();
            }
            assert!(best.values().all(|(inputs, minimum)| inputs == minimum), "{best:?}");
        }
    }
}

#[test]
fn a_direction_held_to_the_wall_is_one_input_and_a_futile_press_is_another() {
    let mut play = dealing("O").start();
    play.press(ms(0), Left).release(ms(400), Left).tap(ms(410), Left).tap(ms(500), HardDrop);
    assert_eq!((judged(&play), play.last_lock().finesse.unwrap().faults()), (Some((2, 1)), 1));
}

#[test]
fn a_charge_from_before_the_spawn_counts_only_if_it_moves_the_piece() {
    let mut charged = dealing("O").countdown();
    assert_eq!(judged(charged.press(ms(-500), Right).tap(ms(500), HardDrop)), Some((1, 1)));
    let mut dropped = dealing("O").countdown();
    assert_eq!(judged(dropped.press(ms(-10), Right).tap(Micros::ZERO, HardDrop)), Some((0, 0)));
}

#[test]
fn an_initial_rotation_counts_and_hold_restarts_the_count() {
    let mut play = dealing("TOO").countdown();
    assert_eq!(judged(play.tap(ms(-10), Clockwise).tap(Micros::ZERO, HardDrop)), Some((1, 1)));
    assert_eq!(judged(play.keys("L R L HOLD DL D SD HD")), Some((1, 1)));
}

#[test]
fn tucks_instant_gravity_and_classic_rules_are_not_judged() {
    assert_eq!(judged(&dealing("I").on("..X....... ..........").keys("SD L HD")), None);
    assert_eq!(judged(&dealing("I").level(19).keys("HD")), None);
    assert_eq!(judged(&dealing("I").under(RuleSet::Nes).keys("HD")), None);

    let mut play = dealing("I").handling(|handling| handling.soft_drop = SoftDrop::Instant).start();
    play.press(ms(0), downstack_core::Button::SoftDrop).tap(ms(10), HardDrop);
    assert_eq!(judged(&play), Some((0, 0)));
}
