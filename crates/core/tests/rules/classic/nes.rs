//! The NES rules.

use downstack_core::Button::{Anticlockwise, Clockwise, Left, Right, SoftDrop};
use downstack_core::RuleSet::Nes;
use downstack_core::{Ending, EventKind, NesRules, Region, Rules};

use super::console::Console;
use crate::play::{Plan, Play, dealing, rows};

fn nes(queue: &str) -> Plan {
    dealing(queue).under(Nes)
}

pub fn pal(plan: Plan) -> Plan {
    let mut rules = NesRules::default();
    rules.region = Region::Pal;
    plan.under(Nes).setup(|setup| setup.rules = Rules::Nes(rules))
}

/// Soft drops the piece so that it locks on the last of `pushes` descents, and waits for the next.
fn push_down(console: &mut Console, pushes: i8) {
    let landing = Play { game: console.game.clone(), events: Vec::new() }.keys("SD").bottom();
    let head_start = "D ".repeat((console.bottom() - landing - (pushes - 1)) as usize);
    console.steps(&head_start).hold(SoftDrop).run_to_lock().let_go(SoftDrop).run_to_spawn();
}

#[test]
fn the_first_piece_waits_and_then_falls_at_the_speed_of_its_level() {
    let ntsc =
        [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1];
    let slower =
        [36, 32, 29, 25, 22, 18, 15, 11, 7, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
    for (level, (ntsc, slower)) in (0..).zip(ntsc.into_iter().zip(slower)) {
        for (plan, first, frames) in [(nes("O"), 97, ntsc), (pal(dealing("O")), 77, slower)] {
            let mut console = plan.level(level).console();
            assert_eq!(
                console.run_to_lock().descents,
                (0..18).map(|row| first + row * frames).collect::<Vec<_>>()
            );
            // There is no lock delay: the descent that fails is the lock.
            assert_eq!(console.frame, first + 18 * frames);
        }
    }
}

#[test]
fn auto_shift_waits_sixteen_frames_and_repeats_every_six() {
    assert_eq!(nes("O").console().hold(Left).run(60).shifts(), [1, 17, 23, 29]);
    assert_eq!(pal(dealing("O")).console().hold(Left).run(60).shifts(), [1, 13, 17, 21]);
}

#[test]
fn a_tap_against_the_wall_charges_the_next_piece() {
    let mut console = nes("OO").console();
    console.steps("DL").hit(Left).run(1).steps("HD").run(3).hold(Right).run_to_spawn();
    assert_eq!(console.frame, 11);
    assert!(console.run(13).shifts().ends_with(&[12, 18, 24]));
}

#[test]
fn charge_does_not_build_between_pieces() {
    let mut console = nes("OO").console();
    assert_eq!(console.steps("HD").hold(Left).run(30).shifts(), [10 + 16]);
}

#[test]
fn down_stops_shifting_right_beats_left_and_clockwise_beats_anticlockwise() {
    assert_eq!(nes("O").console().hold(SoftDrop).hold(Left).run(30).shifts(), []);
    assert_eq!(nes("O").console().hit(Right).hit(Left).run(1).left(), 5);
    assert_eq!(
        nes("T").console().hit(Clockwise).hit(Anticlockwise).run(1).piece(),
        nes("T").keys("CW").piece()
    );
}

#[test]
fn soft_drop_ends_the_first_wait_and_takes_two_frames_a_row() {
    assert_eq!(nes("O").console().hold(SoftDrop).run(8).descents, [3, 5, 7]);
    assert_eq!(nes("O").console().run(60).hit(SoftDrop).run(1).descents, [61]);
}

#[test]
fn the_entry_delay_grows_with_the_height_of_the_lock() {
    let delays = [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18, 18];
    for (height, delay) in delays.into_iter().enumerate() {
        let mut console = nes("I").on(&rows("....X.....", height)).console();
        assert_eq!(console.steps("HD").run_to_spawn().frame, delay);
    }
}

#[test]
fn a_clear_adds_seventeen_to_twenty_frames() {
    for (lock_frame, delay) in (0..).zip([20, 19, 18, 17, 20]) {
        let mut console = nes("I").on("XXX....XXX").console();
        assert_eq!(console.run(lock_frame).steps("HD").run_to_spawn().frame, lock_frame + 10 + delay);
    }
}

#[test]
fn the_first_new_level_comes_at_the_transition_and_the_next_ten_lines_later() {
    for start in 0..30_u32 {
        let transition = (10 * start + 10).min((10 * start).saturating_sub(50).max(100)).min(200);
        for (lines, level) in [(transition, start + 1), (transition + 10, start + 2)] {
            let plan = nes("II").level(start).on(&rows("XXX....XXX", 2));
            let mut play = plan.setup(|setup| setup.start.lines = lines - 2).stepped("HD");
            assert_eq!([play.game.level(), play.keys("HD").game.level()], [level - 1, level]);
            assert_eq!(play.times_of(EventKind::LevelUp(level)).len(), 1);
        }
    }
}

#[test]
fn a_clear_is_paid_at_the_level_that_it_brings() {
    for (lines, points) in (1..).zip([40, 100, 300, 1200]) {
        let plan = nes("I").level(18).on(&rows("XXXXX.XXXX", lines)).setup(|setup| setup.start.lines = 129);
        assert_eq!(plan.stepped("CW HD").game.score(), points * 20);
    }
}

#[test]
fn soft_drop_points_carry_as_wrongly_as_on_the_console() {
    let mut long = nes("O").console();
    push_down(&mut long, 17);
    assert_eq!(long.game.score(), 10);

    let mut console = nes("IIOOOO").on(&rows("XXX....XXX", 2)).console();
    console.steps("HD").run_to_spawn().steps("HD").run_to_spawn();
    for (pushes, score) in [(10, 89), (2, 90), (9, 98), (6, 100)] {
        push_down(&mut console, pushes);
        assert_eq!(console.game.score(), score);
    }
}

#[test]
fn an_overlapping_piece_may_escape_but_ends_the_game_if_it_locks() {
    let plan = || nes("O").on(&rows("....X.....", 20));
    assert_eq!(plan().stepped("R HD").game.ending(), None);

    let play = plan().stepped("L HD");
    assert_eq!((play.game.ending(), play.game.pieces()), (Some(Ending::TopOut), 1));
    play.assert_board(&(rows("....OO....", 2) + &rows("....X.....", 18)));
}

#[test]
fn cells_that_lock_above_the_well_are_lost() {
    let play = nes("I").on(&rows(".....X....", 18)).stepped("CW HD");
    play.assert_board(&(rows(".....I....", 2) + &rows(".....X....", 18)));
}

#[test]
fn the_pieces_depend_on_timing_unless_the_players_ask_for_the_same_ones() {
    let dealt = |same_pieces, wait| {
        let mut rules = NesRules::default();
        rules.same_pieces = same_pieces;
        let mut console = nes("").setup(|setup| setup.rules = Rules::Nes(rules)).console();
        (0..6).map(|_| console.run(wait).steps("HD").run_to_spawn().previews()).collect::<String>()
    };
    assert_ne!(dealt(false, 1), dealt(false, 9));
    assert_eq!(dealt(true, 1), dealt(true, 9));
}
