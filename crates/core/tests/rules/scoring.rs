//! Points, combos, back-to-back and levels.

use downstack_core::{EventKind, Goal, Setup};

use crate::play::{Plan, dealing, rows};

#[test]
fn plain_clears_score_by_the_table_times_the_level() {
    let points = |lines| {
        dealing("I").on(&format!("X......... {}", rows("XXXXXXXXX.", lines))).level(2).keys("CW DR HD")
    };
    assert_eq!([0, 1, 2, 3, 4].map(|lines| points(lines).last_lock().points), [0, 200, 600, 1000, 1600]);
}

#[test]
fn t_spins_score_by_the_table() {
    let points = |board, keys| dealing("T").on(board).keys(keys).last_lock().points;
    assert_eq!(points(".XXXXXXXX.", "DL SD CW HD"), 100);
    assert_eq!(points(".XXXXXXXXX", "DL SD CW HD"), 200);
    assert_eq!(points("XXXX...... XXX...XXX. XXXX.XXXX.", "CW SD CW HD"), 400);
    assert_eq!(points("XXXX...... XXX...XXXX XXXX.XXXXX", "CW SD CW HD"), 1200);
    assert_eq!(points("XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX", "SD DL CW HD"), 1600);
}

#[test]
fn back_to_back_survives_a_lock_that_clears_nothing_but_not_an_easy_clear() {
    let board = rows("XXXX..XXXX", 15);
    // Two upright I pieces make a four-row clear of the two-wide well, and an O makes a double.
    let quad = "CW HD CCW HD";
    let play = dealing("IIIIOII").on(&board).keys(&format!("{quad} {quad} HD {quad}"));
    let mut clears = play.locks(|lock| (lock.lines, lock.back_to_back, lock.points));
    clears.retain(|&(lines, ..)| lines > 0);
    assert_eq!(clears, [(4, 0, 800), (4, 1, 1200), (2, 0, 300 + 50), (4, 0, 800)]);
}

#[test]
fn a_combo_adds_fifty_a_step_and_ends_with_a_lock_that_clears_nothing() {
    let play = dealing("OOOOO").on(&rows("XXXX..XXXX", 9)).keys("HD HD HD DL HD HD");
    assert_eq!(
        play.locks(|lock| (lock.combo, lock.points)),
        [(0, 300), (1, 350), (2, 400), (0, 0), (0, 300)]
    );
}

#[test]
fn a_perfect_clear_adds_its_bonus() {
    let points = |queue, board: &str, keys| dealing(queue).on(board).keys(keys).last_lock().points;
    assert_eq!(points("I", "XXX....XXX", "HD"), 100 + 800);
    assert_eq!(points("O", &rows("XXXX..XXXX", 2), "HD"), 300 + 1200);
    assert_eq!(points("J", "XXXX..XXXX XXXX.XXXXX XXXX.XXXXX", "CW HD"), 500 + 1800);
    assert_eq!(points("I", &rows("XXXXX.XXXX", 4), "CW HD"), 800 + 2000);
    assert_eq!(points("II", &rows("XXXXX.XXXX", 8), "CW HD CW HD"), 1200 + 50 + 3200);
}

#[test]
fn a_clear_scores_at_the_level_from_before_it() {
    let plan = dealing("O").on(&rows("XXXX..XXXX", 3));
    let play = plan
        .setup(|setup| (setup.progression, setup.start.lines) = (Setup::default().progression, 9))
        .keys("HD");
    assert_eq!((play.last_lock().points, play.game.level()), (300, 2));
    assert_eq!(play.times_of(EventKind::LevelUp(2)).len(), 1);
}

#[test]
fn only_marathon_rises_and_only_as_far_as_its_cap() {
    let level = |setup, lines| Plan(setup).setup(|setup| setup.start.lines = lines).start().game.level();
    assert_eq!(
        [0, 49, 50, 149, 900].map(|lines| level(Setup::marathon(Goal::Endless, 5), lines)),
        [5, 5, 6, 15, 20]
    );
    assert_eq!(level(Setup::marathon(Goal::Lines(150), 1), 150), 15);
    assert_eq!([level(Setup::sprint(1000), 900), level(Setup::ultra(), 900)], [1, 1]);
}
