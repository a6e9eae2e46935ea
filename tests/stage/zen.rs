//! A game that goes on at the next start.

use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_profile::Key;
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::Theme;

use crate::driver::{COUNTDOWN_MS, Driver};

fn launched(home: &tempfile::TempDir) -> Driver {
    let store = Store::open(Folders::at(home.path()), || {});
    let stage = Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 1);
    Driver { stage, now: Duration::ZERO }.in_menu()
}

#[test]
fn zen_survives_a_full_board_and_a_restart_and_is_erased_only_on_purpose() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launched(&home);
    game.open_entry("Zen");
    game.wait(COUNTDOWN_MS);
    game.taps(&[Key::KeyC]);
    game.taps(&[Key::Space; 33]);
    let (blocks, score) = (game.blocks(), game.figure("SCORE").to_owned());
    game.stage.request_quit(game.now);
    assert!(game.stage.has_ended() && score != "0");
    drop(game);

    let mut game = launched(&home);
    game.tap(Key::Enter);
    game.wait(COUNTDOWN_MS);
    assert_eq!((game.blocks(), game.figure("SCORE")), (blocks, &*score));
    game.tap(Key::KeyR);
    assert_eq!((game.blocks().len(), game.figure("SCORE")), (5 * 4, &*score));

    game.taps(&[Key::Escape, Key::ArrowUp, Key::Enter, Key::Tab, Key::Delete]);
    assert!(game.says("Again to erase"));
    game.taps(&[Key::Delete, Key::Enter]);
    assert_eq!(game.figure("SCORE"), "0");
}

#[test]
fn the_stored_sample_of_a_bookmark_goes_on() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("saved.ron"), include_str!("../formats/home-v2/saved.ron")).unwrap();
    let mut game = launched(&home);
    game.open_entry("Zen");
    // The stack, five previews and the held piece.
    assert_eq!((game.figure("LINES"), game.figure("SCORE"), game.blocks().len()), ("12", "3,400", 7 + 6 * 4));
}
