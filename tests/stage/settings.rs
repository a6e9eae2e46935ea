use downstack_core::{Button, Micros, RuleSet, SoftDrop};
use downstack_kit::KeyState::{Pressed, Released};
use downstack_profile::{Bindable, Control, Key, Pad, Settings};

use crate::driver::{COUNTDOWN_MS, Driver, seeded};

fn on_page(page: &str) -> Driver {
    let mut game = Driver::empty();
    game.open("settings");
    game.click(page);
    game
}

#[test]
fn every_dial_changes_something_of_its_own_and_goes_back_to_its_default() {
    for (page, rows) in [("Handling", 11), ("Video", 7), ("Sound", 5)] {
        let (mut game, mut seen) = (on_page(page), vec![Settings::default()]);
        for row in 0..rows {
            game.taps(&[Key::ArrowRight]);
            assert!(!seen.contains(&game.settings()), "{page} row {row}");
            seen.push(game.settings());
            game.taps(&[Key::Delete, Key::ArrowDown]);
            assert_eq!(game.settings(), Settings::default());
        }
    }
}

#[test]
fn quantities_stop_at_their_ends() {
    let mut game = on_page("Handling");
    game.click("ARR");
    (0..40).for_each(|_| game.tap(Key::ArrowLeft));
    game.click("Soft drop");
    (0..40).for_each(|_| game.tap(Key::ArrowRight));
    let handling = game.settings().handling;
    assert_eq!((handling.arr, handling.soft_drop), (Micros::ZERO, SoftDrop::Instant));
    assert!(game.says("0 ms") && game.says("Instant"));
}

#[test]
fn the_live_well_plays_with_the_handling_as_it_now_is() {
    let leftmost_after_holding_left = |game: &mut Driver| {
        game.tap(Key::Enter);
        game.key(Key::ArrowLeft, Pressed);
        game.wait(170);
        game.key(Key::ArrowLeft, Released);
        game.tap(Key::Escape);
        game.blocks().iter().map(|block| block.corner.x / block.side).fold(f32::MAX, f32::min)
    };
    let mut game = on_page("Handling");
    let before = leftmost_after_holding_left(&mut game);
    game.click("ARR");
    (0..33).for_each(|_| game.taps(&[Key::ArrowLeft]));
    let after = leftmost_after_holding_left(&mut game);
    assert_eq!((before - after).round(), 1.0);
}

#[test]
fn ghost_previews_and_ui_scale_change_what_is_drawn() {
    let mut game = Driver::empty();
    game.stage.store().change_settings(|settings| {
        (settings.ghost, settings.previews, settings.video.ui_scale) = (false, 2, 80)
    });
    let mut game = game.begin(Some(seeded("sprint")));
    game.wait(COUNTDOWN_MS);
    assert_eq!((game.blocks().len(), game.blocks()[0].side), (3 * 4, 23.0));
}

#[test]
fn an_action_takes_several_keys_and_a_clash_is_pointed_out() {
    let mut game = on_page("Keys");
    game.click("Undo");
    game.taps(&[Key::KeyU, Key::Enter, Key::Space]);
    let undo = [Control::Ctrl('z'), Control::Key(Key::KeyU), Control::Key(Key::Space)];
    assert!(game.settings().bindings.controls(Bindable::Undo).starts_with(&undo));
    assert!(game.says("Clash: Space is also Hard drop."));

    game.taps(&[Key::Enter, Key::Space]);
    assert!(!game.says("Clash"));
    game.taps(&[Key::KeyV, Key::Space]);
    let with_one_placed = game.blocks().len();
    game.taps(&[Key::KeyU]);
    assert_eq!(game.blocks().len(), with_one_placed - 4);
}

#[test]
fn ctrl_can_be_bound_alone_or_in_a_chord() {
    let mut game = on_page("Keys");
    game.click("Retry");
    game.taps(&[Key::ControlLeft, Key::Enter]);
    game.key(Key::ControlRight, Pressed);
    game.taps(&[Key::KeyN]);
    game.key(Key::ControlRight, Released);
    let retry = [
        Control::Key(Key::KeyR),
        Control::Key(Key::ControlLeft),
        Control::Ctrl('n'),
        Control::Pad(Pad::Select),
    ];
    assert_eq!(game.settings().bindings.controls(Bindable::Retry), retry);
}

#[test]
fn listening_for_a_key_ends_on_escape_or_by_itself_and_changes_nothing() {
    let mut game = on_page("Keys");
    game.click("Hold");
    game.tap(Key::Escape);
    game.tap(Key::Enter);
    assert!(game.says("Press…"));
    game.wait(5000);
    game.tap(Key::KeyQ);
    assert_eq!((game.settings(), game.scene()), (Settings::default(), "settings"));
}

#[test]
fn a_pad_rebinds_its_own_buttons_for_one_rule_set_and_resets_them() {
    use Pad::{Down, East, North, Right, RightBumper, South, Up};
    let mut game = on_page("Handling");
    game.pad_taps(&[RightBumper, RightBumper, Right, Down, North, South, East]);
    let (settings, left) = (game.settings(), Bindable::Play(Button::Left));
    assert_eq!(
        settings.bindings_for(RuleSet::Nes).controls(left),
        [Control::Key(Key::ArrowLeft), Control::Pad(East)]
    );
    assert_eq!(settings.bindings, Settings::default().bindings);

    game.pad_taps(&[Up, Up, South]);
    assert_eq!(game.settings(), Settings::default());
}

#[test]
fn a_slider_follows_a_drag() {
    let mut game = on_page("Handling");
    let row = game.stage.painter().viewport().to_pixels(game.find("DAS").unwrap().centre()).y;
    game.stage.point_at(Some((300.0, row)));
    game.stage.click(game.now);
    let at_first = game.settings().handling.das;
    game.stage.point_at(Some((600.0, row)));
    game.stage.host().let_go();
    game.stage.point_at(Some((300.0, row)));
    assert!(at_first < Micros::from_millis(50) && game.settings().handling.das > Micros::from_millis(400));
}

#[test]
fn the_live_well_takes_the_rules_and_keys_of_the_page() {
    let mut game = on_page("Keys");
    game.click("Arcade");
    game.click("Move left");
    game.taps(&[Key::Space, Key::KeyV]);
    assert!(game.says("Not in these rules") && !game.says("Clash"));
    let before = game.blocks()[0];
    game.taps(&[Key::Space]);
    game.wait(20);
    assert_eq!(game.blocks()[0].corner.x, before.corner.x - before.side);
}

#[test]
fn the_hints_follow_the_row_and_v_tries_the_well_on_every_page_that_has_one() {
    for page in ["Keys", "Pad"] {
        let mut game = on_page(page);
        assert!(game.find("Change").is_some() && game.find("Add").is_none(), "{page}");
        game.tap(Key::ArrowDown);
        assert!(game.find("Change").is_none() && game.find("Add").is_some(), "{page}");
    }
    for page in ["Handling", "Keys", "Pad", "Video", "Sound"] {
        let mut game = on_page(page);
        assert!(game.texts().windows(2).any(|pair| pair == ["V", "Try it"]), "{page}: {:?}", game.texts());
        game.tap(Key::KeyV);
        assert!(game.find("Done").is_some(), "{page}");
    }
}
