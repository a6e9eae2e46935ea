//! The Game Boy rules.

use downstack_core::Button::{Anticlockwise, Clockwise, Left, Right, SoftDrop};
use downstack_core::RuleSet::GameBoy;
use downstack_core::{Ending, GameBoyRules, Goal, Progression, Rules};

use crate::play::{Plan, dealing, rows};

fn game_boy(queue: &str) -> Plan {
    dealing(queue).under(GameBoy)
}

fn with_heart(plan: Plan) -> Plan {
    let mut rules = GameBoyRules::default();
    rules.heart = true;
    plan.setup(|setup| setup.rules = Rules::GameBoy(rules))
}

#[test]
fn pieces_fall_at_the_speed_of_their_level_or_ten_higher_with_a_heart() {
    let speeds = [53, 49, 45, 41, 37, 33, 28, 22, 17, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 4, 3];
    for level in 0..=20 {
        let plan = || game_boy("O").level(level as u32);
        for (plan, frames) in [(plan(), speeds[level]), (with_heart(plan()), speeds[(level + 10).min(20)])] {
            let mut console = plan.console();
            assert_eq!(console.run_to_lock().descents, (1..=15).map(|row| row * frames).collect::<Vec<_>>());
            assert_eq!(console.frame, 16 * frames);
        }
    }
}

#[test]
fn b_type_begins_with_one_slow_row() {
    let plan =
        game_boy("O").level(9).goal(Goal::Lines(25)).setup(|setup| setup.progression = Progression::Fixed);
    assert_eq!(plan.console().run(80).descents, [53, 64, 75]);
}

#[test]
fn auto_shift_waits_twenty_three_frames_and_repeats_every_nine() {
    assert_eq!(game_boy("O").console().hold(Left).run(60).shifts(), [1, 24, 33, 42]);
}

#[test]
fn charge_is_frozen_between_pieces() {
    let mut console = game_boy("OO").console();
    assert_eq!(console.hold(Left).run(10).steps("HD").run(20).shifts(), [1, 24 + 2]);
}

#[test]
fn right_beats_left_and_anticlockwise_beats_clockwise() {
    assert_eq!(game_boy("O").console().hit(Right).hit(Left).run(1).left(), 5);
    let both = game_boy("T").console().hit(Clockwise).hit(Anticlockwise).run(1).piece();
    assert_eq!(both, game_boy("T").keys("CCW").piece());
}

#[test]
fn soft_drop_takes_three_frames_a_row_however_fast_it_is_tapped() {
    assert_eq!(game_boy("O").console().hold(SoftDrop).run(8).descents, [1, 4, 7]);
    assert_eq!(game_boy("O").console().hit(SoftDrop).run(2).hold(SoftDrop).run(6).descents, [1, 4, 7]);
    assert_eq!(game_boy("O").console().hold(SoftDrop).run_to_lock().game.score(), 15);
}

#[test]
fn the_next_piece_comes_after_two_frames_or_ninety_three_with_a_clear() {
    for (board, delay, descents) in [("", 2, 1), ("XXX....XXX", 93, 0)] {
        let mut console = game_boy("IO").on(board).console();
        // Only the short delay takes note of a press of soft drop.
        assert_eq!(console.steps("HD").run(delay - 1).hold(SoftDrop).run_to_spawn().frame, delay);
        assert_eq!(console.run(1).descents.len(), descents);
    }
}

#[test]
fn a_clear_is_paid_at_the_level_before_it_with_or_without_a_heart() {
    for (lines, points) in (1..).zip([40, 100, 300, 1200]) {
        let plan =
            game_boy("I").level(9).on(&rows("XXXX.XXXXX", lines)).setup(|setup| setup.start.lines = 99);
        let game = with_heart(plan).stepped("CW HD").game;
        assert_eq!((game.score(), game.level()), (points * 10, 10));
    }
}

#[test]
fn the_level_stops_at_twenty() {
    let plan = game_boy("I").on("XXX....XXX").setup(|setup| setup.start.lines = 209);
    assert_eq!(plan.stepped("HD").game.level(), 20);
}

#[test]
fn the_last_two_pieces_lock_on_top_of_each_other() {
    let mut play = game_boy("OT").on(&rows("....XX....", 15)).stepped("HD");
    assert_eq!(play.game.ending(), None);
    assert_eq!(play.keys("HD").game.ending(), Some(Ending::TopOut));
    play.assert_board(&("...TTT.... ....TO.... ".to_owned() + &rows("....XX....", 15)));
}

#[test]
fn a_lock_at_the_spawn_is_never_forgiven() {
    // The T locks where it appears, and its clear makes room for an I to get away before the O is caught.
    let board = "XXXX.XXXXX ".to_owned() + &rows("....X.....", 15);
    let mut play = game_boy("TIO").on(&board).stepped("HD DR HD");
    assert_eq!((play.game.lines(), play.game.pieces(), play.game.ending()), (1, 2, None));
    assert_eq!(play.keys("HD").game.ending(), Some(Ending::TopOut));
}

#[test]
fn the_top_two_rows_never_clear() {
    let board = "XXX....XXX ".to_owned() + &rows("....X.....", 16);
    assert_eq!(game_boy("I").on(&board).stepped("HD").game.lines(), 0);
}
