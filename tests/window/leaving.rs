//! What closing the game keeps, and what it asks.

use std::fs;

use crate::backends::resume_with_the_t_in_place;
use crate::desktop::Desktop;
use crate::sights::{self, has_notice, is_question};
use crate::{SEEDED_SPRINT, drop_a_t_at_the_left_wall, see_first_piece};

#[test]
fn ctrl_c_and_terminating_save_what_the_disk_refused_before() {
    for signal in ["TERM", "INT"] {
        let desktop = Desktop::x11();
        let obstacle = desktop.home.path().join(".lock");
        fs::create_dir(&obstacle).unwrap();
        let game = desktop.launch("--size 800x600", &[]);
        game.keys("F11");
        game.see("that the setting is not saved", has_notice);
        fs::remove_dir(obstacle).unwrap();
        game.process.signal(signal);
        assert!(game.exit_status().success(), "{signal}");
        desktop.read_in("settings.ron", "full_screen: true");
    }
}

#[test]
fn closing_in_mid_game_asks_and_closing_again_quits() {
    for desktop in Desktop::each() {
        let game = desktop.launch(SEEDED_SPRINT, &[]);
        see_first_piece(&game);
        drop_a_t_at_the_left_wall(&game);
        game.close();
        game.see("the question", is_question);
        game.keys("Return");
        resume_with_the_t_in_place(&game);
        game.close();
        game.see("the question", is_question);
        game.close();
        assert!(game.exit_status().success());
    }
}

#[test]
fn the_window_comes_back_as_it_was_left_and_not_as_full_screen_or_a_command_line_made_it() {
    let is_menu = sights::menu(700, 500);
    for desktop in Desktop::each() {
        let game = desktop.launch("", &[]);
        game.resize(700, 500);
        let position =
            |game: &crate::Game| desktop.sway().is_none().then(|| desktop.x11.position(game.window()));
        if desktop.sway().is_none() {
            game.xdo("windowmove --sync WINDOW 210 130");
        }
        game.see("a small menu", &is_menu);
        let left_at = position(&game);
        desktop.read_in("window.ron", "(700, 500)");
        game.keys("F11");
        game.see("a full-screen menu", sights::menu(1280, 960));
        game.close();
        assert!(game.exit_status().success());
        fs::remove_file(desktop.home.path().join("settings.ron")).unwrap();
        drop(desktop.launch("--size 300x300", &[]));

        let game = desktop.launch("", &[]);
        game.see("the small menu again", &is_menu);
        assert_eq!(position(&game), left_at);
    }
}

#[test]
fn a_window_that_was_left_on_a_monitor_now_gone_opens_within_reach() {
    let desktop = Desktop::x11();
    let state = "(version: 1, size: Some((2560, 1440)), position: Some((2147483647, -900)))";
    fs::write(desktop.home.path().join("window.ron"), state).unwrap();
    let game = desktop.launch("", &[]);
    game.see("the whole window", |picture| (picture.width, picture.height) == (1152, 648));
}
