//! The practice room with a real mouse and the real clipboard.

use downstack_core::Fumen;
use downstack_theme::Theme;

use crate::desktop::Desktop;
use crate::process::{Process, wait_for};
use crate::sights::{cell_is, is_play};

/// An I, an O and a T side by side on the floor, among others.
const FUMEN: &str = "v115@bhwhQpwwQ4Atg0glA8LeAgH";

#[test]
fn a_painted_board_goes_through_the_clipboard_to_another_window() {
    let (desktop, pieces) = (Desktop::x11(), Theme::default().pieces);
    let first = desktop.launch(&format!("play practice --seed 0 --size 800x600 --fumen {FUMEN}"), &[]);
    first.see("the fumen", |picture| cell_is(picture, 2, 0, pieces.t));
    // Cells are 24 pixels. One jump along the fourth row, and then the right button on its third cell.
    first.xdo("mousemove --window WINDOW 292 474 mousedown 1 mousemove --window WINDOW 460 474 mouseup 1");
    first.xdo("mousemove --window WINDOW 340 474 click 3");
    let is_painted = |picture: &downstack_render::Image| {
        (0..10).all(|x| cell_is(picture, x, 3, pieces.garbage) == (x < 8 && x != 2))
            && cell_is(picture, 2, 0, pieces.t)
    };
    let painted = first.see("the stroke", is_painted);
    first.keys("ctrl+c");
    first.see("that it is copied", |picture| picture.pixels != painted.pixels);

    let second = desktop.launch("play practice --size 800x600", &[]);
    second.see("an empty well", |picture| is_play(picture) && !is_painted(picture));
    second.keys("ctrl+v");
    second.see("the same board", is_painted);
    second.keys("ctrl+z");
    second.see("the paste undone", |picture| cell_is(picture, 2, 0, Theme::default().well));
}

#[test]
fn under_wayland_other_programs_get_a_copy_and_give_a_paste() {
    let (desktop, pieces) = (Desktop::wayland(), Theme::default().pieces);
    let game = desktop.launch("play practice --seed 0 --size 800x600", &[]);
    game.see("an empty well", is_play);
    let _owner = Process::start(&mut desktop.command("wl-copy", &format!("--foreground {FUMEN}")));
    let clipboard =
        || desktop.command("wl-paste", "--no-newline").output().expect("wl-paste is needed").stdout;
    wait_for("the other program's copy", || (clipboard() == FUMEN.as_bytes()).then_some(()));
    game.keys("ctrl+v");
    game.see("the fumen", |picture| cell_is(picture, 2, 0, pieces.t));

    game.keys("ctrl+c");
    let copy = wait_for("the game's copy", || Some(clipboard()).filter(|text| text.len() > FUMEN.len()));
    let board = |text| Fumen::decode(text).unwrap().pages()[0].board().to_rows();
    assert_eq!(board(str::from_utf8(&copy).unwrap()), board(FUMEN));
}
