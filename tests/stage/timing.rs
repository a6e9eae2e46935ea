use std::time::Duration;

use downstack_core::Setup;
use downstack_kit::KeyState;
use downstack_profile::{Choice, Key};

use crate::driver::Driver;
use crate::poses::SampleGame;

const GAME_KEYS: [Key; 8] =
    [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::Space, Key::KeyX, Key::KeyZ, Key::KeyA, Key::KeyC];

#[test]
fn a_whole_game_ends_the_same_at_any_frame_rate() {
    let results = [1, 30, 60, 144, 240].map(|rate| {
        let mut game = Driver::empty();
        let mut sample = SampleGame::start(
            &mut game.stage,
            Duration::ZERO,
            Choice { setup: Setup::sprint(20), ..Choice::default() },
            0,
        );
        while game.scene() == "play" {
            game.now += Duration::from_secs(1) / rate;
            sample.play_until(&mut game.stage, game.now);
            game.wait(0);
        }
        assert!(game.find("NEW BEST").is_some());
        (game.texts().join("|"), game.blocks())
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_tap_during_a_stall_in_drawing_moves_one_column() {
    let mut game = Driver::playing();
    game.skip(100);
    game.key(Key::ArrowRight, KeyState::Pressed);
    game.skip(40);
    game.key(Key::ArrowRight, KeyState::Released);
    game.wait(300);
    assert_eq!(game.column(), 4);
}

#[test]
fn a_held_hard_drop_that_the_system_repeats_drops_one_piece() {
    let mut game = Driver::playing();
    game.key(Key::Space, KeyState::Pressed);
    for _ in 0..60 {
        game.wait(33);
        game.key(Key::Space, KeyState::Repeated);
    }
    assert_eq!(game.figure("PIECES"), "1");
}

#[test]
fn losing_focus_pauses_and_lets_go_of_held_keys() {
    let mut game = Driver::playing();
    game.key(Key::ArrowDown, KeyState::Pressed);
    game.key(Key::ArrowLeft, KeyState::Pressed);
    game.wait(10);
    game.stage.lose_focus(game.now);
    game.wait(5000);
    assert_eq!(game.scene(), "pause");

    let paused = game.blocks();
    game.tap(Key::Escape);
    game.wait(500);
    assert_eq!((game.scene(), game.blocks()), ("play", paused));

    // Nor does a retry think that they are still down.
    game.tap(Key::KeyR);
    game.wait(1500);
    assert!(game.column() >= 3);
}

#[test]
fn a_direction_held_through_a_retry_keeps_charging() {
    let mut game = Driver::playing();
    game.key(Key::ArrowLeft, KeyState::Pressed);
    game.tap(Key::KeyR);
    game.wait(1050 + 4 * 33);
    assert_eq!(game.column(), 0);
}

#[test]
fn a_pause_freezes_the_piece_the_clock_and_the_lock_delay() {
    let mut game = Driver::playing();
    game.key(Key::ArrowDown, KeyState::Pressed);
    // 19 rows of soft drop at 50 ms each, then 300 ms on the ground.
    game.wait(19 * 50 + 300);
    let before = (game.blocks(), game.figure("TIME").to_owned());

    game.tap(Key::Escape);
    GAME_KEYS.into_iter().for_each(|key| game.tap(key));
    game.wait(10_000);
    game.tap(Key::Escape);
    assert_eq!((game.blocks(), game.figure("TIME").to_owned()), before);

    game.wait(199);
    assert_eq!(game.figure("PIECES"), "0");
    game.wait(1);
    assert_eq!(game.figure("PIECES"), "1");
}
