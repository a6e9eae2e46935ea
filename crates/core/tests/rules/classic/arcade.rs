//! The arcade rules.

use downstack_core::Button::{Anticlockwise, Clockwise, Left, Right, SoftDrop};
use downstack_core::RuleSet::Arcade;
use downstack_core::{Ending, EventKind, Grade};

use super::console::Console;
use crate::play::{Plan, dealing, rows};

fn arcade(queue: &str) -> Plan {
    dealing(queue).under(Arcade)
}

/// Plays to level 999 by clearing the board with five O pieces at a time, which works at any gravity.
///
/// The first pieces are left to fall for `dawdle` frames in all. Returns the game, and the frame of level 300.
fn play_through(level: u32, mut dawdle: u64, mut after_each_piece: impl FnMut(&Console)) -> (Console, u64) {
    let mut console = arcade(&"O".repeat(1000)).level(level).console();
    let mut reached_300 = 0;
    for keys in ["SD DL HD", "SD DL HD", "SD DR HD", "SD DR HD", "HD"].into_iter().cycle() {
        let wait = dawdle.min(900);
        dawdle -= wait;
        if console.run(wait).steps(keys).game.level() >= 300 && reached_300 == 0 {
            reached_300 = console.frame;
        }
        after_each_piece(&console);
        if console.run_to_spawn().game.ending().is_some() {
            break;
        }
    }
    (console, reached_300)
}

fn grade(console: &Console) -> &'static str {
    console.game.grade().map(Grade::name).unwrap()
}

#[test]
fn gravity_follows_the_level() {
    #[rustfmt::skip]
    let gravities = [
        (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
        (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96), (236, 128),
        (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024), (400, 1280),
        (420, 1024), (450, 768), (500, 5120),
    ];
    for level in 0..999 {
        let (_, gravity) = gravities.iter().rfind(|&&(from, _)| from <= level).unwrap();
        let mut console = arcade("I").level(level).console();
        while console.game.active().is_some() {
            let fallen = ((console.frame + 1) * gravity / 256).min(19);
            assert_eq!(console.bottom(), 19 - fallen as i8, "level {level}");
            console.run(1);
        }
    }
}

#[test]
fn a_piece_locks_on_its_thirtieth_frame_on_the_ground_unless_it_steps_down() {
    let plan = || arcade("O").level(500).on("...XXX....");
    assert_eq!(plan().console().run(10).hit(Left).hit(Clockwise).run_to_lock().frame, 30);
    assert_eq!(plan().console().run(10).hit(Right).run(2).hit(Right).run_to_lock().frame, 13 + 29);
    assert_eq!(plan().console().run(10).hit(SoftDrop).run_to_lock().frame, 11);
}

#[test]
fn thirty_frames_lie_between_pieces_and_forty_one_more_after_a_clear() {
    assert_eq!(arcade("I").console().steps("HD").run_to_spawn().frame, 1 + 30);
    assert_eq!(arcade("I").on("XXX....XXX").console().steps("HD").run_to_spawn().frame, 1 + 41 + 30);
}

#[test]
fn auto_shift_starts_on_the_sixteenth_frame_and_charges_between_pieces() {
    assert_eq!(arcade("O").console().hold(Left).run(60).shifts(), [1, 16, 17, 18]);
    assert_eq!(arcade("OO").console().steps("HD").hold(Left).run(60).shifts(), [32, 33, 34, 35]);
}

#[test]
fn the_later_direction_wins_and_either_one_suppresses_down() {
    let mut console = arcade("O").console();
    console.hold(SoftDrop).hold(Right).run(5).hold(Left).run(5).let_go(Left).run(16);
    assert_eq!((console.shifts(), console.left(), console.descents.len()), (vec![1, 6, 11, 26], 6, 0));
}

#[test]
fn a_held_button_turns_a_piece_as_it_appears_and_can_save_the_game() {
    let plan = || arcade("OI").on(&rows("......X...", 20));
    assert_eq!(plan().console().steps("HD").run_to_spawn().game.ending(), Some(Ending::TopOut));
    let mut saved = plan().console();
    saved.steps("HD").hold(Clockwise).run_to_spawn();
    assert_eq!(saved.cells(), [(5, 17), (5, 18), (5, 19), (5, 20)]);

    let both = arcade("OT").console().steps("HD").hold(Clockwise).hold(Anticlockwise).run_to_spawn().piece();
    assert_eq!(both, arcade("T").keys("CCW").piece());
}

#[test]
fn an_initial_turn_that_does_not_fit_is_dropped() {
    let mut console = arcade("OI").on(&rows(".....X....", 18)).console();
    console.steps("DL HD").hold(Clockwise).run_to_spawn();
    assert_eq!(console.cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
}

#[test]
fn only_a_clear_passes_a_level_stop() {
    for (start, stop) in [(98, 100), (498, 500), (997, 999)] {
        let mut play = arcade("OOI").level(start).on("XXX....XXX").stepped("DL HD DR HD");
        assert_eq!((play.game.level(), play.game.level_stop()), (stop - 1, Some(stop)));
        assert_eq!(play.game.ghost().is_some(), stop == 100);
        assert_eq!(play.keys("HD").times_of(EventKind::LevelUp(stop)).len(), 1);
        assert_eq!(
            (play.game.ghost(), play.game.ending()),
            (None, (stop == 999).then_some(Ending::Complete))
        );
    }
}

#[test]
fn four_rows_at_level_100_after_ten_frames_of_soft_drop_score_1008() {
    let mut console =
        arcade("I").level(100).on(&("X......... ".to_owned() + &rows("XXXXX.XXXX", 4))).console();
    console.steps("CW").hold(SoftDrop).run(10).steps("HD");
    assert_eq!(console.game.score(), 1008);
}

#[test]
fn the_combo_grows_with_each_clear_and_an_empty_board_pays_fourfold() {
    let play = arcade("OOO").level(40).on(&rows("XXXX..XXXX", 6)).stepped("HD HD HD");
    assert_eq!(play.locks(|lock| lock.points), [11 * 2 * 3, 12 * 2 * 5, 12 * 2 * 7 * 4]);
}

#[test]
fn the_grade_follows_the_score() {
    let scores = [
        0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12000, 16000, 22000, 30000, 40000, 52000, 66000, 82000,
        100000, 120000,
    ];
    let names = "9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9".split(' ');
    let mut seen = Vec::new();
    play_through(0, 0, |console| {
        let earned = names.clone().zip(scores).filter(|&(_, score)| score <= console.game.score()).last();
        assert_eq!(grade(console), if console.game.level() == 999 { "GM" } else { earned.unwrap().0 });
        seen.push(console.game.grade());
    });
    seen.dedup();
    assert!(seen.is_sorted() && seen.len() == 19);
}

#[test]
fn grand_master_needs_every_checkpoint_to_the_frame() {
    let (_, fastest) = play_through(0, 0, |_| {});
    let finish = |level, dawdle| grade(&play_through(level, dawdle, |_| {}).0);
    assert_eq!(
        [finish(0, 15_300 - fastest), finish(0, 15_301 - fastest), finish(300, 0)],
        ["GM", "S9", "S9"]
    );
}
