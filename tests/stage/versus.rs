//! Matches between two people, and what is kept of them.

use downstack_canvas::Viewport;
use downstack_core::{
    Board, Button, Command, Match, MatchRecorder, Micros, PieceKind, Playback, Setup, Side, Step,
};
use downstack_kit::host::Wake;
use downstack_kit::{Destination, KeyState};
use downstack_profile::{Bindable, Control, Key, Pad};
use downstack_theme::{Colour, Theme};

use crate::driver::{COUNTDOWN_MS, Driver};
use crate::layout::assert_tidy_at_every_size;

pub const VERDICT_MS: u64 = 2500;

pub fn set_up(mut game: Driver, clicks: &[&str]) -> Driver {
    game.open_entry("Versus");
    clicks.iter().for_each(|text| game.click(text));
    game
}

fn two_players(controls: &str) -> Driver {
    let mut game = set_up(Driver::empty().in_menu(), &["Second player", controls]);
    game.tap(Key::Enter);
    game
}

/// At the instant that the first pieces appear.
fn split_keyboard() -> Driver {
    let mut game = two_players("Split keyboard");
    game.wait(COUNTDOWN_MS);
    game
}

/// Where each side's ghost starts, in whole cells from the left of the window.
fn ghosts(game: &Driver) -> [i32; 2] {
    let ghosts: Vec<_> = game.blocks().into_iter().filter(|block| block.ghost > 0.0).collect();
    [0, 4].map(|first| {
        ghosts[first..][..4].iter().map(|block| (block.corner.x / block.side) as i32).min().unwrap()
    })
}

fn moved(game: &mut Driver, act: impl FnOnce(&mut Driver)) -> [i32; 2] {
    let before = ghosts(game);
    act(game);
    game.wait(0);
    [0, 1].map(|side| ghosts(game)[side] - before[side])
}

fn press_pad(game: &mut Driver, device: usize, pad: Pad) {
    for state in [KeyState::Pressed, KeyState::Released] {
        game.stage.pad(game.now, device, pad, state);
    }
    game.wait(0);
}

pub fn lose_round(game: &mut Driver, hard_drop: Key) {
    for _ in 0..40 {
        if !game.says("Defeated") {
            game.taps(&[hard_drop]);
        }
    }
    assert!(game.says("Defeated") && game.says("Winner"), "{:?}", game.texts());
}

#[test]
fn both_sides_get_the_same_pieces_and_each_half_of_the_keyboard_moves_its_own() {
    let mut game = two_players("Split keyboard");
    assert!(
        ["Left keys", "W", "Left Shift", "Right keys", "Right Shift"]
            .iter()
            .all(|text| game.find(text).is_some())
    );
    assert_tidy_at_every_size(&mut game);
    game.wait(COUNTDOWN_MS);
    let colours: Vec<_> = game.blocks().iter().map(|block| block.colour).collect();
    assert_eq!((colours.len(), &colours[..28]), (56, &colours[28..]));

    assert_eq!(moved(&mut game, |game| game.tap(Key::KeyA)), [-1, 0]);
    assert_eq!(moved(&mut game, |game| game.tap(Key::ArrowRight)), [0, 1]);
    // The solo keys for hold and retry do nothing here.
    let before = game.blocks();
    [Key::KeyC, Key::KeyR].into_iter().for_each(|key| game.tap(key));
    assert_eq!(game.blocks(), before);
}

#[test]
fn text_keeps_clear_of_the_windows_edge_and_of_pieces_at_the_wall() {
    let mut game = Driver::empty();
    game.begin_versus(None, Some(0));
    game.wait(COUNTDOWN_MS);
    game.taps(&[Key::ArrowLeft; 5]);
    assert_tidy_at_every_size(&mut game);
    game.stage.resize(Viewport::new(640, 480));
    game.wait(0);
    let name = game.find("You").unwrap();
    for line in game.stage.painter().written() {
        assert!(line.area.x >= name.x, "{line:?} sticks out past the name");
    }
}

