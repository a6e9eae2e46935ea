//! Layouts, chords and pads.

use downstack_core::{Button, Micros, RuleSet};
use downstack_kit::Destination;
use downstack_kit::KeyState::{Pressed, Released};
use downstack_kit::host::{Layout, Request};
use downstack_profile::{Bindable, Control, Key, Pad};

use crate::driver::{COUNTDOWN_MS, Driver, mode, seeded};

fn trying_out() -> Driver {
    let mut game = Driver::empty();
    game.open("settings");
    game.tap(Key::KeyV);
    game
}

fn with_ctrl(game: &mut Driver, key: Key) {
    game.key(Key::ControlLeft, Pressed);
    game.taps(&[key]);
    game.key(Key::ControlLeft, Released);
}

/// In the settings' well: all but the active piece, its ghost and the previews.
fn placed(game: &Driver) -> usize {
    game.blocks().len() / 4 - 7
}

#[test]
fn on_qwertz_chords_follow_the_printed_letter_and_play_keys_their_place() {
    let mut game = trying_out();
    game.stage.host().learn_key(Key::KeyY, 'z');
    game.taps(&[Key::Space, Key::Space]);
    with_ctrl(&mut game, Key::KeyY);
    assert_eq!(placed(&game), 1);
    with_ctrl(&mut game, Key::KeyZ);
    assert_eq!(placed(&game), 2);

    game.stage.begin(game.now, Some(Destination::of(seeded("sprint"))));
    game.wait(0);
    assert_eq!(game.figure("Y X"), "Turn");
    game.wait(COUNTDOWN_MS);
    game.taps(&[Key::KeyX, Key::KeyZ]);
    assert_eq!(game.blocks(), Driver::playing().blocks());
}

#[test]
fn ctrl_z_undoes_once_and_does_not_drop_when_z_is_hard_drop() {
    let mut game = trying_out();
    game.stage.host().learn_key(Key::KeyW, 'z');
    let drop_with_z = vec![Control::Key(Key::KeyW)];
    game.stage
        .store()
        .change_settings(|settings| settings.bindings.set(Bindable::Play(Button::HardDrop), drop_with_z));
    game.taps(&[Key::KeyW, Key::KeyW]);
    with_ctrl(&mut game, Key::KeyW);
    assert_eq!(placed(&game), 1);
}

#[test]
fn a_player_who_turns_with_ctrl_keeps_every_other_key() {
    let mut game = Driver::playing();
    game.stage.store().change_settings(|settings| {
        settings.bindings.set(Bindable::Play(Button::Clockwise), vec![Control::Key(Key::ControlLeft)]);
    });
    with_ctrl(&mut game, Key::KeyZ);
    assert_eq!(game.blocks(), Driver::playing().blocks());
}

#[test]
fn a_rule_set_plays_with_its_own_bindings_and_others_do_not() {
    let mut game = Driver::empty();
    game.stage.store().change_settings(|settings| {
        let mut own = settings.bindings.clone();
        own.set(Bindable::Play(Button::Left), vec![Control::Key(Key::KeyJ)]);
        settings.own_bindings.insert(RuleSet::Arcade, own);
    });
    for (id, moves) in [("arcade", 1), ("sprint", 0)] {
        game.stage.begin(game.now, Some(Destination::of(seeded(id))));
        game.wait(COUNTDOWN_MS + 50);
        game.taps(&[Key::KeyJ]);
        game.wait(50);
        assert_eq!(game.column(), 3 - moves, "{id}");
    }
}

#[test]
fn unplugging_a_pad_lets_go_and_pauses_but_an_idle_one_may_leave() {
    let mut game = Driver::playing();
    game.stage.unplug(game.now, 3);
    game.stage.pad(game.now, 11, Pad::StickLeft, Pressed);
    game.wait(50);
    assert_eq!((game.scene(), game.column()), ("play", 2));
    game.stage.unplug(game.now, 11);
    assert_eq!(game.scene(), "pause");
    game.tap(Key::Escape);
    game.wait(900);
    assert_eq!(game.column(), 2);
}

