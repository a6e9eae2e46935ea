use downstack_profile::Key;

use super::modern;

#[test]
fn a_fast_stroke_leaves_no_gap_and_keeps_its_corners() {
    let mut game = modern();
    game.stroke(&[(0, 0), (7, 0), (7, 2), (30, 2)]);
    assert_eq!(game.rows(), [".......XXX", ".......X..", "XXXXXXXX.."]);
}

#[test]
fn a_colour_is_chosen_and_there_are_three_ways_to_erase() {
    let mut game = modern();
    let label = game.find("PAINT").unwrap();
    let choose = |game: &mut crate::driver::Driver, column: f32, row: f32| {
        let point = label.right_middle().offset(1.25 * (column - 2.5), 1.0 + 1.25 * row);
        game.stage.point_at(Some(game.stage.painter().viewport().to_pixels(point).into()));
        game.stage.click(game.now);
        game.stage.host().let_go();
    };
    game.stroke(&[(0, 0), (8, 0)]);
    choose(&mut game, 0.0, 1.0);
    game.stroke(&[(0, 0), (4, 0)]);
    assert_eq!(game.rows(), ["TTTTTXXXX."]);
    game.stroke(&[(4, 0), (5, 0)]);
    game.point_at_cell(0, 0);
    game.stage.right_click(game.now);
    game.stage.host().let_go();
    choose(&mut game, 2.0, 2.0);
    game.stroke(&[(8, 0)]);
    assert_eq!(game.rows(), [".TTT..XX.."]);
}

#[test]
fn paint_leaves_the_last_gap_of_a_row_and_the_piece_in_play() {
    let mut game = modern();
    game.stroke(&[(9, 0), (0, 0)]);
    assert!(game.reads("A row keeps one gap"));
    game.stroke(&[(0, 19), (9, 19)]);
    let rows = game.rows();
    assert_eq!((&*rows[0], &*rows[19]), ("XXX...XXXX", ".XXXXXXXXX"));
}

#[test]
fn the_mouse_paints_nothing_under_a_menu_or_with_its_button_up() {
    let mut game = modern();
    game.stroke(&[(0, 0)]);
    game.point_at_cell(5, 5);
    game.tap(Key::Escape);
    game.stroke(&[(9, 0), (9, 1)]);
    game.tap(Key::Escape);
    assert_eq!(game.rows(), ["X........."]);
}

#[test]
fn the_queue_and_hold_are_typed_and_a_retry_brings_them_back() {
    let mut game = modern();
    game.click("NEXT");
    game.write("ii zZm");
    assert!(game.says("The pieces are") && !game.settings().sound.on);
    game.write("oll");
    game.taps(&[Key::Backspace, Key::Tab]);
    game.write("js");
    game.tap(Key::Enter);
    let typed = game.pieces();
    assert!(typed.starts_with("[S](I)IZZOL"), "{typed}");
    game.taps(&[Key::KeyC, Key::Space, Key::KeyR]);
    assert_eq!(game.pieces(), typed);

    game.click("HOLD");
    game.taps(&[Key::Delete, Key::Enter, Key::Enter]);
    game.write("t");
    game.tap(Key::Escape);
    assert_eq!(game.pieces(), typed.replace("[S]", "[]"));
}
