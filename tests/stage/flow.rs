use downstack_kit::KeyState;
use downstack_kit::host::Request;
use downstack_profile::Key;

use crate::driver::{COUNTDOWN_MS, Driver, seeded};

#[test]
fn the_splash_ends_by_itself_or_on_any_key() {
    let mut game = Driver::empty().begin(None);
    game.wait(1000);
    assert_eq!(game.scene(), "splash");
    game.wait(1000);
    assert_eq!(game.scene(), "menu");

    let mut game = Driver::empty().begin(None);
    game.tap(Key::Other);
    assert_eq!(game.scene(), "menu");
}

#[test]
fn enter_twice_from_launch_is_playing_but_enter_held_is_not() {
    let mut game = Driver::empty().begin(None);
    game.key(Key::Enter, KeyState::Pressed);
    game.key(Key::Enter, KeyState::Repeated);
    assert_eq!(game.scene(), "menu");
    game.tap(Key::Enter);
    assert_eq!((game.scene(), game.figure("LINES LEFT")), ("play", "40"));
}

#[test]
fn the_menu_starts_the_game_that_its_pickers_show() {
    let mut game = Driver::empty().in_menu();
    for key in
        [Key::ArrowRight, Key::Tab, Key::ArrowRight, Key::Tab, Key::ArrowLeft, Key::ArrowLeft, Key::Enter]
    {
        game.tap(key);
    }
    assert_eq!((game.figure("Marathon"), game.figure("LEVEL")), ("Endless · from level 14", "14"));
}

#[test]
fn the_last_entry_of_the_menu_quits() {
    let mut game = Driver::empty().in_menu();
    game.tap(Key::Escape);
    game.tap(Key::ArrowUp);
    assert!(!game.stage.has_ended());
    game.tap(Key::Enter);
    assert!(game.stage.has_ended());
}

#[test]
fn retry_deals_new_pieces_and_shows_them_through_a_short_countdown() {
    let mut game = Driver::empty().begin(Some(seeded("sprint")));
    let first_queue = game.blocks();
    game.wait(COUNTDOWN_MS);
    game.tap(Key::Space);
    game.tap(Key::KeyR);
    let second_queue = game.blocks();
    assert_eq!((second_queue.len(), game.figure("PIECES")), (5 * 4, "0"));
    assert_ne!(first_queue, second_queue);
    game.wait(1000);
    assert_eq!(game.blocks(), second_queue);
    game.wait(100);
    assert_eq!(game.blocks().len(), 7 * 4);
}

#[test]
fn each_choice_of_the_pause_menu_works() {
    for (downs, scene, pieces) in [(0, "play", Some("1")), (1, "play", Some("0")), (2, "menu", None)] {
        let mut game = Driver::playing();
        game.tap(Key::Space);
        game.tap(Key::Escape);
        (0..downs).for_each(|_| game.tap(Key::ArrowDown));
        game.tap(Key::Enter);
        assert_eq!(game.scene(), scene);
        assert_eq!(game.find("PIECES").map(|_| game.figure("PIECES")), pieces);
    }
}

#[test]
fn the_results_outlast_mashed_keys_and_lead_to_a_retry_or_the_menu() {
    let mut game = Driver::playing();
    game.top_out();
    assert!(game.find("0 of 40").is_some());
    for key in [Key::Space, Key::ArrowUp, Key::KeyC, Key::Enter] {
        game.wait(120);
        game.tap(key);
        assert_eq!(game.scene(), "game-over");
    }
    game.wait(20);
    game.tap(Key::Enter);
    assert_eq!(game.scene(), "play");

    game.wait(1100);
    game.top_out();
    game.tap(Key::Escape);
    assert_eq!(game.scene(), "menu");
}

#[test]
fn a_second_key_for_a_button_is_a_second_press() {
    let (mut overlapped, mut apart) = (Driver::playing(), Driver::playing());
    overlapped.key(Key::KeyX, KeyState::Pressed);
    overlapped.tap(Key::ArrowUp);
    apart.tap(Key::KeyA);
    assert_eq!(overlapped.blocks(), apart.blocks());
}

#[test]
fn the_window_keys_work_in_any_scene_and_reach_none() {
    let mut game = Driver::empty().begin(None);
    for key in [Key::F3, Key::F11, Key::F9] {
        game.tap(key);
    }
    assert_eq!(game.scene(), "splash");
    let requests: Vec<_> = std::iter::from_fn(|| game.stage.take_request()).collect();
    assert!(matches!(requests[..], [Request::ToggleFullScreen, Request::RestartGraphics]), "{requests:?}");
    assert!(game.find("Key to present").is_some());
}

#[test]
fn the_performance_overlay_shows_what_was_measured() {
    use std::time::Duration;

    use downstack_scene::{Device, FrameReport};

    let mut game = Driver::playing();
    game.stage.set_device(Device { adapter: "Some GPU".into(), present_mode: "Mailbox".into() });
    game.tap(Key::F3);
    for frame in 0..10 {
        let key_to_present = (frame == 3).then_some(Duration::from_micros(1500));
        let presented = Duration::from_millis(4 * frame);
        game.stage.record(FrameReport { presented, key_to_present, draw_calls: 3, block_draw_calls: 1 });
    }
    game.wait(0);
    for text in ["250 fps", "4.0 ms, worst 4.0", "1.5 ms", "3 (blocks take 1)", "Mailbox", "Some GPU"] {
        assert!(game.find(text).is_some(), "{text}");
    }
}

#[test]
fn a_notice_waits_until_play_stops_and_a_click_dismisses_it() {
    let mut game = Driver::playing();
    game.stage.notify(game.now, "The disk is full.".into());
    game.wait(15_000);
    assert!(!game.says("disk"));
    game.tap(Key::Escape);
    game.click("The disk is full.");
    assert!(!game.says("disk") && game.scene() == "pause");
}
