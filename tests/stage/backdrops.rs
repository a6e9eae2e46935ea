//! Backdrops that move or fail, themes that are dropped on the window, and the figures that a theme places.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use downstack_canvas::Viewport;
use downstack_core::RuleSet;
use downstack_kit::host::Wake;
use downstack_profile::FigureLevel;
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::{Theme, program_of};

use crate::driver::{Driver, mode};
use crate::layout::assert_tidy_at_every_size;

fn start(home: &Path) -> Driver {
    let store = Store::open(Folders::at(home), || ());
    let mut stage =
        Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 0);
    stage.host().follow_themes(None);
    Driver { stage, now: Duration::ZERO }.in_menu()
}

fn until(game: &mut Driver, is_done: impl Fn(&Driver) -> bool) {
    let start = Instant::now();
    while !is_done(game) {
        assert!(start.elapsed() < Duration::from_secs(30), "{:?}", game.texts());
        std::thread::sleep(Duration::from_millis(5));
        game.wait(0);
    }
}

/// That of the shader on show, if it is an author's.
fn fingerprint(game: &Driver) -> Option<u64> {
    program_of(&game.stage.painter().list().backdrop)?.0.fingerprint()
}

fn write_shader(folder: &Path, red: f32) {
    fs::write(
        folder.join("sky.wgsl"),
        format!("fn backdrop(at: vec2f) -> vec4f {{ return vec4f({red:?}, 0.0, 0.0, 1.0); }}"),
    )
    .unwrap();
}

/// A game that has had a theme with a shader dropped on it.
fn with_dropped_shader(home: &Path) -> Driver {
    let folder = home.join("sunset");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("theme.ron"), r#"(backdrop: Shader("sky.wgsl"))"#).unwrap();
    write_shader(&folder, 0.1);
    let mut game = start(home);
    game.stage.store().install_theme(folder);
    until(&mut game, |game| fingerprint(game).is_some());
    assert_eq!(game.settings().theme.as_deref(), Some("sunset"));
    game
}

#[test]
fn only_a_backdrop_that_reads_the_time_asks_for_frames_and_not_with_reduced_motion() {
    for (theme, is_calm, moves) in
        [("default", false, false), ("tide", false, true), ("warp", false, true), ("warp", true, false)]
    {
        let mut game = Driver::wearing(&format!("(extends: {theme:?})")).in_menu();
        game.stage.store().change_settings(|settings| settings.reduced_motion = is_calm);
        game.wait(1000);
        assert_eq!(game.stage.wake(), if moves { Wake::NextFrame } else { Wake::OnInput }, "{theme}");
    }
}

#[test]
fn a_shader_that_fails_its_trial_leaves_the_last_good_one_until_it_is_edited() {
    let home = tempfile::tempdir().unwrap();
    let mut game = with_dropped_shader(home.path());
    let (good, installed) = (fingerprint(&game), Folders::at(home.path()).themes().join("sunset"));
    assert!(game.stage.host().hear_of_trial(good, Ok(())));
    game.wait(10_000);
    game.wait(10_000);

    write_shader(&installed, 0.2);
    until(&mut game, |game| fingerprint(game) != good);
    let slow = fingerprint(&game);
    assert!(game.stage.host().hear_of_trial(slow, Err("is slow".into())));
    game.wait(0);
    assert!(
        fingerprint(&game) == good && game.texts().concat().contains("sky.wgsl: this shader is slow"),
        "{:?}",
        game.texts()
    );

    write_shader(&installed, 0.3);
    until(&mut game, |game| fingerprint(game) != good && !game.says("is slow"));

    let good = fingerprint(&game);
    assert!(game.stage.host().hear_of_trial(good, Ok(())));
    game.wait(0);
    drop(game);
    fs::write(installed.join("sky.wgsl"), "fn backdrop(").unwrap();
    let mut game = start(home.path());
    until(&mut game, |game| game.texts().concat().contains("sky.wgsl:1:"));
    assert_eq!(fingerprint(&game), good, "at the next start too");
}

#[test]
fn a_shader_that_took_the_game_down_is_not_tried_at_the_next_start() {
    for is_orderly in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let mut game = with_dropped_shader(home.path());
        if is_orderly {
            game.stage.quit();
        }
        drop(game);
        let mut game = start(home.path());
        until(&mut game, |game| {
            fingerprint(game).is_some() || game.texts().concat().contains("stopped the game")
        });
        assert_eq!(fingerprint(&game).is_some(), is_orderly);
    }
}

#[test]
fn a_theme_places_the_figures_and_the_setting_says_how_many() {
    let theme = "(figures: (race: (status: [Attack], margin: [Spins, Time, Attack], aside: [BestCombo])))";
    for (level, expected) in [
        (FigureLevel::Minimal, &["TIME"][..]),
        (FigureLevel::Standard, &["ATTACK", "SPINS", "TIME"]),
        (FigureLevel::Full, &["ATTACK", "SPINS", "TIME", "CLEARS", "BEST COMBO"]),
    ] {
        let mut game = Driver::wearing(theme).begin(Some(mode("sprint")));
        game.stage.store().change_settings(|settings| settings.figures = level);
        game.wait(0);
        let is_asked_about =
            |text: &&str| ["ATTACK", "SPINS", "TIME", "CLEARS", "BEST COMBO", "FINESSE"].contains(text);
        assert_eq!(game.texts().into_iter().filter(is_asked_about).collect::<Vec<_>>(), expected);
        assert_tidy_at_every_size(&mut game);
    }
}

#[test]
fn pixel_lettering_is_tidy_too() {
    for (scene, rules) in [
        ("menu", RuleSet::Modern),
        ("play", RuleSet::Nes),
        ("play", RuleSet::GameBoy),
        ("game-over", RuleSet::Nes),
        ("pause", RuleSet::Nes),
    ] {
        let mut game = Driver::wearing("(lettering: Pixel)");
        game.now = crate::poses::pose(&mut game.stage, scene, rules).unwrap();
        assert_tidy_at_every_size(&mut game);
    }
}

#[test]
fn the_menu_holds_a_hundred_more_modes() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folders::at(home.path()).modes();
    fs::create_dir_all(&folder).unwrap();
    (0..100).for_each(|number| {
        fs::write(folder.join(format!("m{number:02}.ron")), format!("(name: \"Mode {number}\")")).unwrap()
    });
    let mut game = start(home.path());
    game.taps(&[downstack_profile::Key::ArrowDown; 26]);
    assert!(game.says("Mode 99"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);
}
