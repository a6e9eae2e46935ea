//! What a new player meets: the welcome, the lesson, the pause and a first loss.

use downstack_core::{Button, Micros, SoftDrop};
use downstack_kit::KeyState;
use downstack_profile::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyC, KeyR, KeyX, Space, Tab,
};
use downstack_profile::{Bindable, Control, Key, Pad, Settings};

use crate::driver::{COUNTDOWN_MS, Driver};
use crate::layout::assert_tidy_at_every_size;

/// Past the splash, as a player at the window.
fn launched(mut game: Driver) -> Driver {
    game.stage.host().go_live();
    game.stage.host().rehearse();
    game.in_menu()
}

fn relaunched(mut game: Driver) -> Driver {
    game.stage.begin(game.now, None);
    game.tap(Enter);
    game
}

#[test]
fn only_the_first_start_offers_a_lesson_and_one_key_skips_it() {
    let mut game = launched(Driver::empty());
    assert_eq!(game.scene(), "welcome");
    assert!(game.says("Sound is off. M turns it on."));
    assert_tidy_at_every_size(&mut game);
    game.tap(Escape);
    assert_eq!((game.scene().to_owned(), game.settings()), ("menu".into(), Settings::default()));
    assert_eq!(relaunched(game).scene(), "menu");

    let mut veteran = Driver::empty();
    veteran.stage.store().change_menu(|menu| menu.entry = "Sprint".into());
    assert_eq!(launched(veteran).scene(), "menu");
}

