use downstack_core::{Board, PieceKind};
use downstack_kit::KeyState;
use downstack_profile::{Choice, Key};
use downstack_theme::{Library, Theme, palette_at};

use crate::driver::{COUNTDOWN_MS, Driver, seeded};

fn playing(choice: Choice) -> Driver {
    let mut game = Driver::empty().begin(Some(choice));
    game.wait(COUNTDOWN_MS);
    game
}

/// A game whose first piece, an I, completes the bottom row if it is soft-dropped.
fn about_to_clear(id: &str) -> Driver {
    let mut choice = seeded(id);
    choice.setup.start.board = Board::from_rows(&["XXX....XXX"]).unwrap();
    choice.setup.start.queue = vec![PieceKind::I, PieceKind::T, PieceKind::T];
    let mut game = playing(choice);
    game.wait(50);
    game.key(Key::ArrowDown, KeyState::Pressed);
    while !game.texts().windows(2).any(|pair| pair == ["Singles", "1"]) {
        game.wait(4);
    }
    game
}

#[test]
fn the_menu_reaches_each_classic_variant_and_remembers_it() {
    let mut game = Driver::empty().in_menu();
    for text in ["Classic", "B", "PAL", "3"] {
        game.click(text);
    }
    game.tap(Key::Enter);
    let detail = game.figure("NES").to_owned();
    assert!(["B-type", "PAL", "height 3"].iter().all(|part| detail.contains(part)), "{detail}");
    assert_eq!(game.figure("LINES LEFT"), "25");

    game.open("menu");
    game.tap(Key::Enter);
    assert_eq!(game.figure("NES"), detail);

    game.open("menu");
    game.click("Arcade");
    game.tap(Key::Enter);
    assert_eq!((game.figure("GRADE"), game.figure("LEVEL")), ("9", "0"));
    assert!(!game.says("Hold") && game.says("Soft drop"));
}

#[test]
fn a_cleared_row_is_wiped_over_the_whole_of_its_delay() {
    for (id, delay_ms) in [("nes", 280), ("gameboy", 1520), ("arcade", 680)] {
        let mut game = about_to_clear(id);
        let floor = game.blocks().iter().map(|block| block.corner.y).fold(0.0, f32::max);
        let mut left = Vec::new();
        for _ in 0..5 {
            let row = game.blocks().into_iter().filter(|block| block.corner.y == floor);
            left.push(row.map(|block| u32::from(block.colour[3])).sum::<u32>());
            game.wait(delay_ms * 9 / 40);
        }
        assert!(left[0] > 2400 && left[4] < 500 && left.is_sorted_by(|a, b| a > b), "{id}: {left:?}");
    }
}

#[test]
fn the_nes_display_counts_pieces_the_tetris_rate_and_the_drought() {
    let mut game = about_to_clear("nes");
    game.key(Key::ArrowDown, KeyState::Released);
    game.wait(18_000);
    assert_eq!((game.figure("TETRIS RATE"), game.figure("DROUGHT")), ("0%", "1"));
    let counts: Vec<_> =
        game.texts().into_iter().skip_while(|text| *text != "PIECES / S").skip(2).take(7).collect();
    assert_eq!(counts, ["1", "0", "0", "0", "0", "0", "2"]);
}

#[test]
fn a_game_boy_top_out_is_seen_and_then_the_well_fills() {
    let mut game = playing(seeded("gameboy"));
    while game.stage.store().records().tables().next().is_none() {
        game.wait(100);
    }
    let grey = Theme::default().pieces.garbage.to_rgba();
    let curtain = |game: &Driver| game.blocks().iter().filter(|block| block.colour == grey).count();
    game.wait(300);
    assert_eq!((game.scene(), curtain(&game)), ("play", 0));
    game.wait(1150);
    assert_eq!((game.scene(), curtain(&game)), ("play", 180));
    game.wait(300);
    assert_eq!(game.scene(), "game-over");

    game.tap(Key::KeyV);
    game.wait(3_600_000);
    assert_eq!((game.scene(), curtain(&game)), ("replay", 180));
}

#[test]
fn cheese_starts_with_nine_rows_to_dig() {
    let mut game = Driver::empty().in_menu();
    game.click("Cheese");
    game.click("10");
    game.tap(Key::Enter);
    assert_eq!((game.figure("ROWS LEFT"), game.blocks().len()), ("10", 9 * 9 + 5 * 4));
}

#[test]
fn the_results_of_an_arcade_game_keep_the_palette_of_its_hundreds() {
    let mut choice = seeded("arcade");
    choice.setup.level = 300;
    let mut game = Driver::empty();
    game.stage.host().follow_themes(Some("console".into()));
    game = game.begin(Some(choice));
    game.top_out();
    let theme = Library::new(None).load("console").theme.unwrap();
    let palette = palette_at(&theme, 3);
    assert_ne!(palette, palette_at(&theme, game.figure("LEVEL").parse().unwrap()));
    let colours = [palette.i, palette.j, palette.l, palette.o, palette.s, palette.t, palette.z];
    assert!(game.blocks().iter().all(|block| colours.iter().any(|colour| colour.to_rgba() == block.colour)));
}

#[test]
fn the_next_stop_of_an_arcade_game_is_read_after_its_level() {
    let mut choice = seeded("arcade");
    choice.setup.level = 800;
    let game = playing(choice);
    assert!(game.find("800").unwrap().centre().y < game.find("of 900").unwrap().y);
}
