//! The odds of each piece, counted over many games with fixed seeds.

use downstack_core::{NesRules, RuleSet, Rules, Setup};

use crate::play::Plan;

/// The pieces of each of many games, spread over the well to make them last.
fn games(rules: &Rules, count: u64) -> Vec<Vec<char>> {
    let play = |seed| {
        let plan = Plan(Setup::endless(rules.clone(), 0)).setup(|setup| setup.seed = seed);
        plan.stepped(&"DL HD DR HD HD ".repeat(6)).locks(|lock| lock.piece.kind().letter())
    };
    (0..count).map(play).collect()
}

/// How often each letter of `order` occurs, out of `whole`.
fn shares(pieces: impl Iterator<Item = char>, order: &str, whole: f64) -> Vec<f64> {
    let pieces: Vec<_> = pieces.collect();
    let count = |letter| pieces.iter().filter(|&&piece| piece == letter).count();
    order.chars().map(|letter| whole * count(letter) as f64 / pieces.len() as f64).collect()
}

#[track_caller]
fn assert_near(actual: &[f64], expected: [f64; 7], tolerance: f64) {
    let is_near = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() < tolerance);
    assert!(is_near, "{actual:?} should be near {expected:?}");
}

#[test]
fn the_nes_seldom_repeats_and_favours_t_and_s() {
    let mut rules = NesRules::default();
    rules.same_pieces = true;
    let games = games(&Rules::Nes(rules), 20_000);
    let chances_in_64 = [
        [2, 10, 12, 10, 10, 10, 10],
        [12, 2, 10, 10, 10, 10, 10],
        [10, 12, 2, 10, 10, 10, 10],
        [10, 10, 10, 4, 10, 10, 10],
        [10, 10, 10, 10, 4, 10, 10],
        [12, 10, 10, 10, 10, 2, 10],
        [10, 10, 10, 10, 12, 10, 2],
    ];
    for (previous, chances) in "TJZOSLI".chars().zip(chances_in_64) {
        let pairs = games.iter().flat_map(|pieces| pieces.windows(2));
        let successors = pairs.filter(|pair| pair[0] == previous).map(|pair| pair[1]);
        assert_near(&shares(successors, "TJZOSLI", 64.0), chances.map(f64::from), 0.5);
    }
    let settled = games.iter().flat_map(|pieces| pieces[2..].iter().copied());
    assert_near(&shares(settled, "TJZOSLI", 100.0), [14.67, 14.29, 14.30, 14.29, 14.68, 13.89, 13.89], 0.19);
}

#[test]
fn the_game_boy_is_mean_with_l() {
    let games = games(&RuleSet::GameBoy.default_rules(), 20_000);
    let settled = games.iter().flat_map(|pieces| pieces[4..].iter().copied());
    assert_near(&shares(settled, "LJIZOST", 100.0), [10.7, 13.7, 13.7, 13.7, 16.1, 16.1, 16.1], 0.25);
}

#[test]
fn the_arcade_opens_kindly_and_seldom_repeats_any_of_the_last_four() {
    let games = games(&RuleSet::Arcade.default_rules(), 10_000);
    let openers = games.iter().map(|pieces| pieces[0]);
    assert_near(&shares(openers, "IJLTOSZ", 4.0), [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0], 0.06);

    // With four different pieces behind it, a repeat takes four unlucky draws in a row.
    let is_varied = |run: &&[char]| (1..4).all(|index| !run[..index].contains(&run[index]));
    let runs: Vec<_> = games.iter().flat_map(|pieces| pieces.windows(5)).filter(is_varied).collect();
    let repeats = runs.iter().filter(|run| run[..4].contains(&run[4])).count();
    assert!((repeats as f64 / runs.len() as f64 - (4.0_f64 / 7.0).powi(4)).abs() < 0.005);
}