#[test]
fn the_lesson_takes_back_a_miss_and_leads_to_a_gentle_game_and_then_the_menu() {
    let mut game = launched(Driver::empty());
    game.tap(Enter);
    game.wait(600_000);
    game.taps(&[Space]);
    assert!(game.says("1 of 4") && game.says("the piece is back"), "{:?}", game.texts());

    let tasks: [&[Key]; 4] = [
        &[ArrowRight, ArrowRight, ArrowRight, Space],
        &[KeyX, ArrowLeft, ArrowLeft, ArrowLeft, ArrowLeft, Space],
        &[KeyC, Space],
        &[ArrowLeft, ArrowLeft, ArrowLeft, Space],
    ];
    for (number, keys) in (1..).zip(tasks) {
        assert!(game.says(&format!("{number} of 4")), "{:?}", game.texts());
        assert_tidy_at_every_size(&mut game);
        if number == 4 {
            game.key(ArrowDown, KeyState::Pressed);
            game.wait(3000);
            game.key(ArrowDown, KeyState::Released);
        }
        game.taps(keys);
        game.wait(1200);
    }
    assert!(game.says("That is all"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);

    game.tap(Enter);
    game.wait(COUNTDOWN_MS + 5000);
    assert!(game.says("First game") && game.says("Drop") && !game.says("FINESSE"), "{:?}", game.texts());
    game.top_out();
    game.wait(1000);
    game.tap(Escape);
    assert!(game.scene() == "menu" && game.says("Score as the speed rises"), "{:?}", game.texts());
}

#[test]
fn a_preset_sets_keys_and_handling_and_leaves_the_pad_alone() {
    let mut game = launched(Driver::empty());
    game.taps(&[ArrowDown, Enter, Escape]);
    assert_eq!(game.scene(), "welcome");
    game.taps(&[Enter, ArrowDown, ArrowDown]);
    assert_tidy_at_every_size(&mut game);
    assert_eq!((game.figure("Hold"), game.figure("DAS")), ("Space", "166.7 ms"));
    game.tap(Enter);
    let settings = game.settings();
    assert_eq!((game.scene(), settings.handling.soft_drop), ("menu", SoftDrop::Factor(30)));
    let hard_drop = settings.bindings.controls(Bindable::Play(Button::HardDrop));
    assert_eq!(hard_drop, [Control::Key(ArrowUp), Control::Pad(Pad::Up)]);

    game.open_entry("First steps");
    game.taps(&[ArrowDown, Enter, ArrowUp, Enter]);
    assert_eq!((game.settings(), game.scene()), (Settings::default(), "menu"));
}

#[test]
fn the_soft_drop_can_be_typed() {
    use downstack_core::SoftDrop::{Factor, Instant};
    let mut game = Driver::empty().in_menu();
    game.open("settings");
    game.taps(&[Key::ArrowDown; 3]);
    for (text, expected) in [("35x", Factor(35)), (" INF", Instant), ("41", Instant)] {
        game.tap(Key::KeyB);
        game.type_text(text);
        game.tap(Enter);
        assert_eq!(game.settings().handling.soft_drop, expected, "{text}");
    }
    assert!(game.says("from 1 to 40"));
}

#[test]
fn an_action_with_no_key_is_warned_of() {
    let mut game = Driver::empty().in_menu();
    game.open("settings");
    game.tap(Key::Tab);
    game.click("Soft drop");
    game.taps(&[Escape, Key::Delete]);
    assert!(game.says("Nothing is bound to this"), "{:?}", game.texts());
}

#[test]
fn handling_can_be_typed_in_milliseconds_or_frames() {
    let mut game = Driver::empty().in_menu();
    game.open("settings");
    for (text, micros) in [
        ("33", 133_000),
        ("0 MS", 10_000),
        (",5f", 25_000),
        (" frame", 16_667),
        ("x", 16_667),
        ("000", 16_667),
    ] {
        game.tap(Key::Digit1);
        game.type_text(text);
        game.tap(Enter);
        assert_eq!(game.settings().handling.das, Micros::from_micros(micros), "{text}");
        if matches!(text, "x" | "000") {
            assert!(game.says(if text == "x" {
                "such as 8f"
            } else {
                "Use 0 to 500 ms, which is 30 frames"
            }));
            assert_tidy_at_every_size(&mut game);
            game.tap(Escape);
        }
    }
    assert!(game.scene() == "settings" && game.says("16.7 ms"));
    for (key, micros) in [(Key::Period, 8_333), (Key::Numpad1, 250_000)] {
        game.tap(key);
        game.type_text("5f");
        game.tap(Enter);
        assert_eq!(game.settings().handling.das, Micros::from_micros(micros));
    }

    game.taps(&[Escape]);
    game.open_entry("First steps");
    game.taps(&[ArrowDown, Enter, Enter]);
    assert!(game.says("replaces your own") && game.settings().handling.das == Micros::from_millis(250));
    game.taps(&[Enter]);
    assert_eq!(game.settings().handling.soft_drop, SoftDrop::Factor(6));
}

#[test]
fn the_pause_shows_the_controls_and_opens_the_settings_and_the_figures() {
    let mut game = Driver::playing();
    game.taps(&[Escape]);
    assert_eq!(game.figure("180°"), "A");
    game.taps(&[Tab]);
    assert_eq!(game.scene(), "settings");
    let half_turn = Bindable::Play(Button::HalfTurn);
    game.stage.store().change_settings(|it| it.bindings.set(half_turn, vec![Control::Key(Key::KeyQ)]));
    game.taps(&[Escape]);
    assert_eq!((game.scene(), game.figure("180°")), ("pause", "Q"));
    game.taps(&[Key::KeyV]);
    assert!(game.figure("PPS").starts_with("Your speed"));
    assert_tidy_at_every_size(&mut game);
    game.taps(&[Escape, Escape]);
    assert_eq!(game.scene(), "play");
}

#[test]
fn a_first_loss_is_explained_and_so_is_each_figure() {
    let mut game = Driver::empty().begin(Some(crate::driver::mode("sprint")));
    game.wait(COUNTDOWN_MS);
    game.top_out();
    game.wait(1000);
    assert!(game.says("The stack reached the top") && game.says("Lines cleared"));
    assert_eq!(game.figure("FINESSE"), "–");
    assert_tidy_at_every_size(&mut game);
    let mut meanings = std::collections::BTreeSet::new();
    for _ in 0..8 {
        game.tap(ArrowRight);
        meanings.extend(game.texts().into_iter().filter(|text| text.ends_with('.')).map(String::from));
    }
    assert_eq!(meanings.len(), 8, "{meanings:?}");
    assert!(!meanings.iter().any(|text| text.contains("reached the top")));
}

#[test]
fn a_retry_counts_down_for_as_long_as_is_set() {
    for (millis, is_early) in [(0, false), (3000, true)] {
        let mut game = Driver::playing();
        game.stage.store().change_settings(|settings| settings.retry_countdown_ms = millis);
        game.tap(KeyR);
        game.wait(millis.saturating_sub(100).into());
        assert_eq!(game.blocks().iter().all(|block| block.ghost == 0.0), is_early);
    }
}

#[test]
fn a_retry_takes_up_handling_that_was_changed_in_the_pause() {
    let mut game = Driver::playing();
    game.taps(&[Escape]);
    game.stage
        .store()
        .change_settings(|it| (it.handling.das, it.handling.arr) = (Micros::ZERO, Micros::ZERO));
    game.taps(&[KeyR]);
    game.wait(COUNTDOWN_MS);
    game.key(ArrowLeft, KeyState::Pressed);
    game.wait(20);
    assert_eq!(game.column(), 0);
}

#[test]
fn a_mouse_that_was_left_on_a_figure_asks_about_it_only_once_it_moves() {
    let mut game = Driver::playing();
    game.top_out();
    let at = game.stage.painter().viewport().to_pixels(game.find("LEVEL").unwrap().centre());
    game.stage.point_at(Some(at.into()));
    game.wait(1000);
    game.taps(&[KeyR]);
    game.wait(COUNTDOWN_MS);
    game.top_out();
    assert!(game.says("The stack reached the top"));
    game.stage.point_at(Some((at + 1.0).into()));
    game.wait(0);
    assert!(game.says("the faster the pieces fall"));
}
