use downstack_core::RuleSet;
use downstack_kit::KeyState::{Pressed, Released};
use downstack_kit::host::{Request, Wake};
use downstack_profile::{Key, Pad};

use super::coaching::await_hint;
use super::{fumen, modern, practising};
use crate::driver::Driver;
use crate::layout::assert_tidy_at_every_size;

#[test]
fn it_opens_from_the_menu_and_keeps_no_record() {
    let mut game = Driver::empty().in_menu();
    game.click("Practice");
    assert_eq!(game.scene(), "practice");
    (0..30).for_each(|_| game.taps(&[Key::Space]));
    game.wait(5000);
    game.tool("Quit to menu");
    assert_eq!(game.scene(), "menu");
    assert_eq!(game.stage.store().records().tables().count(), 0);
}

#[test]
fn without_gravity_a_piece_on_the_ground_stays_and_no_frame_is_asked_for() {
    let mut game = modern();
    game.stroke(&[(0, 0)]);
    game.key(Key::ArrowDown, Pressed);
    game.wait(60_000);
    game.key(Key::ArrowDown, Released);
    game.wait(60_000);
    game.point_at_cell(5, 5);
    assert_eq!((game.figure("PIECES"), game.stage.wake()), ("0", Wake::OnInput));
}

#[test]
fn gravity_waits_for_a_move_and_stops_with_the_window_or_the_menu() {
    let mut game = modern();
    game.tool("Gravity");
    game.wait(60_000);
    assert_eq!((game.figure("PIECES"), game.stage.wake()), ("0", Wake::OnInput));
    game.tap(Key::ArrowLeft);
    game.wait(21_000);
    assert_eq!(game.figure("PIECES"), "1");
    game.stage.lose_focus(game.now);
    game.wait(60_000);
    game.taps(&[Key::ArrowLeft, Key::Escape]);
    game.wait(60_000);
    assert_eq!(game.figure("PIECES"), "1");
}

#[test]
fn classic_rules_say_which_tools_they_lack() {
    for tool in ["Hint", "Gravity", "Finesse drill"] {
        let mut game = practising(RuleSet::Nes);
        game.tool(tool);
        assert!(game.reads("needs the modern rules"), "{tool}: {:?}", game.texts());
        assert_tidy_at_every_size(&mut game);
    }
}

#[test]
fn a_chosen_seed_deals_the_same_pieces_whatever_the_timing() {
    for rule_set in RuleSet::ALL {
        let after_three_pieces = |pause| {
            let mut game = practising(rule_set);
            let drop = if rule_set == RuleSet::Modern { Key::Space } else { Key::ArrowDown };
            let taps = (0..500).position(|_| {
                game.key(drop, Pressed);
                game.wait(100);
                game.key(drop, Released);
                game.wait(pause);
                game.figure("PIECES") == "3"
            });
            assert!(taps.is_some(), "{rule_set:?} placed no three pieces");
            game.wait(600);
            game.pieces()
        };
        assert_eq!(after_three_pieces(20), after_three_pieces(70), "{rule_set:?}");
    }
}

#[test]
fn a_pad_reaches_the_tools() {
    use Pad::{Down, East, LeftTrigger, RightBumper, South, Start, Up};
    let mut game = modern();
    game.paste(&fumen(&[(&["X........."], ""), (&[], "")]));
    // These turn, hold and drop, and neither open the queue nor turn the page.
    game.pad_taps(&[South, RightBumper, Up]);
    assert!(game.says("PAGE 1 OF 2") && game.figure("PIECES") == "1" && game.figure("Start") == "Tools");
    game.pad_taps(&[LeftTrigger, Start, Up, Up, Up, South]);
    assert!(game.says("PAGE 2 OF 2"));
    game.pad_taps(&[Start, Down, Down, South, Down, South, East]);
    assert!(game.says("level 1") && game.says("FAULTS"));
    game.pad_taps(&[Start, Up, Up, Up, Up, South]);
    assert!(matches!(game.last_request(), Some(Request::Copy(..))));
    game.pad_taps(&[Start, Up, Up, Up, Up, Up, South]);
    assert!(matches!(game.last_request(), Some(Request::Paste(_))));
    game.pad_taps(&[Start, Down, South]);
    await_hint(&mut game);
    assert!(game.says("HINT") && game.says("D-pad ↑"));
    game.pad_taps(&[Start, Up, South]);
    assert_eq!(game.scene(), "menu");
}

#[test]
fn every_state_is_tidy_at_every_size() {
    for rule_set in RuleSet::ALL {
        let mut game = Driver::empty();
        game.now = crate::poses::pose(&mut game.stage, "practice", rule_set).unwrap();
        assert_tidy_at_every_size(&mut game);
    }
    let comment = "A very long comment, with-one-word-that-is-wider-than-any-margin. ".repeat(30);
    let steps: [&dyn Fn(&mut Driver); 10] = [
        &|_| {},
        &|game| game.tool("Finesse drill"),
        &|game| game.taps(&[Key::KeyX, Key::KeyX, Key::KeyX, Key::ArrowRight, Key::ArrowRight, Key::Space]),
        &|game| {
            game.tap(Key::KeyH);
            await_hint(game);
        },
        &|game| game.paste("v115@!"),
        &|game| game.paste(&fumen(&[(&[], &comment), (&[], "")])),
        &|game| game.tap(Key::Escape),
        &|game| game.taps(&[Key::Escape, Key::Enter]),
        &|game| game.write(&"tiosz".repeat(201)),
        &|game| game.taps(&[&[Key::Enter], &[Key::Space; 20][..]].concat()),
    ];
    let mut game = modern();
    for step in steps {
        step(&mut game);
        assert_tidy_at_every_size(&mut game);
    }
    assert!(game.says("TOPPED OUT"));
}
