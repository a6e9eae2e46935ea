//! Modes with limits, counted goals and a hidden stack, as a player sees them.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_profile::{Choice, Key, Mode, Picks, Settings};
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::Theme;

use crate::driver::{COUNTDOWN_MS, Driver};

fn playing(fields: &str) -> Driver {
    let mode = Mode::parse("mine", "mine.ron", &format!("(name: \"Mine\", {fields})")).unwrap();
    let choice: Choice = mode.choice(&Picks::new(), &Settings::default());
    let mut game = Driver::empty().begin(Some(choice));
    game.wait(COUNTDOWN_MS);
    game
}

#[test]
fn a_puzzle_shows_what_it_asks_and_why_it_was_failed() {
    let mut game = playing("goal: Clears(TSpinDouble, 1), limits: (pieces: 2, seconds: 30)");
    assert_eq!(
        ["TSD LEFT", "PIECES LEFT", "TIME LEFT"].map(|label| game.figure(label)),
        ["1", "2", "0:30.0"]
    );
    game.taps(&[Key::Space, Key::Space]);
    game.wait(2000);
    assert_eq!(game.scene(), "game-over");
    assert!(game.says("0 of 1") && game.says("OUT OF PIECES"), "{:?}", game.texts());
}

#[test]
fn perfect_clears_are_counted_in_play_and_in_the_results() {
    let mut game =
        playing(r#"goal: Pieces(2), ranking: PerfectClears, start: (board: ["XXX....XXX"], queue: "I")"#);
    game.taps(&[Key::Space]);
    assert_eq!(game.figure("PCS"), "1");
    game.taps(&[Key::Space]);
    game.wait(2000);
    assert!(game.says("1 clear") && game.says("Perfect clears 1"), "{:?}", game.texts());
}

#[test]
fn a_locked_piece_fades_from_the_picture_and_has_no_ghost() {
    let mut game = playing("modern: (fade_ms: 2000, gravity: Off)");
    let seen = |game: &Driver| game.blocks().iter().filter(|block| block.colour[3] > 0).count();
    let before = seen(&game);
    assert!(game.blocks().iter().all(|block| block.ghost == 0.0));
    game.taps(&[Key::Space]);
    game.wait(1500);
    assert_eq!(seen(&game), before + 4);
    game.wait(500);
    assert_eq!(seen(&game), before);
}

#[test]
fn an_edited_mode_reaches_the_menu_and_the_next_retry() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let file = folders.modes().join("mine.ron");
    fs::create_dir_all(folders.modes()).unwrap();
    let (wake, woken) = mpsc::channel();
    let store = Store::open(folders, move || _ = wake.send(()));
    let stage = Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 1);
    let mut game = Driver { stage, now: Duration::ZERO }.in_menu();
    let save = |game: &mut Driver, lines: u32| {
        let before = game.stage.store().modes().to_vec();
        fs::write(&file, format!("(name: \"Mine\", goal: Lines({lines}))")).unwrap();
        while game.stage.store().modes() == before {
            woken.recv_timeout(Duration::from_secs(30)).unwrap();
            game.wait(0);
        }
    };

    save(&mut game, 7);
    game.open_entry("Mine");
    save(&mut game, 9);
    assert_eq!(game.figure("LINES LEFT"), "7");
    game.tap(Key::KeyR);
    assert_eq!(game.figure("LINES LEFT"), "9");
}
