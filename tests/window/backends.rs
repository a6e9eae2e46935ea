//! A graphics API that fails, at any stage, gives way to the next.
//!
//! OpenGL is the next here, and only under X11: wgpu needs pbuffers, which Mesa 22's EGL lacks under Wayland.

use std::fs;
use std::os::unix::fs::symlink;

use downstack_theme::Theme;

use crate::desktop::{Desktop, Game};
use crate::process::run;
use crate::sights::{self, cell_is, has_notice, is_pause, is_play};
use crate::{SEEDED_SPRINT, drop_a_t_at_the_left_wall, see_first_piece};

pub const FAULTY_VULKAN: &[(&str, &str)] = &[("LD_LIBRARY_PATH", ".")];
const FALLBACK: &str = "Vulkan does not work here, so the game is drawn with OpenGL";

/// Lays out `faulty_vulkan.rs` for a game that is started with [`FAULTY_VULKAN`].
pub fn install_faulty_vulkan(desktop: &Desktop) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/window/faulty_vulkan.rs");
    run(desktop.command("rustc", "--edition 2024 --crate-type cdylib -o libvulkan.so.1").arg(source));
    let real = run(&mut desktop.command("cc", "-print-file-name=libvulkan.so.1"));
    symlink(str::from_utf8(&real).unwrap().trim(), desktop.home.path().join("real-vulkan")).unwrap();
}

pub fn fail_in(desktop: &Desktop, calls: &str) {
    fs::write(desktop.home.path().join("faults"), calls).unwrap();
}

pub fn resume_with_the_t_in_place(game: &Game) {
    game.see("the pause", is_pause);
    game.wait_for_focus();
    game.keys("sleep 0.3 key Escape");
    game.see("the same game", |picture| {
        is_play(picture) && cell_is(picture, 1, 1, Theme::default().pieces.t)
    });
}

#[test]
fn a_failure_at_any_stage_of_starting_leads_to_the_next_backend_and_one_message() {
    let desktop = Desktop::x11();
    install_faulty_vulkan(&desktop);
    for call in ["vkCreateDevice", "vkCreateGraphicsPipelines", "vkCreateSwapchainKHR", "vkQueueSubmit"] {
        fail_in(&desktop, call);
        let game = desktop.launch(SEEDED_SPRINT, FAULTY_VULKAN);
        game.hear(FALLBACK, 1);
        see_first_piece(&game);
        drop_a_t_at_the_left_wall(&game);
        game.keys("Escape");
        game.see("the message", has_notice);
        assert_eq!(game.log().matches("does not work").count(), 1, "{call}");
    }
}

#[test]
fn a_device_that_is_lost_for_good_in_mid_game_leaves_it_paused_on_the_next_backend() {
    let desktop = Desktop::x11();
    install_faulty_vulkan(&desktop);
    let game = desktop.launch(SEEDED_SPRINT, FAULTY_VULKAN);
    see_first_piece(&game);
    drop_a_t_at_the_left_wall(&game);
    fail_in(&desktop, "vkQueueSubmit vkCreateDevice");
    game.hear(FALLBACK, 1);
    resume_with_the_t_in_place(&game);
}

#[test]
fn commands_without_a_window_fall_back_too() {
    let desktop = Desktop::x11();
    install_faulty_vulkan(&desktop);
    fail_in(&desktop, "vkCreateGraphicsPipelines");
    let mut bench = desktop.command(env!("CARGO_BIN_EXE_downstack"), "bench --frames 1 --size 320x240");
    let report = String::from_utf8(run(bench.envs(FAULTY_VULKAN.iter().copied()))).unwrap();
    assert!(report.contains(", Gl"), "{report}");
}

#[test]
fn another_backend_gets_another_window_in_the_same_place() {
    let (desktop, is_menu) = (Desktop::x11(), sights::menu(800, 600));
    let game = desktop.launch("--size 800x600", &[]);
    game.xdo("windowmove --sync WINDOW 70 90");
    game.see("the menu", &is_menu);
    let (window, position) = (game.window(), desktop.x11.position(game.window()));
    // Settings, its video page, the last row, and the last choice there.
    game.keys("Escape Up Up Return Next Next Next Up Left");
    game.hear(", Gl, ", 1);
    game.wait_for_focus();
    assert_ne!(game.window(), window);
    assert_eq!(desktop.x11.position(game.window()), position);
    game.keys("sleep 0.3 key Escape Down Down Right");
    game.see("the menu again", &is_menu);
}

#[test]
fn under_wayland_the_game_goes_on_in_a_new_window_after_a_change_of_backend() {
    let (desktop, is_menu) = (Desktop::wayland(), sights::menu(800, 600));
    let game = desktop.launch("--size 800x600", &[]);
    game.see("the menu", &is_menu);
    // As above, but the choice after Auto, which is Vulkan.
    game.keys("Escape Up Up Return Next Next Next Up Right");
    game.hear("presenting with", 2);
    game.wait_for_focus();
    game.keys("sleep 0.3 key Escape Down Down Right");
    game.see("the menu again", &is_menu);
}
