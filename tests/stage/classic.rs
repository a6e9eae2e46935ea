use downstack_core::{Board, PieceKind};
use downstack_kit::KeyState;
use downstack_profile::{Choice, Key, Ranking};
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
    game.show_all_figures();
    game.wait(50);
    game.key(Key::ArrowDown, KeyState::Pressed);
    while !game.texts().windows(2).any(|pair| pair == ["Singles", "1"]) {
        assert!(game.now.as_secs() < 30, "{:?}", game.texts());
        game.wait(4);
    }
    game
}

#[test]
fn the_menu_reaches_each_classic_variant_and_remembers_it() {
    let mut game = Driver::empty().in_menu();
    for text in ["Classic", "Options", "B", "PAL", "3"] {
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
        game.texts().into_iter().skip_while(|text| *text != "TIME").skip(2).take(7).collect();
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
    game.click("Options");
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

#[test]
fn level_18_is_four_presses_away_on_the_grid() {
    let mut game = Driver::empty().in_menu();
    game.click("Classic");
    game.taps(&[Key::Tab, Key::Tab, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft, Key::ArrowLeft]);
    crate::layout::assert_tidy_at_every_size(&mut game);
    game.tap(Key::Enter);
    assert_eq!(game.figure("LEVEL"), "18");
}

#[test]
fn a_classic_game_that_is_ranked_by_lines_leads_with_them() {
    for (ranking, largest) in [(Ranking::Score, "SCORE"), (Ranking::Lines, "LINES")] {
        let game = playing(Choice { ranking, ..seeded("nes") });
        let lines: Vec<_> = game.stage.painter().written().collect();
        let pairs = lines.windows(2).filter(|pair| ["SCORE", "LINES"].contains(&pair[0].text));
        assert_eq!(
            pairs.max_by(|a, b| a[1].area.height.total_cmp(&b[1].area.height)).unwrap()[0].text,
            largest
        );
    }
}

/// The transition drill with a well on the right for its first piece, an I, and `lines` cleared already.
fn tetris_ready(lines: u32) -> Driver {
    let mut choice = seeded("nes-drills");
    choice.setup.start.board = Board::from_rows(&["XXXXXXXXX."; 4]).unwrap();
    (choice.setup.start.queue, choice.setup.start.lines) = (vec![PieceKind::I], lines);
    let mut game = playing(choice);
    game.taps(&[Key::KeyX]);
    for _ in 0..4 {
        game.wait(80);
        game.tap(Key::ArrowRight);
    }
    game.wait(20);
    game.key(Key::ArrowDown, KeyState::Pressed);
    while game.figure("SCORE") == "0" {
        game.wait(20);
    }
    game.key(Key::ArrowDown, KeyState::Released);
    game
}

#[test]
fn a_nes_game_shows_its_players_figures_in_their_words() {
    let mut game = tetris_ready(126);
    let score = game.figure("SCORE").to_owned();
    assert!(score.starts_with("24,0") && game.says("TETRIS") && !game.says("QUAD") && !game.says("PERFECT"));
    assert_eq!(
        ["TRANSITION", "TETRIS RATE", "BURN", "TAP RATE"].map(|label| game.figure(label)),
        [&score, "100%", "0", "12.0 Hz"]
    );
    // Five more tetrises at level 19 and 20, were the rate to hold.
    assert!(
        game.figure("PACE").starts_with("147,0") && game.says("DAS") && game.says("↻"),
        "{:?}",
        game.texts()
    );
    let height =
        |text: &str| game.stage.painter().written().find(|line| line.text == text).unwrap().area.height;
    assert!(game.texts().iter().all(|text| height(text) <= height(&score) || *text == "TETRIS"));

    game.top_out();
    assert_eq!(
        (game.figure("TRANSITION"), game.says("Tetrises 1"), game.says("Perfect")),
        (&*score, true, false)
    );
}

#[test]
fn the_seed_on_the_results_deals_the_same_pieces_from_the_menu_under_every_rule_set() {
    for id in ["sprint", "nes", "gameboy", "arcade"] {
        let last_board = |game: &mut Driver| {
            game.wait(COUNTDOWN_MS);
            game.top_out();
            game.stage.host().cx.finished_game().unwrap().game().board().clone()
        };
        let mut game = Driver::empty().in_menu();
        let name = crate::driver::mode(id).title;
        game.open_entry(&name);
        let first = last_board(&mut game);
        let seed = game.texts().iter().find_map(|text| text.strip_prefix("Seed ")).unwrap().to_owned();
        game.wait(1000);
        game.taps(&[Key::Escape, Key::KeyV]);
        crate::layout::assert_tidy_at_every_size(&mut game);
        for state in [KeyState::Pressed, KeyState::Released] {
            game.stage.key_with_text(game.now, Key::Other, state, &seed);
        }
        game.tap(Key::Enter);
        assert_eq!(last_board(&mut game), first, "{id}");
        assert!(game.says(&format!("Seed {seed}")) && game.says("Chosen seed"));
    }
}

#[test]
fn a_score_match_shows_the_lead_in_points_and_tetrises_and_keeps_a_replay() {
    let mut game = Driver::empty().in_menu();
    game.open_entry("Score match");
    game.click("0");
    game.click("1");
    crate::layout::assert_tidy_at_every_size(&mut game);
    game.tap(Key::KeyB);
    ["4", "2", "Play"].into_iter().for_each(|key| game.click(key));
    game.wait(COUNTDOWN_MS + 100);
    let soft_drop = game.settings().versus.keys[0]
        .controls(downstack_profile::Bindable::Play(downstack_core::Button::SoftDrop))[0];
    let downstack_profile::Control::Key(soft_drop) = soft_drop else { panic!("half a keyboard has keys") };
    game.key(soft_drop, KeyState::Pressed);
    game.wait(1000);
    let points: u32 = game.figure("SCORE").parse().unwrap();
    assert!(points > 0 && game.says(&format!("−{points}")));
    assert_eq!((game.figure("LEAD"), game.figure("IN TETRISES")), (&*format!("+{points}"), "+0.01"));
    crate::layout::assert_tidy_at_every_size(&mut game);

    game.wait(3_600_000);
    game.wait(3000);
    assert!(
        game.says("Player 1 wins") && game.says("Seed 42") && game.says("TETRIS RATE") && !game.says("QUADS"),
        "{:?}",
        game.texts()
    );
    game.wait(1000);
    game.tap(Key::KeyV);
    game.wait(3_600_000);
    assert!(game.scene() == "replay" && game.says("Outscored"));
}