#[test]
fn a_direction_held_at_the_end_of_a_pause_counts() {
    let mut game = Driver::playing();
    game.tap(Key::Escape);
    game.key(Key::ArrowLeft, Pressed);
    game.tap(Key::Escape);
    game.wait(400);
    assert_eq!(game.column(), 0);
}

#[test]
fn a_pad_alone_changes_das_finishes_a_sprint_watches_it_and_quits() {
    use Pad::{East, Left, South, StickUp, Up, West};
    let mut game = Driver::empty().begin(None);
    game.pad_taps(&[South, East, Up, StickUp, South, Left]);
    assert_eq!(game.settings().handling.das, Micros::from_millis(166));
    assert_eq!((game.figure("D-pad ← →"), game.figure("B")), ("Change", "Back"));

    // A held direction repeats.
    game.stage.pad(game.now, 0, Left, Pressed);
    (0..100).for_each(|_| game.wait(10));
    game.stage.pad(game.now, 0, Left, Released);
    assert!(game.settings().handling.das < Micros::from_millis(160));

    game.pad_taps(&[East]);
    game.play_through(mode("sprint"), 0);
    assert!(game.says("NEW BEST"));
    game.pad_taps(&[West]);
    assert_eq!(game.scene(), "replay");
    game.wait(500);
    game.pad_taps(&[East, East, East, Up, South]);
    assert!(game.stage.has_ended());
}

#[test]
fn a_menu_key_that_is_also_pause_or_retry_still_works_the_menu() {
    let mut game = Driver::playing();
    game.stage.store().change_settings(|settings| {
        settings.bindings.set(Bindable::Pause, vec![Control::Key(Key::Enter)]);
        settings.bindings.set(Bindable::Retry, vec![Control::Key(Key::ArrowUp)]);
    });
    game.taps(&[Key::Enter, Key::ArrowUp, Key::Enter]);
    assert_eq!(game.scene(), "menu");
}

#[test]
fn alt_enter_is_full_screen_and_leaves_no_key_down() {
    let mut game = Driver::empty().in_menu();
    game.key(Key::AltLeft, Pressed);
    game.tap(Key::Enter);
    let requests: Vec<_> = std::iter::from_fn(|| game.stage.take_request()).collect();
    assert!(matches!((game.scene(), requests.last()), ("menu", Some(Request::ToggleFullScreen))));

    game.key(Key::AltLeft, Released);
    game.key(Key::Enter, Pressed);
    game.key(Key::AltLeft, Pressed);
    game.key(Key::Enter, Released);
    assert!(!game.stage.host().cx.is_key_down(Key::Enter));
}

#[test]
fn the_first_hints_follow_the_systems_layout_or_the_one_of_several_that_presses_have_shown() {
    let qwerty = vec![(Key::KeyZ, 'z'), (Key::KeyA, 'a'), (Key::KeyQ, 'q'), (Key::KeyW, 'w')];
    let azerty = vec![(Key::KeyZ, 'w'), (Key::KeyA, 'q'), (Key::KeyQ, 'a'), (Key::KeyW, 'z')];
    let mut game = Driver::empty().begin(Some(seeded("sprint")));
    let mut hints_for = |layouts: &[&Layout], pressed: Option<(Key, char)>| {
        pressed.into_iter().for_each(|(key, symbol)| game.stage.host().learn_key(key, symbol));
        game.stage.host().set_layout(&layouts.iter().copied().cloned().collect::<Vec<_>>());
        game.wait(0);
        let texts = game.texts();
        ["Turn", "180°"]
            .map(|label| texts[texts.iter().position(|text| *text == label).unwrap() - 1].to_owned())
    };
    assert_eq!(hints_for(&[&azerty, &qwerty], None), ["W X", "Q"]);
    assert_eq!(hints_for(&[&qwerty], None), ["Z X", "A"]);
    assert_eq!(hints_for(&[&qwerty, &azerty], Some((Key::KeyZ, 'w'))), ["W X", "Q"]);
}