#[test]
fn the_second_player_has_their_own_handling_and_keys() {
    let mut game =
        set_up(Driver::empty().in_menu(), &["Second player", "Keys and handling", "Player 2 keys"]);
    game.taps(&[Key::Enter, Key::KeyA]);
    assert!(game.says("Clash: A is also Move left for player 1."));
    game.taps(&[Key::Delete, Key::Enter, Key::KeyM, Key::Tab]);
    (0..100).for_each(|_| game.taps(&[Key::ArrowRight]));
    let settings = game.settings();
    assert_eq!(settings.versus.keys[1].controls(Bindable::Play(Button::Left)), [Control::Key(Key::KeyM)]);
    assert_eq!([settings.handling.das, settings.versus.handling.das], [167, 267].map(Micros::from_millis));

    game.taps(&[Key::Escape, Key::Enter]);
    game.wait(COUNTDOWN_MS);
    let hold_left = |game: &mut Driver| {
        [Key::KeyA, Key::KeyM].into_iter().for_each(|key| game.key(key, KeyState::Pressed));
        game.skip(180);
    };
    assert_eq!(moved(&mut game, hold_left), [-2, -1]);
    assert!(!game.settings().sound.on, "M is a move here");
}

#[test]
fn losing_focus_lets_go_of_the_keys_with_no_pause_and_escape_pauses() {
    let mut game = split_keyboard();
    let leave = |game: &mut Driver| {
        for key in [Key::KeyA, Key::KeyS, Key::ArrowRight, Key::ArrowDown] {
            game.key(key, KeyState::Pressed);
        }
        game.skip(10);
        game.stage.lose_focus(game.now);
        game.skip(3000);
    };
    assert_eq!(moved(&mut game, leave), [-1, 1]);
    assert_eq!((game.scene(), game.figure("TIME"), game.figure("PIECES / S")), ("versus", "0:03.0", "0.00"));

    game.tap(Key::Escape);
    game.wait(9000);
    assert_eq!((game.scene(), game.stage.wake()), ("pause", Wake::OnInput));
    game.tap(Key::Escape);
    assert_eq!((game.scene(), game.figure("TIME")), ("versus", "0:03.0"));
}

#[test]
fn each_pad_takes_a_side_and_the_match_waits_while_one_has_none() {
    let mut game = two_players("Two pads");
    press_pad(&mut game, 4, Pad::East);
    press_pad(&mut game, 4, Pad::South);
    game.wait(60_000);
    assert!(game.says("Pad 5") && game.says("No pad") && game.stage.wake() == Wake::OnInput);
    assert_tidy_at_every_size(&mut game);
    press_pad(&mut game, 2, Pad::Start);
    game.wait(COUNTDOWN_MS);
    assert_eq!(moved(&mut game, |game| press_pad(game, 2, Pad::Left)), [0, -1]);
    assert_eq!(moved(&mut game, |game| press_pad(game, 4, Pad::Right)), [1, 0]);
    assert_eq!(moved(&mut game, |game| press_pad(game, 9, Pad::Right)), [0, 0]);

    game.stage.unplug(game.now, 2);
    game.wait(60_000);
    assert!(game.says("Pad unplugged") && game.figure("TIME") == "0:00.0");
    press_pad(&mut game, 9, Pad::South);
    assert_eq!(moved(&mut game, |game| press_pad(game, 9, Pad::Right)), [0, 1]);

    press_pad(&mut game, 9, Pad::Start);
    game.stage.unplug(game.now, 4);
    game.tap(Key::Escape);
    assert!(game.scene() == "versus" && game.says("No pad"));
}

