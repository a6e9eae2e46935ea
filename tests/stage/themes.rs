use std::time::{Duration, Instant};

use downstack_canvas::Viewport;
use downstack_kit::Destination;
use downstack_profile::Key;
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::{Colour, Library, Theme};

use crate::driver::{Driver, mode};
use crate::layout::assert_tidy_at_every_size;

fn background(game: &Driver) -> Colour {
    let [red, green, blue, _] = (game.stage.painter().list().backdrop_inputs.background() * 255.0)
        .round()
        .to_array()
        .map(|part| part as u8);
    Colour::rgb(red, green, blue)
}

fn background_of(name: &str) -> Colour {
    Library::new(None).load(name).theme.unwrap().background
}

fn following() -> Driver {
    let mut game = Driver::empty();
    game.stage.host().follow_themes(None);
    game.in_menu()
}

#[test]
fn the_picker_previews_live_and_keeps_only_what_is_chosen() {
    let mut game = following();
    game.open("themes");
    game.taps(&[Key::ArrowDown, Key::ArrowDown]);
    assert_eq!(background(&game), background_of("paper"));
    assert_tidy_at_every_size(&mut game);
    game.tap(Key::Escape);
    assert_eq!(background(&game), background_of("default"));

    game.open("themes");
    game.click("neon");
    game.tap(Key::Escape);
    assert_eq!((background(&game), game.settings().theme), (background_of("neon"), Some("neon".into())));
}

#[test]
fn classic_rules_wear_their_own_look_unless_the_player_chose_one() {
    let mut game = following();
    for (id, look) in [("nes", "console"), ("gameboy", "pocket")] {
        game.stage.begin(game.now, Some(Destination::of(mode(id))));
        game.tap(Key::Escape);
        assert_eq!(background(&game), background_of(look));
        game.taps(&[Key::ArrowUp, Key::Enter]);
        assert_eq!(background(&game), background_of("default"));
    }
    game.stage.store().change_settings(|settings| settings.theme = Some("paper".into()));
    game.stage.begin(game.now, Some(Destination::of(mode("nes"))));
    game.wait(0);
    assert_eq!(background(&game), background_of("paper"));
}

#[test]
fn a_copy_is_followed_through_a_good_edit_a_bad_one_and_its_repair() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(Folders::at(home.path()), || ());
    let mut game = Driver {
        stage: Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 0),
        now: Duration::ZERO,
    };
    let until = |game: &mut Driver, is_done: &dyn Fn(&Driver) -> bool| {
        let start = Instant::now();
        while !is_done(game) {
            assert!(start.elapsed() < Duration::from_secs(30), "{:?}", game.texts());
            std::thread::sleep(Duration::from_millis(5));
            game.wait(1000);
        }
    };
    game.stage.host().follow_themes(None);
    game.open("themes");
    game.tap(Key::KeyV);
    until(&mut game, &|game| game.says("Edit this file"));
    let file = home.path().join("themes/default-2.ron");
    assert!(game.texts().concat().contains(file.to_str().unwrap()));
    assert_tidy_at_every_size(&mut game);

    game.tap(Key::Escape);
    game.open("themes");
    assert!(game.texts().concat().contains(file.to_str().unwrap()) && game.says("default-2.ron"));

    let blue = Colour::rgb(0x20, 0x40, 0x60);
    std::fs::write(&file, "(background: \"#204060\")").unwrap();
    until(&mut game, &|game| background(game) == blue);
    std::fs::write(&file, "(\n  backgrund: \"#000\")").unwrap();
    until(&mut game, &|game| game.says("`background`?"));
    game.wait(60_000);
    assert!(background(&game) == blue && game.texts().concat().contains("default-2.ron:2:3"));
    std::fs::write(&file, "()").unwrap();
    until(&mut game, &|game| background(game) != blue && !game.says("backgrund"));
}
