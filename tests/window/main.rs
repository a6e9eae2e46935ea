//! The real binary on virtual X11 and Wayland desktops: real key events in, pixels out.

#![cfg(target_os = "linux")]

mod backends;
#[path = "../../crates/app/src/bundled.rs"]
mod bundled;
mod desktop;
mod displays;
mod launcher;
mod leaving;
mod practice;
mod process;
mod sights;
mod stalls;
mod sway;
mod x11;

use desktop::{Desktop, Game};
use downstack_core::Side;
use downstack_render::Image;
use downstack_store::Folders;
use downstack_theme::Theme;
use sights::{cell_is, is_game_over, is_pause, is_play, is_replay_with_a_t, is_splash};

/// Seed 0 deals a T first.
const SEEDED_SPRINT: &str = "play sprint --seed 0 --size 800x600";

fn see_first_piece(game: &Game) {
    game.see("the first piece", |picture| {
        (10..20).any(|row| cell_is(picture, 4, row, Theme::default().pieces.t))
    });
}

fn drop_a_t_at_the_left_wall(game: &Game) {
    game.keys("Left Left Left space");
    let t = Theme::default().pieces.t;
    game.see("a T in the corner", |picture| {
        [(0, 0), (1, 0), (2, 0), (1, 1)].iter().all(|&(x, y)| cell_is(picture, x, y, t))
    });
}

#[test]
fn the_first_start_offers_a_lesson_and_remembers_the_answer() {
    let desktop = Desktop::x11();
    std::fs::remove_file(desktop.home.path().join("saved.ron")).unwrap();
    let game = desktop.launch("--size 800x600", &[]);
    game.see("the splash", is_splash);
    game.see("the welcome", |picture| !is_splash(picture));
    game.keys("Escape");
    game.see("the menu", sights::menu(800, 600));
    desktop.read_in("saved.ron", "welcome/answered");
}

#[test]
fn keys_lead_from_the_splash_through_every_scene_and_out() {
    let is_menu = sights::menu(800, 600);
    for desktop in Desktop::each() {
        let game = desktop.launch("--size 800x600", &[]);
        game.see("the splash", is_splash);
        game.see("the menu", &is_menu);
        game.keys("Return");
        game.see("the countdown", is_play);
        game.keys("Escape");
        game.see("the pause", is_pause);
        game.keys("Escape");
        game.see("play again", is_play);
        game.see("game over", |picture| {
            game.keys("space");
            is_game_over(picture)
        });
        game.keys("r");
        game.see("an empty well", |picture| {
            is_play(picture) && cell_is(picture, 4, 5, Theme::default().well)
        });
        game.keys("Escape Up Return");
        game.see("the menu again", sights::left_of_menu(800, 600, 215));
        game.keys("Escape Up Return");
        assert!(game.exit_status().success());
    }
}

#[test]
fn every_way_of_presenting_plays_and_survives_a_new_surface_and_device() {
    for desktop in Desktop::each() {
        // See `backends.rs` for why OpenGL is not tried under Wayland.
        let gl = desktop.sway().is_none().then_some(("Gl", "0"));
        for (backend, single_thread) in [("Vulkan", "0"), ("Vulkan", "1")].into_iter().chain(gl) {
            let game = desktop.launch(
                SEEDED_SPRINT,
                &[("WGPU_BACKEND", backend), ("DOWNSTACK_SINGLE_THREAD", single_thread)],
            );
            see_first_piece(&game);
            game.keys("F9");
            game.hear(&format!(", {backend}, "), 2);
            drop_a_t_at_the_left_wall(&game);
        }
    }
}

#[test]
fn gl_takes_over_when_there_is_no_vulkan_driver() {
    let desktop = Desktop::x11();
    let game = desktop
        .launch("--size 800x600", &[("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")]);
    game.see("the same menu", sights::menu(800, 600));
}

#[test]
fn the_picture_follows_resizing_and_full_screen() {
    for desktop in Desktop::each() {
        let game = desktop.launch("--size 800x600", &[]);
        game.resize(500, 900);
        let is_portrait = sights::menu(500, 900);
        game.see("a portrait menu", &is_portrait);
        game.keys("F11");
        game.see("a full-screen menu", sights::menu(1280, 960));
        game.keys("alt+Return");
        game.see("the window again", &is_portrait);
    }
}

#[test]
fn any_scale_factor_is_sharp_and_clicks_land() {
    let (desktop, is_menu) = (Desktop::x11(), sights::menu(1200, 900));
    for factor in ["1", "1.5", "2"] {
        let game = desktop.launch("--size 1200x900", &[("WINIT_X11_SCALE_FACTOR", factor)]);
        game.see("the same menu", &is_menu);
        // The first tile, which is already chosen.
        game.xdo("mousemove --window WINDOW 450 250 click 1 mousemove 0 0");
        game.see("the countdown", is_play);
    }
}

#[test]
fn switching_windows_pauses_and_forgets_held_keys() {
    let desktop = Desktop::x11();
    let game = desktop.launch(SEEDED_SPRINT, &[]);
    see_first_piece(&game);
    game.xdo("keydown c windowminimize --sync WINDOW keyup c windowactivate --sync WINDOW");
    game.see("the pause", is_pause);
    game.keys("Escape space c");
    // The O has dropped, and hold works again: it has brought back the T.
    see_first_piece(&game);
    drop_a_t_at_the_left_wall(&game);
}

