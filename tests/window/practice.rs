//! The practice room with a real mouse and the real clipboard.

use downstack_theme::Theme;

use crate::desktop::Desktop;
use crate::sights::{cell_is, is_play};

/// An I, an O and a T side by side on the floor, among others.
const FUMEN: &str = "v115@bhwhQpwwQ4Atg0glA8LeAgH";

#[test]
fn a_painted_board_goes_through_the_clipboard_to_another_window() {
    let (desktop, pieces) = (Desktop::start(), Theme::default().pieces);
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
