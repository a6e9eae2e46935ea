use std::time::{Duration, Instant};

use downstack_core::Button;
use downstack_kit::KeyState::{Pressed, Released};
use downstack_profile::{Bindable, Control, Key};

use super::{fumen, modern};
use crate::driver::Driver;

pub fn await_hint(game: &mut Driver) {
    let start = Instant::now();
    while game.says("Thinking") {
        assert!(start.elapsed() < Duration::from_secs(60), "no hint came");
        std::thread::sleep(Duration::from_millis(5));
        game.wait(0);
    }
}

#[test]
fn a_hint_says_when_to_hold_and_its_keys_make_the_placement() {
    let mut game = modern();
    game.paste(&fumen(&[(&["XXXXXXXXX."; 4], "#Q=[I](S)ZSZSZ")]));
    game.tap(Key::KeyH);
    await_hint(&mut game);
    assert!(game.reads("Hold first, then place the I. C "), "{:?}", game.texts());
    game.tap(Key::KeyC);
    assert!(game.reads("Place the I.") && game.says("→ held"), "{:?}", game.texts());
    game.tap(Key::KeyX);
    game.key(Key::ArrowRight, Pressed);
    game.wait(1000);
    game.tap(Key::Space);
    assert!(game.rows().is_empty() && !game.says("HINT"));
}

#[test]
fn a_hint_for_a_position_that_has_gone_is_never_shown() {
    let mut game = modern();
    game.key(Key::KeyH, Pressed);
    game.tap(Key::Space);
    assert!(!game.says("HINT"));
    game.paste(&fumen(&[(&[], "#Q=[O](O)OOOOO")]));
    game.key(Key::KeyH, Released);
    game.tap(Key::KeyH);
    await_hint(&mut game);
    assert!(game.reads("the O."), "{:?}", game.texts());
}

#[test]
fn the_drill_takes_a_fault_back_and_names_the_players_own_keys() {
    let mut game = modern();
    game.stage.store().change_settings(|settings| {
        settings.bindings.set(Bindable::Play(Button::Left), vec![Control::Key(Key::KeyJ)]);
    });
    game.tool("Finesse drill");
    let start = game.blocks();
    game.taps(&[Key::KeyJ, Key::KeyJ, Key::KeyJ, Key::Space]);
    assert!(game.reads("3 moves where 1 will do. J held Space"), "{:?}", game.texts());
    assert_eq!((game.blocks(), game.figure("FAULTS"), game.figure("PIECES")), (start, "1", "0"));

    game.key(Key::KeyJ, Pressed);
    game.wait(1000);
    assert!(game.says("J held"));
    game.tap(Key::Space);
    assert_eq!((game.figure("CLEAN"), game.figure("PIECES")), ("1", "1"));
    assert!(!game.says("J held"));
}

#[test]
fn moves_made_before_a_stroke_are_not_held_against_the_second_try() {
    let mut game = modern();
    game.tool("Finesse drill");
    game.taps(&[Key::ArrowLeft, Key::ArrowRight]);
    game.stroke(&[(9, 0)]);
    game.taps(&[Key::Space]);
    assert!(game.reads("2 moves where a drop alone will do."), "{:?}", game.texts());
    game.taps(&[Key::Space]);
    assert_eq!((game.figure("FAULTS"), game.figure("PIECES")), ("1", "1"));
}

#[test]
fn the_drill_expects_a_half_turn_only_of_a_player_with_a_key_for_it() {
    for (controls, faults) in [(vec![Control::Key(Key::KeyA)], "1"), (vec![], "0")] {
        let mut game = Driver::empty();
        game.stage
            .store()
            .change_settings(|settings| settings.bindings.set(Bindable::Play(Button::HalfTurn), controls));
        game.open("practice");
        game.paste(&fumen(&[(&[], "#Q=[](T)T")]));
        game.tool("Finesse drill");
        game.taps(&[Key::KeyX, Key::KeyX, Key::Space]);
        assert_eq!(game.figure("FAULTS"), faults);
    }
}
