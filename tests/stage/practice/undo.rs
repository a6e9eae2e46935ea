use downstack_core::{Button, RuleSet};
use downstack_kit::KeyState::{Pressed, Released};
use downstack_profile::{Bindable, Control, Key};

use super::{fumen, modern, practising};
use crate::driver::Driver;

/// The blocks show where the piece is and whether hold is spent.
fn state(game: &mut Driver) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.copied(), game.blocks(), game.figure("PIECES").to_owned())
}

fn assert_undone_and_redone(mut game: Driver, steps: &[&dyn Fn(&mut Driver)]) {
    let mut states = vec![state(&mut game)];
    for step in steps {
        step(&mut game);
        states.push(state(&mut game));
        assert_ne!(states[states.len() - 1], states[states.len() - 2]);
    }
    for earlier in states.iter().rev().skip(1) {
        game.undo();
        assert_eq!(state(&mut game), *earlier);
    }
    for later in &states[1..] {
        game.redo();
        assert_eq!(state(&mut game), *later);
    }
}

#[test]
fn after_a_restart_a_hold_and_five_pieces_undo_and_redo_exactly() {
    let mut game = modern();
    game.taps(&[Key::Space, Key::KeyC, Key::KeyR]);
    let place = |game: &mut Driver| game.taps(&[Key::ArrowLeft, Key::KeyX, Key::Space]);
    assert_undone_and_redone(game, &[&|game| game.tap(Key::KeyC), &place, &place, &place, &place, &place]);
}

#[test]
fn strokes_queues_pastes_and_restarts_are_one_step_each() {
    assert_undone_and_redone(
        modern(),
        &[
            &|game| game.stroke(&[(0, 0), (5, 0), (5, 3)]),
            &|game| {
                game.tap(Key::Enter);
                game.write("iizz");
                game.tap(Key::Enter);
            },
            &|game| game.paste(&fumen(&[(&["SS........"], "")])),
            &|game| game.tap(Key::Space),
            &|game| game.tap(Key::KeyR),
            &|game| game.tool("Empty board"),
        ],
    );
}

#[test]
fn undo_goes_back_thousands_of_steps_in_about_two_kilobytes_each() {
    let mut game = modern();
    let start = game.copied();
    let kept = allocation_counter::measure(|| (0..2000).for_each(|_| game.taps(&[Key::Space, Key::KeyR])));
    assert!(kept.bytes_current / 4000 < 2200, "{kept:?}");
    (0..4000).for_each(|_| game.undo());
    assert_eq!(game.copied(), start);
}

#[test]
fn a_top_out_is_undone_or_erased() {
    let mut game = modern();
    (0..20).for_each(|_| game.taps(&[Key::Space]));
    assert!(game.says("TOPPED OUT"));
    game.undo();
    assert!(!game.says("TOPPED OUT") && game.column() >= 3);
    game.redo();
    assert!(game.says("TOPPED OUT"));
    game.point_at_cell(4, 22);
    game.stage.right_click(game.now);
    (17..23).rev().flat_map(|y| [(0, y), (9, y)]).for_each(|(x, y)| game.point_at_cell(x, y));
    game.wait(0);
    assert!(!game.says("TOPPED OUT") && game.column() >= 3);
}

#[test]
fn a_direction_held_across_pieces_is_not_part_of_what_comes_back() {
    let mut game = modern();
    game.stage.store().change_settings(|settings| settings.handling.arr = Default::default());
    game.tap(Key::KeyR);
    game.key(Key::ArrowLeft, Pressed);
    game.wait(500);
    game.taps(&[Key::Space, Key::Space]);
    game.key(Key::ArrowLeft, Released);
    game.undo();
    game.wait(1000);
    assert!(game.column() >= 3);
    game.tap(Key::Space);
    assert_eq!(game.figure("PIECES"), "2");
}

#[test]
fn each_piece_is_a_step_even_if_many_fall_in_one_frame_or_the_next_is_still_to_come() {
    let mut game = practising(RuleSet::Nes);
    game.tap(Key::ArrowLeft);
    game.wait(50_000);
    let placed: u32 = game.figure("PIECES").parse().unwrap();
    assert!(placed >= 3);
    game.undo();
    game.wait(50_000);
    assert_eq!(game.figure("PIECES"), (placed - 1).to_string());

    game.key(Key::ArrowDown, Pressed);
    while game.figure("PIECES") != placed.to_string() {
        game.wait(10);
    }
    game.undo();
    assert_eq!(game.figure("PIECES"), (placed - 1).to_string());
    game.redo();
    assert_eq!(game.figure("PIECES"), placed.to_string());
}

#[test]
fn on_qwertz_the_printed_z_undoes_and_y_redoes() {
    let mut game = modern();
    game.stage.host().learn_key(Key::KeyY, 'z');
    game.taps(&[Key::Space, Key::Space]);
    game.chord(Key::KeyY);
    assert_eq!(game.figure("PIECES"), "1");
    game.chord(Key::KeyZ);
    assert_eq!(game.figure("PIECES"), "2");
}

#[test]
fn ctrl_z_does_not_drop_when_z_is_hard_drop_and_undo_can_be_one_key() {
    let mut game = modern();
    let bind = |game: &mut Driver, action, key| {
        game.stage.store().change_settings(|settings| settings.bindings.set(action, vec![Control::Key(key)]));
    };
    game.stage.host().learn_key(Key::KeyW, 'z');
    bind(&mut game, Bindable::Play(Button::HardDrop), Key::KeyW);
    game.taps(&[Key::KeyW, Key::KeyW]);
    game.chord(Key::KeyW);
    assert_eq!(game.figure("PIECES"), "1");
    bind(&mut game, Bindable::Undo, Key::KeyU);
    game.tap(Key::KeyU);
    assert_eq!((game.figure("PIECES"), game.figure("U")), ("0", "Undo"));
}

#[test]
fn a_second_key_for_a_held_button_is_a_second_press_here_and_in_the_settings() {
    let mut settings = Driver::empty();
    settings.open("settings");
    settings.tap(Key::KeyV);
    for mut game in [modern(), settings] {
        let start = game.blocks();
        game.key(Key::KeyX, Pressed);
        game.taps(&[Key::ArrowUp, Key::KeyA]);
        assert_eq!(game.blocks(), start);
    }
}

#[test]
fn whichever_ctrl_is_a_game_key_the_undo_in_the_footer_works() {
    use Key::{AltLeft, ControlLeft, ControlRight, SuperLeft};
    let cases = [
        (&[ControlLeft][..], ControlRight, "Right Ctrl+Z"),
        (&[ControlLeft], AltLeft, "Right Ctrl+Z"),
        (&[ControlRight], ControlLeft, "Left Ctrl+Z"),
        (&[ControlLeft, ControlRight], AltLeft, "Alt+Z"),
        (&[], SuperLeft, "Ctrl+Z"),
    ];
    for (turns, modifier, offered) in cases {
        let mut game = modern();
        let controls = turns.iter().chain([&Key::KeyZ]).map(|&key| Control::Key(key)).collect();
        let turn = Bindable::Play(Button::Anticlockwise);
        game.stage.store().change_settings(|settings| settings.bindings.set(turn, controls));
        game.taps(&[Key::Space]);
        let after_one = game.blocks().len();
        game.taps(&[Key::Space]);
        game.key(modifier, Pressed);
        game.taps(&[Key::KeyZ]);
        assert_eq!((game.figure("PIECES"), game.blocks().len()), ("1", after_one), "{modifier:?}");
        assert_eq!(game.figure(if cfg!(target_os = "macos") { "Cmd+Z" } else { offered }), "Undo");
    }
}
