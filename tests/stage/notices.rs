use std::fs;
use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_profile::Key;
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::Theme;

use crate::driver::{COUNTDOWN_MS, Driver, seeded};
use crate::layout::{assert_tidy, assert_tidy_at_every_size};

const SIZES: [(u32, u32); 4] = [(1280, 720), (640, 480), (960, 1080), (1080, 1920)];

/// All that is written in the next two minutes and is not in `scene`, without its spaces.
fn watch_messages(game: &mut Driver, scene: &[String]) -> String {
    let (mut seen, mut last) = (String::new(), String::new());
    for _ in 0..120 {
        assert_tidy(game);
        let is_message = |text: &&str| !scene.iter().any(|own| own == text) && !text.ends_with("more");
        let now: String = game.texts().into_iter().filter(is_message).collect();
        if now != last {
            seen += &now;
        }
        last = now;
        game.wait(1000);
    }
    assert_eq!(last, "", "the messages go in the end");
    seen.replace(' ', "")
}

fn at_results(store: Store, (width, height): (u32, u32)) -> Driver {
    let stage =
        Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(width, height), 1);
    let mut game = Driver { stage, now: Duration::ZERO }.begin(Some(seeded("sprint")));
    game.wait(COUNTDOWN_MS);
    game.top_out();
    game.wait(1000);
    game
}

fn texts(game: &Driver) -> Vec<String> {
    game.texts().into_iter().map(String::from).collect()
}

#[test]
fn five_faulty_modes_are_each_reported_clear_of_the_result() {
    for size in SIZES {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("modes")).unwrap();
        for number in 0..5 {
            fs::write(home.path().join(format!("modes/{number}.ron")), "(gaol: Endless)").unwrap();
        }
        let mut game = at_results(Store::open(Folders::at(home.path()), || ()), size);
        let seen = watch_messages(&mut game, &texts(&at_results(Store::in_memory(), size)));
        for number in 0..5 {
            let message = format!("{number}.ron:1:2: there is no field `gaol`; did you mean `goal`?");
            assert!(seen.contains(&message.replace(' ', "")), "{size:?}: {number} is not in {seen}");
        }
    }
}

#[test]
fn a_long_message_is_shown_whole_and_covers_nothing() {
    let words: String = (0..100).map(|number| format!(" é{number}")).collect();
    let message = format!("{}{words}", (0..30).map(|number| format!("/folder{number}")).collect::<String>());
    for size in SIZES {
        let mut game = at_results(Store::in_memory(), size);
        let scene = texts(&game);
        game.stage.notify(game.now, message.clone());
        game.wait(0);
        assert_eq!(watch_messages(&mut game, &scene), message.replace(' ', ""));
    }
}

#[test]
fn a_message_covers_nothing_on_the_other_screens() {
    for scene in ["menu", "records", "settings", "themes", "versus"] {
        let mut game = Driver::empty();
        game.open(scene);
        game.stage.notify(game.now, "The disk is full. ".repeat(30));
        assert_tidy_at_every_size(&mut game);
    }
}

#[test]
fn a_click_shows_the_next_message_and_a_new_one_goes_first() {
    let mut game = Driver::empty().in_menu();
    for message in ["First.", "Second.", "Third.", "Fourth."] {
        game.stage.notify(game.now, message.into());
    }
    game.wait(0);
    assert!(game.says("3 more"));
    game.click("First.");
    game.skip(100);
    game.stage.notify(game.now, "Newest.".into());
    game.wait(0);
    for message in ["Newest.", "Second.", "Third.", "Fourth."] {
        game.click(message);
    }
    assert!(!game.says("Fourth."));
}

#[test]
fn a_message_that_a_game_cut_short_comes_back() {
    let mut game = at_results(Store::in_memory(), (1280, 720));
    game.stage.notify(game.now, "The disk is full.".into());
    game.wait(0);
    game.tap(Key::Enter);
    game.wait(20_000);
    assert!(!game.says("disk"));
    game.tap(Key::Escape);
    assert!(game.says("disk"));
}
