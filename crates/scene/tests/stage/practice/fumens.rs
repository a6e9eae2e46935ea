use downstack_core::RuleSet;
use downstack_scene::ClipboardAnswer;
use downstack_store::Key;

use super::{fumen, modern, practising};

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
    for (text, words) in [("", "not a fumen"), ("v115@bhwhQpww", "cut short"), (&huge, "over 4 MiB")] {
        game.paste(text);
        assert!(game.says("NOT PASTED") && game.reads(words), "{:?}", game.texts());
        assert_eq!(game.copied(), before);
    }
    game.stage.hear_from_clipboard(ClipboardAnswer::Failed("It is busy.".into()));
    game.wait(0);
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
    game.paste(&fumen(&[(&["XXXXXXXXX."; 23], "#Q=[](I)OOOOOOO")]));
    assert!(game.says("TOPPED OUT"));
    assert_eq!(game.pieces(), "[](I)OOOOOOO");
}

#[test]
fn classic_rules_take_a_board_and_a_queue_and_say_what_did_not_fit() {
    let mut game = practising(RuleSet::GameBoy);
    game.paste(&fumen(&[(&["X........."; 21], "#Q=[T](I)OS")]));
    assert!(game.reads("taller than the well"));
    assert_eq!((game.rows().len(), game.pieces()), (18, "[](I)OS".into()));
}
