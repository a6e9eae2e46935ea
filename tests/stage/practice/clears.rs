use std::collections::HashSet;
use std::time::{Duration, Instant};

use downstack_profile::{Key, Pad};

use super::{fumen, modern};
use crate::driver::Driver;
use crate::layout::assert_tidy_at_every_size;

const OPENER: [&str; 4] = ["XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"];

#[track_caller]
fn assert_comes_to_read(game: &mut Driver, words: &str) {
    let start = Instant::now();
    game.wait(0);
    while game.says("Searching") {
        assert!(start.elapsed() < Duration::from_secs(60), "no answer came");
        std::thread::sleep(Duration::from_millis(2));
        game.wait(0);
    }
    assert!(game.reads(words), "{:?}", game.texts());
}

#[test]
fn the_guide_says_yes_or_no_and_then_leads_through_the_steps() {
    let mut game = modern();
    game.paste(&fumen(&[(&["XXXX..XXXX"; 4], "#Q=[](S)OOSSSSS")]));
    game.tap(Key::KeyV);
    assert_comes_to_read(&mut game, "There is one, in 2 pieces.");
    assert_tidy_at_every_size(&mut game);
    game.taps(&[Key::Space]);
    assert_comes_to_read(&mut game, "NO CLEAR");
    game.undo();
    game.tap(Key::KeyV);
    assert_comes_to_read(&mut game, "CLEAR: 1 OF 2 Hold first, then place the O. C Space");
    assert_tidy_at_every_size(&mut game);
    game.tap(Key::KeyC);
    assert_comes_to_read(&mut game, "CLEAR: 1 OF 2 Place the O. Space");
    game.taps(&[Key::Space]);
    assert_comes_to_read(&mut game, "CLEAR: 2 OF 2");
    game.taps(&[Key::Space, Key::KeyV]);
    assert!(!game.says("CLEAR:") && !game.says("NO CLEAR") && game.rows().is_empty());
}

#[test]
fn a_retry_deals_anew_from_a_typed_pattern_until_letters_replace_it() {
    let mut game = modern();
    game.tap(Key::Enter);
    game.write("t,[sz");
    game.tap(Key::Enter);
    assert!(game.reads("never closed"), "{:?}", game.texts());
    game.write("]!,*p4");
    assert_tidy_at_every_size(&mut game);
    game.tap(Key::Enter);
    let retried = |game: &mut Driver| {
        game.taps(&[Key::Space, Key::KeyR]);
        game.pieces()
    };
    let queues: HashSet<_> = (0..10).map(|_| retried(&mut game)).collect();
    assert!(queues.len() > 5 && queues.iter().all(|queue| ["[](T)SZ", "[](T)ZS"].contains(&&queue[..7])));
    game.tap(Key::Enter);
    game.write("ioioioio");
    game.tap(Key::Enter);
    assert_eq!(retried(&mut game), "[](I)OIOIOIO");
}

#[test]
fn the_chance_follows_the_pattern_and_explains_a_refusal() {
    let mut game = modern();
    game.paste(&fumen(&[(&OPENER, "")]));
    game.tool("Chance of a clear");
    game.click("*p4");
    assert_comes_to_read(&mut game, "of 840 queues");
    assert_tidy_at_every_size(&mut game);
    game.write("iti");
    assert_comes_to_read(&mut game, "of 1 queue");
    game.tap(Key::Backspace);
    assert_comes_to_read(&mut game, "This clear takes 3 pieces.");
    game.click("6");
    game.write(&"*".repeat(30));
    assert_comes_to_read(&mut game, "over 5,000,000 queues");
    assert_tidy_at_every_size(&mut game);
}

#[test]
fn a_long_search_shows_its_progress_and_can_be_left() {
    let mut game = modern();
    game.write("b");
    assert!(game.says("Searching") && game.reads("% of the queues are decided"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);
    game.taps(&[Key::Escape, Key::Space]);
    assert_eq!(game.figure("PIECES"), "1");
}

#[test]
fn a_pad_reaches_the_guide_the_chance_and_a_pattern() {
    use Pad::{Down, East, Left, North, Right, South, Start, West};
    let mut game = modern();
    game.paste(&fumen(&[(&OPENER, "")]));
    game.pad_taps(&[West, North]);
    assert!(!game.says("CLEAR") && !game.says("Chance of a clear"));
    game.pad_taps(&[Start, Down, Down, Down, Down, Left]);
    assert_eq!(game.figure("Perfect clear"), "Steps");
    game.pad_taps(&[Down, South, Right]);
    assert_comes_to_read(&mut game, "of 5,040 queues");
    game.pad_taps(&[South, Start]);
    assert_eq!(game.figure("Retry"), "From your pattern");
    game.pad_taps(&[East]);
    assert!(game.pieces().starts_with("[](T)"));
}
