//! The game follows its display's rate and scale, and the keyboard's layout.

use crate::desktop::Desktop;
use crate::process::run;
use crate::sights;

#[test]
fn under_wayland_the_cap_follows_the_output_its_mode_and_a_move_to_another() {
    let desktop = Desktop::wayland();
    let (sway, game) = (desktop.sway().unwrap(), desktop.launch("play sprint --size 320x240", &[]));
    game.hear("refreshes at 144 Hz", 1);
    // The overlay keeps frames coming though a change of output pauses the game.
    game.keys("F3");
    sway.order("output HEADLESS-1 mode --custom 1280x960@240Hz");
    game.hear("refreshes at 240 Hz", 1);
    sway.order("create_output");
    sway.order("output HEADLESS-2 mode --custom 640x480@75Hz position 2000 0");
    sway.order("move container to output HEADLESS-2, focus output HEADLESS-2");
    game.hear("refreshes at 75 Hz", 1);
}

#[test]
fn under_wayland_a_change_of_scale_is_drawn_sharp() {
    let desktop = Desktop::wayland();
    let game = desktop.launch("--size 600x450", &[]);
    game.see("the menu", sights::menu(600, 450));
    desktop.sway().unwrap().order("output HEADLESS-1 scale 2");
    game.resize(600, 450);
    game.see("the menu in four times the pixels", sights::menu(1200, 900));
}

#[test]
fn on_azerty_the_keys_have_their_names_before_any_is_pressed() {
    for desktop in Desktop::each() {
        match desktop.sway() {
            Some(sway) => sway.order(r#"input type:keyboard xkb_layout "fr,us""#),
            None => _ = run(&mut desktop.command("setxkbmap", "fr,us")),
        }
        let _game = desktop.launch("play sprint --size 320x240", &[]);
        for name in [r#""KeyZ": "W""#, r#""KeyA": "Q""#, r#""Semicolon": "M""#] {
            desktop.read_in("keyboard.ron", name);
        }
    }
}
