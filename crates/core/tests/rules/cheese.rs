//! Digging through cheese, under every rule set.

use downstack_core::{Cell, Ending, EventKind, Game, Goal, Micros, Position, RuleSet};

use crate::play::{Plan, Play, dealing, ms};

fn digging(rule_set: RuleSet, goal: Goal) -> Plan {
    dealing(&"I".repeat(100)).under(rule_set).goal(goal)
}

/// The hole of each row that has garbage in it, from the floor up.
fn holes(game: &Game) -> Vec<i8> {
    let is_garbage = |x, y| game.board().get(Position { x, y }) == Some(Cell::Garbage);
    let garbage_rows = (0..40).filter(|&y| (0..10).any(|x| is_garbage(x, y)));
    garbage_rows.map(|y| (0..10).find(|&x| !is_garbage(x, y)).unwrap()).collect()
}

/// Drops an upright I down a column.
fn plug(play: &mut Play, column: i8) {
    play.keys(&format!("CW DL {} HD", "R ".repeat(column as usize)));
}

fn plug_top_hole(play: &mut Play) {
    plug(play, *holes(&play.game).last().unwrap());
}

#[test]
fn nine_rows_start_on_the_board_and_no_hole_is_under_another() {
    let mut steps_seen = [[false; 10]; 10];
    for seed in 0..200 {
        let holes =
            holes(&digging(RuleSet::Modern, Goal::Dig(10)).setup(|setup| setup.seed = seed).countdown().game);
        assert_eq!(holes.len(), 9);
        holes.windows(2).for_each(|pair| steps_seen[pair[0] as usize][pair[1] as usize] = true);
    }
    assert!((0..10).all(|below| (0..10).all(|above| steps_seen[below][above] == (below != above))));
}

#[test]
fn a_seed_gives_the_same_cheese_under_every_rule_set() {
    for rule_set in RuleSet::ALL {
        assert_eq!(holes(&digging(rule_set, Goal::DigEndless).countdown().game), [6, 4, 8, 3, 6, 2, 8, 9, 3]);
    }
}

#[test]
fn cheese_is_topped_up_from_the_remainder_after_a_lock_that_clears_nothing() {
    for rule_set in RuleSet::ALL {
        for (goal, entering) in [(Goal::Dig(9), 0), (Goal::Dig(10), 1), (Goal::DigEndless, 2)] {
            let mut play = digging(rule_set, goal).stepped("");
            plug_top_hole(&mut play);
            plug_top_hole(&mut play);
            assert_eq!((play.game.dug(), holes(&play.game).len()), (2, 7));
            assert_eq!(holes(&play.keys("HD").game).len(), 7 + usize::from(entering));
            assert_eq!(play.times_of(EventKind::GarbageEntered(entering)).len(), usize::from(entering > 0));
        }
    }
}

#[test]
fn the_last_row_completes_the_game() {
    for rule_set in RuleSet::ALL {
        let mut play = digging(rule_set, Goal::Dig(2)).stepped("");
        plug_top_hole(&mut play);
        assert_eq!(play.game.ending(), None);
        plug_top_hole(&mut play);
        assert_eq!((play.game.dug(), play.game.ending()), (2, Some(Ending::Complete)));
    }
}

#[test]
fn a_clear_that_leaves_no_cheese_brings_more_at_once() {
    // Nine holes in nine different columns can be plugged one after another.
    let start = |seed| digging(RuleSet::Modern, Goal::Dig(12)).setup(|setup| setup.seed = seed).stepped("");
    let is_open = |play: &Play| (0..9).all(|row| !holes(&play.game)[..row].contains(&holes(&play.game)[row]));
    let mut play = (0..).map(start).find(is_open).unwrap();
    (0..9).for_each(|_| plug_top_hole(&mut play));
    assert_eq!((play.game.dug(), holes(&play.game).len()), (9, 3));
}

#[test]
fn other_garbage_is_not_cheese() {
    let mut play = digging(RuleSet::Modern, Goal::Dig(1)).on("XXX....XXX").start();
    assert_eq!((play.keys("HD").game.lines(), play.game.dug()), (1, 0));
    let hole = holes(&play.game)[0];
    play.receive(Micros::ZERO, 2).until(ms(400));
    plug(&mut play, (hole + 5) % 10);
    plug(&mut play, hole);
    assert_eq!((play.game.dug(), play.game.ending()), (1, Some(Ending::Complete)));
}
