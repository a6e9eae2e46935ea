//! Effects and cues.

use std::time::Duration;

use downstack_core::PieceKind;
use downstack_kit::host::{Request, Wake};
use downstack_profile::{Bindable, Control, Key};
use downstack_theme::Cue;

use crate::driver::{COUNTDOWN_MS, Driver, mode, seeded};
use crate::poses::SampleGame;

fn requests(game: &mut Driver) -> Vec<Request> {
    std::iter::from_fn(|| game.stage.take_request()).collect()
}

/// Those in front of the blocks that are not text.
fn front_shapes(game: &Driver) -> usize {
    let letters = game.texts().iter().flat_map(|text| text.chars()).filter(|letter| *letter != ' ').count();
    game.stage.painter().list().front.len() - letters
}

#[test]
fn a_drop_is_decorated_for_under_half_a_second_and_the_piece_is_never_delayed() {
    let mut game = Driver::playing();
    let calm = front_shapes(&game);
    game.tap(Key::Space);
    assert!(front_shapes(&game) > calm + 4 && game.stage.wake() == Wake::NextFrame);
    let blocks = game.blocks();
    game.wait(499);
    assert_eq!((front_shapes(&game), game.blocks()), (calm, blocks));
    assert_ne!(game.stage.wake(), Wake::NextFrame);
}

#[test]
fn however_fast_pieces_lock_nothing_flashes_more_than_three_times_a_second() {
    let mut game = Driver::playing();
    let calm = front_shapes(&game);
    game.tap(Key::Space);
    let flash_and_trail = front_shapes(&game) - calm;
    // Each column of a trail has the same even number of shapes, and a flash has four.
    let (mut flashes, mut was_lit) = (1, true);
    for _ in 0..5 {
        game.skip(150);
        game.tap(Key::Space);
        let is_lit = (front_shapes(&game) - calm) % 8 == flash_and_trail % 8;
        flashes += usize::from(is_lit && !was_lit);
        assert!(!(is_lit && was_lit));
        was_lit = is_lit;
    }
    assert_eq!(flashes, 2);
}

#[test]
fn with_reduced_motion_a_whole_game_has_no_effects_and_no_animation() {
    let mut game = Driver::empty();
    game.stage.store().change_settings(|settings| settings.reduced_motion = true);
    let mut sample = SampleGame::start(&mut game.stage, Duration::ZERO, mode("sprint"), 0);
    game.wait(COUNTDOWN_MS);
    while game.scene() == "play" {
        game.skip(90);
        sample.play_until(&mut game.stage, game.now);
        game.wait(0);
        assert!(game.stage.wake() != Wake::NextFrame && game.find("QUAD").is_none());
    }
    assert!(game.says("Quads 10"));
}

#[test]
fn a_high_stack_tints_the_well_without_asking_for_frames() {
    let mut game = Driver::playing();
    let calm = front_shapes(&game);
    game.taps(&[Key::Space; 9]);
    game.wait(500);
    assert!(front_shapes(&game) > calm && game.stage.wake() != Wake::NextFrame);
}

#[test]
fn a_game_sounds_its_events_from_where_they_happen() {
    let mut game = Driver::empty().begin(Some(seeded("sprint")));
    (0..3).for_each(|_| game.wait(COUNTDOWN_MS / 3));
    game.taps(&[Key::ArrowLeft, Key::KeyX, Key::Space, Key::KeyC]);
    let heard: Vec<_> = requests(&mut game)
        .into_iter()
        .map(
            |request| {
                if let Request::Cue(cue, pan) = request { (cue, pan < 0.0) } else { panic!("{request:?}") }
            },
        )
        .collect();
    let (middle, left) = (|cue| (cue, false), |cue| (cue, true));
    let countdown = [Cue::Countdown, Cue::Countdown, Cue::Countdown, Cue::Go].map(middle);
    assert_eq!(
        heard,
        [&countdown[..], &[Cue::Move, Cue::Turn, Cue::Drop, Cue::Lock].map(left), &[middle(Cue::Hold)]]
            .concat()
    );
    assert!(game.stage.sound().1.is_playing);
    game.tap(Key::Escape);
    assert!(!game.stage.sound().1.is_playing);
}

#[test]
fn pieces_are_announced_as_they_come_and_again_on_a_key_that_can_be_rebound() {
    let mut game = Driver::playing();
    game.stage.store().change_settings(|settings| {
        settings.sound.announce = true;
        settings.bindings.set(Bindable::Announce, vec![Control::Key(Key::KeyM)]);
    });
    game.taps(&[Key::Space, Key::KeyM]);
    let announced = |request| if let Request::Announce(pieces) = request { Some(pieces) } else { None };
    let heard: Vec<_> = requests(&mut game).into_iter().filter_map(announced).collect();
    let (o, s) = (Some(PieceKind::O), Some(PieceKind::S));
    assert_eq!(heard, [[s, None], [o, s]]);
    assert!(!game.settings().sound.on, "M was taken");
}

#[test]
fn sound_is_off_until_m_or_its_hint_turns_it_on() {
    let mut game = Driver::empty().in_menu();
    game.tap(Key::KeyM);
    assert!(game.settings().sound.on);
    game.click("Sound is on");
    assert!(!game.settings().sound.on && game.says("Sound is off"));
}
