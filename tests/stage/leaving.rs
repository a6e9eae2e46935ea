//! Stalls, and closing the window.

use downstack_profile::Key;

use crate::driver::{COUNTDOWN_MS, Driver, seeded};
use crate::versus::set_up;

fn in_a_match() -> Driver {
    let mut game = set_up(Driver::empty().in_menu(), &["Second player", "Split keyboard"]);
    game.tap(Key::Enter);
    game.wait(COUNTDOWN_MS);
    game
}

#[test]
fn a_stall_pauses_every_kind_of_game_at_the_last_moment_that_it_ran() {
    let solo = ["marathon", "nes", "arcade"].map(|id| Driver::empty().begin(Some(seeded(id))));
    for mut game in solo.into_iter().chain([in_a_match()]) {
        game.wait(COUNTDOWN_MS + 500);
        let (scene, before) = (game.scene().to_owned(), game.blocks());
        game.skip(3_600_000);
        game.stage.suspend();
        game.wait(0);
        assert_eq!(game.scene(), "pause");
        game.tap(Key::Escape);
        assert_eq!((game.scene(), game.blocks()), (scene.as_str(), before));
    }
}

#[test]
fn closing_asks_only_while_a_game_would_be_lost() {
    let mut finished = Driver::playing();
    finished.top_out();
    for mut game in [Driver::empty().in_menu(), Driver::playing(), in_a_match(), finished] {
        game.stage.request_quit(game.now);
        assert!(game.stage.has_ended());
    }

    let cases = [
        (Driver::playing(), &[Key::Space][..]),
        (Driver::playing(), &[Key::Space, Key::Escape]),
        (in_a_match(), &[Key::KeyW]),
    ];
    for (mut game, keys) in cases {
        game.taps(keys);
        game.stage.request_quit(game.now);
        game.wait(0);
        assert!(game.says("Quit Downstack?"));
        game.tap(Key::Enter);
        assert_eq!(game.scene(), "pause");
        game.stage.request_quit(game.now);
        game.taps(&[Key::ArrowDown, Key::Enter]);
        assert!(game.stage.has_ended());
    }
}

#[test]
fn closing_asks_once_practice_has_something_to_lose() {
    for (keys, is_asked) in [(&[Key::ArrowLeft][..], false), (&[Key::Space], true)] {
        let mut game = Driver::empty();
        game.open("practice");
        game.taps(keys);
        game.stage.request_quit(game.now);
        assert_eq!(game.scene() == "confirm-quit", is_asked);
    }
}
