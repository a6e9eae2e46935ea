use downstack_core::RuleSet;
use downstack_profile::Key;
use downstack_theme::Theme;

use super::{fumen, modern, practising};
use crate::driver::Driver;
use crate::layout::assert_tidy_at_every_size;

#[test]
fn a_link_opens_with_its_pieces_and_its_pages_turn_both_ways() {
    let mut game = modern();
    let pages = fumen(&[(&["LL........"], "#Q=[I](Z)ZSSOOJJ"), (&["..JJ......"], "Now <b>this</b> {one}")]);
    game.paste(&format!(" https://fumen.zui.jp/?{pages}\r\n"));
    assert!(game.says("PAGE 1 OF 2"));
    assert_eq!((game.rows(), game.pieces()), (vec!["LL........".into()], "[I](Z)ZSSOOJJ".into()));
    game.tap(Key::Tab);
    assert!(game.says("PAGE 2 OF 2") && game.reads("Now <b>this</b> {one}"));
    assert_eq!((game.rows(), game.pieces()), (vec!["..JJ......".into()], "[I](Z)ZSSOOJJ".into()));
    game.tap(Key::PageUp);
    assert_eq!(game.rows(), ["LL........"]);
    game.undo();
    assert!(game.says("PAGE 2 OF 2"));
}

#[test]
fn what_is_no_fumen_is_explained_and_loses_nothing() {
    let mut game = modern();
    game.taps(&[Key::Space, Key::Space]);
    game.undo();
    let before = game.copied();
    let huge = format!("v115@{}", "vhAAgH".repeat(1 << 20));
    for (text, words) in [("", "not a fumen"), ("v115@bhwhQpww", "cut short"), (&huge, "over 10000 pages")] {
        game.paste(text);
        assert!(game.says("NOT PASTED") && game.reads(words), "{:?}", game.texts());
        assert_eq!(game.copied(), before);
    }
    game.answer_paste(Err("It is busy.".into()));
    assert!(game.reads("It is busy."));
    game.redo();
    assert_eq!(game.figure("PIECES"), "2");
}

#[test]
fn full_rows_clear_as_a_page_opens() {
    let mut game = modern();
    game.paste(&fumen(&[(&[&["T........."], &["XXXXXXXXXX"; 6][..]].concat(), "")]));
    assert_eq!(game.rows(), ["T........."]);
}

#[test]
fn a_page_with_no_room_for_a_piece_keeps_its_queue() {
    let mut game = modern();
    game.paste(&fumen(&[(&["XXXXXXXXX."; 23], "#Q=[](I)OOOOOOO;Too high")]));
    assert!(game.says("TOPPED OUT") && game.says("PAGE 1 OF 1") && game.says("Too high"));
    assert_tidy_at_every_size(&mut game);
    assert_eq!(game.pieces(), "[](I)OOOOOOO");
}

#[test]
fn classic_rules_take_a_board_and_a_queue_and_say_what_did_not_fit() {
    let mut game = practising(RuleSet::GameBoy);
    game.paste(&fumen(&[(&["X........."; 21], "#Q=[T](I)OS")]));
    assert!(game.reads("taller than the well"));
    assert_eq!((game.rows().len(), game.pieces()), (18, "[](I)OS".into()));
}

#[test]
fn a_pages_own_piece_is_in_play_and_marked_until_one_is_placed() {
    let marked = |game: &Driver| {
        // Glyphs have this colour too, but are of another kind than boxes.
        let border = format!("second: {:?}, kind: 0", Theme::default().text.to_rgba());
        game.stage
            .painter()
            .list()
            .front
            .iter()
            .filter(|shape| format!("{shape:?}").contains(&border))
            .count()
    };
    let mut game = modern();
    let unmarked = marked(&game);
    game.paste("v115@vhBVQJTnB");
    game.tap(Key::Tab);
    assert_eq!(marked(&game), unmarked + 4);
    assert!(game.pieces().starts_with("[](O)"));
    game.taps(&[Key::Space]);
    assert_eq!(marked(&game), unmarked);
    game.taps(&[Key::KeyR]);
    assert_eq!(marked(&game), unmarked + 4);
}

#[test]
fn letters_are_pasted_into_the_queue_whole_or_not_at_all() {
    let mut game = modern();
    game.tap(Key::Enter);
    game.paste("z, z, s s\r\nOOJJ");
    game.paste("LLX");
    assert!(game.says("The pieces are"));
    game.tap(Key::Enter);
    assert_eq!(game.pieces(), "[](Z)ZSSOOJJ");
}
