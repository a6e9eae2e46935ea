use std::sync::LazyLock;

use downstack_canvas::{Rect, Viewport};
use downstack_core::RuleSet;
use downstack_profile::{Key, Mode};
use downstack_words::tr;

use crate::driver::{Driver, mode};

const SIZES: [(u32, u32); 9] = [
    (640, 480),
    (800, 600),
    (1280, 720),
    (960, 1080),
    (1080, 1920),
    (1280, 1024),
    (1500, 1200),
    (3440, 1440),
    (3840, 2160),
];

/// The smallest window, a wide one and a narrow one.
pub const SHAPES: [(u32, u32); 3] = [(640, 480), (1280, 720), (960, 1080)];

/// Headings that are drawn on a plate over all that came before.
const OVER_ALL: [&str; 9] = [
    "Solved",
    "Not yet",
    "Practice tools",
    "Set the pieces",
    "Chance of a clear",
    "Paused",
    "Winner",
    "Defeated",
    "No pad",
];

static ENGLISH: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| crate::languages::english().collect());

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// Nothing is cut off, shortened, or drawn over text; blocks are on whole pixels.
#[track_caller]
pub fn assert_tidy(game: &Driver) {
    let (painter, scene) = (game.stage.painter(), game.scene());
    let (viewport, size) = (painter.viewport(), painter.viewport().pixels());
    // What an overlay covers is checked in its own right.
    let covers = |english: &str| OVER_ALL.contains(&english) || (scene == "seed" && english == "Seed");
    let headings: Vec<_> =
        ENGLISH.iter().filter(|(_, english)| covers(english)).map(|(id, _)| tr(id)).collect();
    let is_cover = |text: &str| headings.contains(&text);
    let covered = painter.written().position(|line| is_cover(line.text)).unwrap_or(0);
    let lines: Vec<_> = painter.written().skip(covered).filter(|line| !line.text.is_empty()).collect();
    for (index, line) in lines.iter().enumerate() {
        let (area, bounds) = (line.area, viewport.bounds());
        let is_inside =
            area.x >= 0.0 && area.y >= 0.0 && area.right() <= bounds.width && area.bottom() <= bounds.height;
        assert!(is_inside && !line.shortened, "{scene} at {size}: {line:?} is cut off");
        let clash = lines[..index].iter().find(|other| overlap(other.area, area));
        assert!(clash.is_none(), "{scene} at {size}: {line:?} overlaps {clash:?}");
    }
    for block in game.blocks() {
        assert_eq!((block.corner.round(), block.side.round()), (block.corner, block.side));
        assert!(block.corner.min_element() >= 0.0 && (block.corner + block.side).cmple(size.as_vec2()).all());
        let corner = viewport.to_point(block.corner.x, block.corner.y);
        let square =
            Rect::new(corner.x, corner.y, block.side / viewport.cell(), block.side / viewport.cell());
        // The small boards of a room have their number and their place written on them.
        let is_small = scene == "room" && square.width < 0.5;
        let clash = lines.iter().find(|line| covered == 0 && !is_small && overlap(line.area, square));
        assert!(clash.is_none(), "{scene} at {size}: {clash:?} is on a block");
    }
}

#[test]
fn every_scene_is_tidy_at_every_size() {
    let modern = ["splash", "menu", "play", "pause", "game-over", "records", "replay", "review", "drills"]
        .map(|scene| (scene, RuleSet::Modern));
    for (scene, rules) in modern.into_iter().chain([
        ("replay", RuleSet::Nes),
        ("review", RuleSet::Nes),
        ("play", RuleSet::GameBoy),
        ("play", RuleSet::Arcade),
    ]) {
        let mut game = Driver::empty();
        game.now = crate::poses::pose(&mut game.stage, scene, rules).unwrap();
        assert_tidy_at_every_size(&mut game);
        assert_eq!(game.scene(), scene);
    }
}

#[track_caller]
pub fn assert_tidy_at(game: &mut Driver, sizes: &[(u32, u32)]) {
    for &(width, height) in sizes {
        game.stage.resize(Viewport::new(width, height));
        game.wait(0);
        assert_tidy(game);
    }
}

/// Also in each language that needs no font of the system's.
#[track_caller]
pub fn assert_tidy_at_every_size(game: &mut Driver) {
    for code in ["de", "es", "fr", "pt-BR", "ru"] {
        game.speak(code);
        assert_tidy_at(game, &SHAPES);
    }
    game.speak("en");
    assert_tidy_at(game, &SIZES);
}

#[test]
fn every_row_of_the_settings_is_tidy_at_every_size() {
    let mut game = Driver::empty();
    game.open("settings");
    for _ in 0..8 {
        for _ in 0..15 {
            assert_tidy_at(&mut game, &SIZES);
            game.tap(Key::ArrowDown);
        }
        game.tap(Key::Tab);
    }
}

#[test]
fn every_mode_is_tidy_from_menu_to_top_out() {
    for mode in Mode::built_in().iter().filter(|mode| mode.pack().is_none()) {
        let mut game = Driver::empty().in_menu();
        game.open_entry(&mode.name);
        game.taps(&[Key::Escape, Key::ArrowUp, Key::Enter]);
        assert_tidy_at(&mut game, &SIZES);
        for key in [Key::Tab, Key::ArrowLeft, Key::Tab, Key::ArrowLeft, Key::Enter] {
            game.tap(key);
            assert_tidy_at(&mut game, &SIZES);
        }
        game.wait(2000);
        if mode.id != "zen" {
            game.top_out();
            assert_tidy_at_every_size(&mut game);
        }
    }
}

#[test]
fn a_resize_mid_game_grows_the_board_to_the_limiting_side() {
    let mut game = Driver::playing();
    game.tap(Key::KeyC);
    for (width, height) in SIZES {
        game.stage.resize(Viewport::new(width, height));
        game.wait(0);
        assert_tidy(&game);
        let side = game.blocks()[0].side;
        let (well_height, play_width) = (20.0 * side / height as f32, 20.4 * side / width as f32);
        assert!(well_height > 0.78 || play_width > 0.92, "{width}x{height}: cells of {side}");
        assert_eq!(game.column(), 4);
    }
}

#[test]
fn the_mouse_alone_reaches_everything_at_every_size() {
    for size in SIZES {
        let mut game = Driver::with(crate::bundled::registry(), size).begin(None);
        for (text, scene) in [
            ("Start", "menu"),
            ("Marathon", "menu"),
            ("Options", "options"),
            ("Endless", "options"),
            ("2", "options"),
            ("Play", "play"),
        ] {
            game.click(text);
            assert_eq!(game.scene(), scene, "after {text}");
        }
        assert_eq!(game.figure("Marathon"), "Endless · from level 2");
        for (text, scene) in [("Pause", "pause"), ("Quit to menu", "menu"), ("Quit", "")] {
            game.click(text);
            assert_eq!(game.scene(), scene, "after {text}");
        }
    }
}

#[test]
fn a_window_of_any_tiny_size_draws_without_a_panic() {
    for size in [(0, 0), (1, 1), (3, 900), (900, 3), (40, 40), (240, 240)] {
        let mut game = Driver::with(crate::bundled::registry(), size).begin(Some(mode("ultra")));
        game.tap(Key::F3);
        game.wait(2000);
        game.top_out();
        game.tap(Key::Escape);
        assert_eq!(game.scene(), "menu");
    }
}
