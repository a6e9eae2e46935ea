//! A game that cannot be seen or steered does not play on.

use std::thread::sleep;
use std::time::Duration;

use downstack_theme::Theme;

use crate::backends::{FAULTY_VULKAN, fail_in, install_faulty_vulkan, resume_with_the_t_in_place};
use crate::desktop::Desktop;
use crate::sights::{cell_is, is_pause, is_play};
use crate::{SEEDED_SPRINT, drop_a_t_at_the_left_wall, see_first_piece};

#[test]
fn a_stopped_process_wakes_up_paused_where_it_stopped_whatever_was_pressed() {
    for desktop in Desktop::each() {
        let game = desktop.launch("play marathon --level 2 --seed 0 --size 800x600", &[]);
        see_first_piece(&game);
        game.process.signal("STOP");
        game.keys("space Down Return");
        // Long enough for the piece to fall twelve rows.
        sleep(Duration::from_secs(10));
        game.process.signal("CONT");
        game.see("the pause", is_pause);
        game.keys("sleep 0.3 key Return");
        let resumed = game.see("the game", is_play);
        assert!((12..20).any(|row| cell_is(&resumed, 4, row, Theme::default().pieces.t)));
    }
}

#[test]
fn a_frozen_picture_pauses_the_game() {
    let desktop = Desktop::x11();
    install_faulty_vulkan(&desktop);
    let game = desktop.launch(SEEDED_SPRINT, FAULTY_VULKAN);
    see_first_piece(&game);
    drop_a_t_at_the_left_wall(&game);
    fail_in(&desktop, "vkQueuePresentKHR");
    sleep(Duration::from_secs(3));
    fail_in(&desktop, "");
    resume_with_the_t_in_place(&game);
}
