//! What the frame-stepped rule sets have in common.

use downstack_core::Button::{Clockwise, Left, SoftDrop};
use downstack_core::RuleSet::{Arcade, GameBoy, Nes};
use downstack_core::{Board, Button, Ending, EventKind, Goal, Micros, Position, Progression, RuleSet, Rules};

use super::nes::pal;
use crate::play::{dealing, ms, rows, us};

const CLASSICS: [RuleSet; 3] = [Nes, GameBoy, Arcade];

#[test]
fn frames_keep_to_the_rate_of_each_machine_without_drift() {
    let plans =
        [dealing("").under(Nes), pal(dealing("")), dealing("").under(GameBoy), dealing("").under(Arcade)];
    let times = plans.map(|plan| plan.console().run(1000).game.now().as_micros());
    assert_eq!(times, [16_639_267, 19_997_200, 16_742_005, 16_666_666]);
}

#[test]
fn a_frame_runs_before_the_inputs_of_its_instant_and_stamps_their_events() {
    let mut play = dealing("T").under(Arcade).start();
    play.tap(us(16_665), Left).tap(us(33_333), Clockwise).until(ms(100));
    assert_eq!(play.times_of(EventKind::Shifted), [us(16_666)]);
    assert_eq!(play.times_of(EventKind::Turned), [us(50_000)]);
}

#[test]
fn only_what_is_still_down_at_the_end_of_the_countdown_counts() {
    let mut tapped = dealing("T").under(Arcade).countdown();
    assert_eq!(tapped.tap(us(-1), Clockwise).until(ms(100)).times_of(EventKind::Turned), []);
    let mut held = dealing("T").under(Arcade).countdown();
    assert_eq!(held.press(ms(-900), Clockwise).until(ms(100)).times_of(EventKind::Turned), [Micros::ZERO]);
}

#[test]
fn missing_buttons_and_garbage_do_nothing() {
    for rule_set in CLASSICS {
        let mut console = dealing("T").under(rule_set).console();
        let missing = Button::ALL.into_iter().filter(|&button| !rule_set.default_rules().has_button(button));
        assert_eq!(missing.map(|button| _ = console.hold(button)).count(), 3);
        console.steps("180 HOLD").receive(Micros::ZERO, 4);
        assert_eq!((console.run(10).events.len(), console.game.queued_garbage()), (1, 0));
    }
}

#[test]
fn the_preview_in_the_countdown_is_the_first_piece() {
    for rule_set in CLASSICS {
        let mut play = dealing("").under(rule_set).countdown();
        let preview = play.previews();
        assert_eq!(play.until(Micros::ZERO).piece().kind().letter().to_string(), preview);
    }
}

#[test]
fn the_full_rows_are_on_show_for_as_long_as_the_clear_delay() {
    for (rule_set, frames) in [(Nes, 20), (GameBoy, 91), (Arcade, 41)] {
        let mut console = dealing("I").under(rule_set).on("X......... XXX....XXX").console();
        let clearing = console.steps("HD").game.clearing().unwrap();
        assert_eq!((clearing.rows, clearing.from), (0b1, Micros::ZERO));
        assert_eq!(clearing.board.to_rows(), ["X.........", "XXXIIIIXXX"]);
        console.assert_board("X.........");
        assert!(console.run(frames - 1).game.clearing().is_some());
        assert_eq!((console.run(1).game.clearing(), console.game.now()), (None, clearing.until));
    }
}

#[test]
fn any_goal_and_progression_work() {
    for rule_set in CLASSICS {
        let plan = || dealing("II").under(rule_set).on(&rows("XXX....XXX", 2));
        let fixed = plan().goal(Goal::Lines(11)).setup(|setup| {
            (setup.start.lines, setup.progression) = (9, Progression::Fixed);
        });
        let game = fixed.stepped("HD HD").game;
        assert_eq!((game.ending(), game.level()), (Some(Ending::Complete), 0));

        let capped = plan()
            .level(7)
            .setup(|setup| (setup.start.lines, setup.progression) = (500, Progression::UpTo(9)));
        assert_eq!(capped.stepped("HD HD").game.level(), 9);

        let mut timed = plan().goal(Goal::Time(ms(1234))).start();
        assert_eq!(
            (timed.until(ms(9000)).game.ending(), timed.game.now()),
            (Some(Ending::Complete), ms(1234))
        );
    }
}

#[test]
fn the_score_stops_at_six_digits_only_if_asked() {
    for (rule_set, has_cap) in [(Nes, false), (Nes, true), (GameBoy, false), (GameBoy, true)] {
        let plan =
            dealing(&"I".repeat(500)).under(rule_set).level(20).setup(|setup| match &mut setup.rules {
                Rules::Nes(rules) => rules.score_cap = has_cap,
                Rules::GameBoy(rules) => rules.score_cap = has_cap,
                _ => unreachable!(),
            });
        let four_rows: String = (0..10).map(|column| format!("CW DL {} HD ", "R ".repeat(column))).collect();
        let score = plan.stepped(&four_rows.repeat(50)).game.score();
        assert!(if has_cap { score == 999_999 } else { score >= 50 * 1200 * 21 });
    }
}

#[test]
fn rubble_is_as_high_as_asked_and_about_half_full() {
    for (rule_set, heights, percent) in [(Nes, [0, 3, 5, 8, 10, 12], 44), (GameBoy, [0, 2, 4, 6, 8, 10], 50)]
    {
        let (mut cells, mut all_rows) = (0, 0);
        for (height, expected) in (0..).zip(heights) {
            let boards: Vec<Board> = (0..400)
                .map(|seed| {
                    dealing("")
                        .under(rule_set)
                        .setup(|setup| (setup.seed, setup.start.height) = (seed, height))
                })
                .map(|plan| plan.countdown().game.board().clone())
                .collect();
            assert_eq!(boards.iter().map(Board::stack_height).max(), Some(expected));
            for board in &boards {
                assert!(board.to_rows().iter().all(|row| row.contains('.')));
                assert!(rule_set != Nes || board.get(Position { x: 0, y: expected - 1 }).is_none());
                (cells, all_rows) = (cells + board.cells().count(), all_rows + expected as usize);
            }
        }
        assert!((cells * 10 / all_rows).abs_diff(percent) <= 1);
    }
}

#[test]
fn each_piece_needs_its_own_press_of_soft_drop_except_in_the_arcade() {
    for (rule_set, descents) in [(Nes, 0), (GameBoy, 0), (Arcade, 10)] {
        let mut console = dealing("OO").under(rule_set).console();
        console.hold(SoftDrop).run_to_lock().run_to_spawn().descents.clear();
        assert_eq!(console.run(10).descents.len(), descents);
    }
}