#[test]
fn a_pad_plays_against_the_ordinary_keys() {
    let mut game = two_players("Keys and pad");
    press_pad(&mut game, 0, Pad::South);
    game.wait(COUNTDOWN_MS);
    assert_eq!(moved(&mut game, |game| game.tap(Key::ArrowLeft)), [-1, 0]);
    assert_eq!(moved(&mut game, |game| press_pad(game, 0, Pad::Left)), [0, -1]);
    press_pad(&mut game, 0, Pad::East);
    assert_eq!(game.scene(), "versus", "B turns the piece, and does not go back");
}

#[test]
fn a_match_runs_to_its_length_keeps_every_round_and_offers_a_rematch() {
    let mut game = split_keyboard();
    for (loser, score) in [(Key::KeyW, "0 – 1"), (Key::ArrowUp, "1 – 1"), (Key::KeyW, "1 – 2")] {
        lose_round(&mut game, loser);
        assert!(game.says("Blocked out") && game.figure("FIRST TO 2") == score);
        assert_tidy_at_every_size(&mut game);
        game.wait(VERDICT_MS);
        game.wait(COUNTDOWN_MS);
    }
    assert!(game.says("1–2") && game.says("Player 2 wins") && game.stage.wake() == Wake::OnInput);
    assert_tidy_at_every_size(&mut game);

    game.tap(Key::KeyV);
    game.wait(60_000);
    assert_eq!((game.scene(), game.figure("Winner")), ("replay", "Player 2"));
    game.taps(&[Key::Escape, Key::KeyR]);
    assert!(game.says("ROUND 1") && game.figure("FIRST TO 2") == "0 – 0");

    game.tap(Key::Escape);
    game.click("Quit to menu");
    game.open("records");
    assert!(game.says("Two players · League") && game.says("1 of 3 won"));
    assert!(game.find("Attack").is_some() && game.find("Best").is_none());
    assert_tidy_at_every_size(&mut game);
    assert!(game.stage.store().records().tables().all(|table| table.best().is_none()));
}

#[test]
fn the_set_up_works_by_pad_and_is_remembered() {
    let mut game = set_up(Driver::empty().in_menu(), &[]);
    game.pad_taps(&[Pad::Down, Pad::Left, Pad::Down, Pad::Right, Pad::Down, Pad::Right]);
    assert_tidy_at_every_size(&mut game);
    game.pad_taps(&[Pad::East]);
    game.begin_versus(None, None);
    game.wait(0);
    assert!(game.says("Bot 2") && game.says("FIRST TO 3") && game.says("Standard"), "{:?}", game.texts());
}

/// The first side's left column is 38 high. At one second the second sends a quad, and at two the first locks.
fn garbage_pushes_out() -> Playback {
    let (mut tall, mut armed) = (Setup::default(), Setup::default());
    tall.start.board = Board::from_rows(&["X........."; 38]).unwrap();
    armed.start.board = Board::from_rows(&["XXXXXXXXX."; 5]).unwrap();
    armed.start.queue = vec![PieceKind::I];
    let (mut versus, mut recorder) = (Match::new([&tall, &armed]), MatchRecorder::new([&tall, &armed]));
    let quad = [Step::Clockwise, Step::FarRight, Step::HardDrop].map(|step| (Side::Second, 1, step));
    for (side, second, step) in quad.into_iter().chain([(Side::First, 2, Step::HardDrop)]) {
        recorder.apply(
            &mut versus,
            side,
            Micros::from_secs(second),
            Command::Step(step),
            &mut Default::default(),
        );
    }
    Playback::new(recorder.finish(&versus, "Versus", "").unwrap().with_names(["Ada", "Grace"])).unwrap()
}

