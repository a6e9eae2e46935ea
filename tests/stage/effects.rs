//! Effects and cues.

use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_core::{Board, Goal, PieceKind};
use downstack_kit::host::{Request, Wake};
use downstack_profile::{Bindable, Control, Key};
use downstack_theme::Cue;

use crate::driver::{COUNTDOWN_MS, Driver, mode, seeded};
use crate::layout::assert_tidy_at_every_size;
use crate::poses::SampleGame;

fn requests(game: &mut Driver) -> Vec<Request> {
    std::iter::from_fn(|| game.stage.take_request()).collect()
}

/// Those in front of the blocks that are not text.
fn front_shapes(game: &Driver) -> usize {
    let letters = game.texts().iter().flat_map(|text| text.chars()).filter(|letter| *letter != ' ').count();
    game.stage.painter().list().front.len() - letters
}

/// A sprint whose pieces are all bars, over a well that is twelve rows deep at the right.
fn over_a_well(theme: &str) -> Driver {
    let mut choice = mode("sprint");
    choice.setup.start.board = Board::from_rows(&["ZZZSSSOOO."; 12]).unwrap();
    choice.setup.start.queue = vec![PieceKind::I; 5];
    let mut game = Driver::wearing(theme).begin(Some(choice));
    game.wait(COUNTDOWN_MS);
    game
}

fn drop_a_quad(game: &mut Driver) {
    game.taps(&[Key::KeyX, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::Space]);
}

fn back_shapes(game: &Driver) -> usize {
    game.stage.painter().list().back.len()
}

#[test]
fn a_drop_is_decorated_for_under_half_a_second_and_the_piece_is_never_delayed() {
    let mut game = Driver::playing();
    let calm = front_shapes(&game);
    game.tap(Key::Space);
    assert!(front_shapes(&game) > calm + 4 && game.stage.wake() == Wake::NextFrame);
    let blocks = game.blocks();
    game.wait(40);
    assert!(game.blocks()[0].corner.y > blocks[0].corner.y, "the well gives");
    game.wait(459);
    assert_eq!((front_shapes(&game), game.blocks()), (calm, blocks));
    assert_ne!(game.stage.wake(), Wake::NextFrame);
}

#[test]
fn however_fast_pieces_lock_nothing_flashes_more_than_three_times_a_second() {
    let mut game = Driver::wearing("(effects: (drop_trail: 0))").begin(Some(seeded("sprint")));
    game.wait(COUNTDOWN_MS);
    let calm = front_shapes(&game);
    let lit = [(); 6].map(|()| {
        game.tap(Key::Space);
        let is_lit = front_shapes(&game) > calm;
        game.skip(150);
        is_lit
    });
    assert_eq!(lit, [true, false, false, true, false, false]);

    // Two beams for each row, from the first quad alone.
    let mut game = over_a_well("(effects: (clear_burst: 0, combo: 0))");
    let calm = back_shapes(&game);
    (0..3).for_each(|_| drop_a_quad(&mut game));
    assert_eq!((game.figure("LINES LEFT"), back_shapes(&game) - calm), ("28", 8));
}

#[test]
fn a_quad_is_named_with_its_points_and_throws_as_many_shards_as_the_theme_asks() {
    let shards = [0, 1, 2].map(|count| {
        let mut game = over_a_well(&format!(
            "(effects: (lock_flash: 0, drop_trail: 0, styles: (clear_burst: (count: {count}))))"
        ));
        let calm = front_shapes(&game);
        drop_a_quad(&mut game);
        game.wait(100);
        assert_eq!(game.figure("QUAD"), "+800");
        assert_tidy_at_every_size(&mut game);
        game.stage.resize(Viewport::new(1280, 720));
        game.wait(0);
        let shards = front_shapes(&game) - calm;
        game.wait(1000);
        assert!(front_shapes(&game) == calm && game.stage.wake() != Wake::NextFrame);
        shards
    });
    // Each of the forty cells also has one spark in the well.
    assert!(shards[0] == 0 && shards[1] > 140 && shards[2].abs_diff(2 * shards[1] - 40) < 3, "{shards:?}");
}

#[test]
fn the_last_clear_is_drawn_and_a_best_celebrated_unless_a_key_or_reduced_motion_skips_it() {
    let won = |is_calm| {
        let mut choice = mode("sprint");
        choice.setup.goal = Goal::Lines(4);
        choice.setup.start.board = Board::from_rows(&["ZZZSSSOOO."; 5]).unwrap();
        choice.setup.start.queue = vec![PieceKind::I];
        let mut game = Driver::empty().begin(Some(choice));
        game.stage.store().change_settings(|settings| settings.reduced_motion = is_calm);
        game.wait(COUNTDOWN_MS);
        drop_a_quad(&mut game);
        game
    };
    let mut game = won(false);
    assert!(game.says("QUAD") && game.stage.store().records().tables().count() == 1);
    game.wait(500);
    game.tap(Key::Space);
    assert!(game.scene() == "play" && game.says("New best") && front_shapes(&game) > 100);
    game.wait(1200);
    assert_eq!(game.scene(), "game-over");

    for (key, scene) in [(Key::Enter, "game-over"), (Key::Escape, "game-over"), (Key::KeyR, "play")] {
        let mut game = won(false);
        game.tap(key);
        assert!(game.scene() == scene && !game.says("QUAD"), "{key:?}");
    }
    assert_eq!(won(true).scene(), "game-over");
}

#[test]
fn a_stack_that_reaches_the_top_crumbles_and_leaves_its_outline() {
    let mut game = Driver::playing();
    while game.stage.sound().1.is_playing && game.now.as_secs() < 60 {
        game.taps(&[Key::Space]);
    }
    let solid = |game: &Driver| game.blocks().iter().filter(|block| block.colour[3] == u8::MAX).count();
    let at_first = solid(&game);
    game.wait(1150);
    // The five previews are what is left.
    assert!(at_first > 50 && solid(&game) == 20 && game.blocks().len() > 50 && game.says("0 of 40"));
    game.wait(100);
    assert_eq!(game.scene(), "game-over");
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

#[test]
fn effects_stand_still_for_the_one_frame_that_answers_a_key() {
    let [mut steered, mut left_alone] = [(); 2].map(|()| {
        let mut game = over_a_well("()");
        drop_a_quad(&mut game);
        game.wait(100);
        game
    });
    let behind_blocks = |game: &Driver| game.stage.painter().list().back.clone();
    let before = (behind_blocks(&steered), steered.blocks());
    steered.skip(5);
    steered.tap(Key::ArrowLeft);
    left_alone.wait(5);
    assert!(behind_blocks(&left_alone) != before.0);
    assert!(behind_blocks(&steered) == before.0 && steered.blocks() != before.1);
    assert_eq!(steered.stage.wake(), Wake::NextFrame);

    steered.skip(5);
    steered.tap(Key::ArrowRight);
    left_alone.wait(5);
    assert!(behind_blocks(&steered) == behind_blocks(&left_alone));
}