#[test]
fn the_click_that_brings_the_focus_back_chooses_nothing() {
    let desktop = Desktop::x11();
    let game = desktop.launch(SEEDED_SPRINT, &[]);
    see_first_piece(&game);
    drop_a_t_at_the_left_wall(&game);
    let other = desktop.launch("--size 240x240", &[]);
    other.xdo("windowmove --sync WINDOW 0 0");
    game.see("the pause", is_pause);
    // On "Restart".
    game.xdo("mousemove --window WINDOW 400 325 click 1 sleep 0.3 key Escape");
    game.see("the same game", |picture| {
        is_play(picture) && cell_is(picture, 1, 1, Theme::default().pieces.t)
    });
}

#[test]
fn a_game_is_found_with_its_replay_after_a_kill_and_a_restart() {
    for desktop in Desktop::each() {
        let game = desktop.launch(SEEDED_SPRINT, &[]);
        see_first_piece(&game);
        drop_a_t_at_the_left_wall(&game);
        game.see("game over", |picture| {
            game.keys("space");
            is_game_over(picture)
        });
        desktop.read_in("records.log", "Sprint");
        game.process.signal("KILL");
        drop(game);

        let game = desktop.launch("--size 800x600", &[]);
        game.see("the splash", is_splash);
        game.see("the menu", |picture| !is_splash(picture));
        // Records, its one table, its one game.
        game.keys("Escape Up Up Up Up Up Return sleep 0.3 key Return Return");
        game.see("the replay", is_replay_with_a_t);
    }
}

#[test]
fn video_settings_apply_at_once_and_one_that_cannot_work_is_undone() {
    let desktop = Desktop::x11();
    let file = Folders::at(desktop.home.path()).settings();
    std::fs::write(&file, "(video: (backend: Metal, present_mode: Fifo))").unwrap();
    let game = desktop.launch("--size 800x600", &[]);
    game.hear("Vulkan, Fifo", 1);
    game.see("the splash", is_splash);
    game.see("the menu", |picture| !is_splash(picture));
    // Settings, its video page, the last row, and the last choice there.
    game.keys("Escape Up Up Return Next Next Next Up Left");
    game.hear("Gl, Fifo", 1);
}

#[test]
fn saving_a_theme_changes_the_running_game_and_a_bad_edit_does_not() {
    let desktop = Desktop::x11();
    let (file, draft) = (desktop.home.path().join("mine.ron"), desktop.home.path().join("draft"));
    let has_background = |colour: [u8; 3]| move |picture: &Image| picture.at(5, 595) == colour;
    std::fs::write(&file, r##"(background: "#204060")"##).unwrap();
    let game = desktop.launch("--size 800x600 --theme mine.ron", &[]);
    game.see("the first colour", has_background([0x20, 0x40, 0x60]));
    std::fs::write(&file, r##"(background: "#402060")"##).unwrap();
    game.see("a save in place", has_background([0x40, 0x20, 0x60]));
    std::fs::write(&draft, r##"(background: "#206040")"##).unwrap();
    std::fs::rename(&draft, &file).unwrap();
    game.see("a save by rename", has_background([0x20, 0x60, 0x40]));

    std::fs::write(&file, "(background: green)").unwrap();
    let shown = game.see("the error", sights::has_notice);
    assert!(has_background([0x20, 0x60, 0x40])(&shown));
}

#[test]
fn the_bot_wakes_the_window_to_play_and_a_match_goes_on_without_the_focus() {
    let desktop = Desktop::x11();
    let game = desktop.launch("play versus --level 6 --seed 0 --size 800x600", &[]);
    let (theme, at) = (Theme::default(), sights::versus_cell(800, 600));
    let has_stack = |picture: &Image, side: Side| {
        let colours =
            [theme.pieces.i, theme.pieces.j, theme.pieces.l, theme.pieces.o, theme.pieces.s, theme.pieces.z];
        (0..10).any(|column| colours.iter().any(|&colour| at(picture, side, column, 0, colour)))
    };
    game.see("the first piece", |picture| {
        (15..21).any(|row| at(picture, Side::First, 4, row, theme.pieces.t))
    });
    game.keys("Left Left Left space");
    game.xdo("windowminimize --sync WINDOW windowactivate --sync WINDOW");
    // A pause would dim these colours.
    game.see("a T in the corner and the bot's stack", |picture| {
        at(picture, Side::First, 0, 0, theme.pieces.t) && has_stack(picture, Side::Second)
    });
    game.see("the round in the records", |_| {
        game.keys("space");
        Folders::at(desktop.home.path()).records().exists()
    });
}

#[test]
fn sound_with_no_device_does_not_stop_play() {
    let desktop = Desktop::x11();
    let game = desktop.launch(SEEDED_SPRINT, &[("ALSA_CONFIG_PATH", "/dev/null")]);
    game.keys("m");
    see_first_piece(&game);
    drop_a_t_at_the_left_wall(&game);
    game.keys("Escape");
    game.see("the message", sights::has_notice);
    assert!(!game.log().contains("ALSA lib"), "{}", game.log());
}