#[test]
fn a_replay_shows_garbage_wait_then_stand_ready_then_push_a_player_out() {
    let meter = |game: &Driver| {
        let edged = |colour: Colour| {
            let border = format!("second: {:?}, kind: 0", colour.to_rgba());
            game.stage
                .painter()
                .list()
                .back
                .iter()
                // The notches are left of the first well, and above the timeline.
                .filter(|shape| {
                    format!("{shape:?}").contains(&border) && shape.bounds[2] < 260 && shape.bounds[3] < 610
                })
                .count()
        };
        (edged(Theme::default().highlight), edged(Theme::default().bad))
    };
    let mut game = Driver::empty();
    game.stage.begin(game.now, Some(Destination::of(garbage_pushes_out())));
    game.wait(0);
    for (millis, waiting_and_ready) in [(900, (0, 0)), (200, (4, 0)), (300, (0, 4))] {
        game.wait(millis);
        assert_eq!(meter(&game), waiting_and_ready);
    }
    let attacks: Vec<_> =
        game.texts().windows(2).filter(|pair| pair[0] == "ATTACK").map(|pair| pair[1]).collect();
    assert_eq!(attacks, ["0", "4"]);
    game.wait(5000);
    assert_eq!((game.figure("Defeated"), game.figure("Winner")), ("Pushed out by garbage", "Grace"));
    let (lamp, previews) = (game.find("←").unwrap(), game.find("NEXT").unwrap());
    assert!(lamp.x > previews.x - 1.0, "the viewer's controls must leave a stack above the well clear");
    assert_tidy_at_every_size(&mut game);
    game.tap(Key::PageUp);
    assert!(!game.says("Winner") && meter(&game) == (0, 0));
}

#[test]
fn the_sample_match_is_tidy_at_every_size_in_every_theme() {
    for (scene, sign) in [("versus", "HOLD"), ("versus-results", "Rematch"), ("versus-replay", "Take P2")] {
        let mut game = Driver::empty();
        game.now = crate::poses::pose(&mut game.stage, scene, Default::default()).unwrap();
        for theme in game.stage.store().theme_library().names() {
            game.stage.host().follow_themes(Some(theme));
            assert_tidy_at_every_size(&mut game);
        }
        assert!(game.says("Bot 4") && game.says(sign), "{scene}: {:?}", game.texts());
    }
}

#[test]
fn steady_frames_of_a_match_allocate_nothing_and_a_still_one_asks_only_for_its_clock() {
    let mut game = split_keyboard();
    game.wait(250);
    assert!(matches!(game.stage.wake(), Wake::At(time) if (time - game.now).as_millis() == 50));
    let keys = [Key::KeyA, Key::ArrowRight, Key::KeyG, Key::Comma, Key::KeyW, Key::ArrowUp, Key::ShiftLeft];
    let mut steady = 0;
    for frame in 0..1000 {
        let glyphs = |game: &Driver| std::sync::Arc::clone(&game.stage.painter().list().glyphs);
        let before = glyphs(&game);
        let counted = allocation_counter::measure(|| {
            game.wait(7);
            if frame % 30 == 0 {
                game.tap(keys[frame / 30 % keys.len()]);
            }
        });
        if std::sync::Arc::ptr_eq(&before, &glyphs(&game)) {
            assert_eq!(counted.count_total, 0, "frame {frame}: {:?}", game.texts());
            steady += 1;
        }
    }
    assert!(steady > 980 && !game.says("Winner"));
}

#[test]
fn rounds_stay_in_the_tables_of_version_1() {
    let mut game = Driver::empty();
    crate::poses::pose(&mut game.stage, "versus-results", Default::default()).unwrap();
    let mut setup = Setup::default();
    setup.progression = downstack_core::Progression::Fixed;
    if let downstack_core::Rules::Modern(rules) = &mut setup.rules {
        rules.attack = downstack_core::AttackRule::League;
    }
    let table = downstack_profile::Choice::new("Versus Bot 4", setup).table();
    let record = &game.stage.store().records().table(table).unwrap().games()[0];
    let line = downstack_profile::line::write(record);
    assert!(line.contains("\tVersus\tBot 4 · League\tScore\t") && line.contains("\tWon\t"), "{line}");
}
