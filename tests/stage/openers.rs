//! The list of openers and the trainer, as a player meets them.

use downstack_core::{Fumen, FumenPage, Step};
use downstack_kit::KeyState::{Pressed, Released};
use downstack_kit::host::Request;
use downstack_profile::openers::Opener;
use downstack_profile::{Key, Pad};

use crate::driver::Driver;
use crate::layout::assert_tidy_at_every_size;
use crate::poses::opener::{open_trainer, plan_out, press};

fn rehearsing() -> Driver {
    let mut game = Driver::empty();
    game.stage.host().rehearse();
    game
}

/// In the trainer, with the steps of each piece of its deal.
fn training(id: &str, entropy: u64) -> (Driver, Vec<Vec<Step>>) {
    let (mut game, opener) =
        (rehearsing(), Opener::built_in().iter().find(|opener| opener.id == id).unwrap());
    let (deal, twin) = open_trainer(&mut game.stage, game.now, opener.clone(), entropy);
    (game, plan_out(&deal, twin))
}

fn place(game: &mut Driver, pieces: &[Vec<Step>]) {
    pieces.iter().flatten().for_each(|&step| press(&mut game.stage, &mut game.now, step));
    game.wait(0);
}

fn reads(game: &Driver, words: &str) -> bool {
    game.texts().join(" ").contains(words)
}

fn chord(game: &mut Driver, key: Key) {
    game.key(Key::ControlRight, Pressed);
    game.tap(key);
    game.key(Key::ControlRight, Released);
}

fn paste(game: &mut Driver, text: &str) {
    let request = std::iter::from_fn(|| game.stage.take_request()).last();
    let Some(Request::Paste(responder)) = request else { panic!("only {request:?}") };
    responder.answer(Ok(text.into()));
    game.wait(0);
}

#[test]
fn following_the_outline_through_every_step_is_a_success_that_is_saved() {
    let (mut game, pieces) = training("dt-cannon", 1);
    assert!(game.says("STEP 1 OF 3") && game.figure("ATTEMPTS") == "0");
    game.wait(60_000);
    place(&mut game, &pieces[..7]);
    assert!(game.says("STEP 2 OF 3"), "{:?}", game.texts());
    place(&mut game, &pieces[7..]);
    assert!(reads(&game, "Built with no miss.") && game.figure("IN A ROW") == "1", "{:?}", game.texts());
    game.wait(5000);
    assert_tidy_at_every_size(&mut game);

    // Playing the last piece again earns nothing more.
    chord(&mut game, Key::KeyZ);
    place(&mut game, &pieces[14..]);
    assert!(game.says("FINISHED"));
    game.tap(Key::Enter);
    assert!(game.says("STEP 1 OF 3"));
    assert_eq!(game.stage.store().saved("openers/dt-cannon"), Some("1/1"));
}

#[test]
fn a_miss_stops_play_until_it_is_undone_and_the_attempt_does_not_count() {
    let (mut game, pieces) = training("pelican", 2);
    place(&mut game, &pieces[..2]);
    game.taps(&[Key::Space; 5]);
    assert!(game.says("MISS"), "{:?}", game.texts());
    assert_tidy_at_every_size(&mut game);
    chord(&mut game, Key::KeyZ);
    place(&mut game, &pieces[2..]);
    assert!(reads(&game, "so it does not count"), "{:?}", game.texts());
    assert_eq!(game.stage.store().saved("openers/pelican"), Some("0/1"));
}

#[test]
fn a_hold_that_leaves_no_build_is_a_miss_and_a_bag_that_fits_none_is_dealt_again() {
    let (mut bad_holds, mut redeals) = (0, 0);
    for entropy in 0..8 {
        let (mut game, pieces) = training("pelican", entropy);
        if reads(&game, "Dealt again: no build fits") {
            redeals += 1;
            assert_tidy_at_every_size(&mut game);
        }
        place(&mut game, &pieces[..3]);
        game.tap(Key::KeyC);
        assert!(pieces[3][0] != Step::Hold || !game.says("MISS"));
        bad_holds += u32::from(reads(&game, "That hold brought"));
    }
    assert!(bad_holds > 0 && (1..8).contains(&redeals), "{bad_holds} bad holds, {redeals} redeals");
}

#[test]
fn the_outline_can_be_turned_off_and_a_pad_does_everything() {
    let mut game = rehearsing();
    game.open("openers");
    game.pad_taps(&[Pad::South]);
    assert!(reads(&game, "lace the "));
    game.pad_taps(&[Pad::West]);
    assert!(reads(&game, "From memory") && game.says("Show outline"));
    assert_tidy_at_every_size(&mut game);
    game.pad_taps(&[Pad::Up, Pad::Up, Pad::Up, Pad::South]);
    assert!(game.says("MISS"), "a turn just after a miss deals again");
    game.wait(1000);
    game.pad_taps(&[Pad::South]);
    assert!(game.says("STEP 1 OF 2"));
    game.pad_taps(&[Pad::Start]);
    assert!(game.scene() == "openers" && game.says("0 of 1"));
    game.pad_taps(&[Pad::South]);
    assert!(reads(&game, "From memory"));
    game.pad_taps(&[Pad::Start, Pad::North]);
    paste(&mut game, "hello");
    assert!(reads(&game, "Not added"));
}

#[test]
fn a_pasted_fumen_joins_the_list_and_can_be_trained() {
    let mut game = rehearsing().in_menu();
    game.open_entry("Openers");
    chord(&mut game, Key::KeyV);
    let page = FumenPage::from_rows(&["...IIII..."], "").unwrap();
    paste(&mut game, &Fumen::from_pages(vec![page]).unwrap().encode());
    game.click("Train");
    assert!(game.scene() == "opener-trainer" && game.says("My opener 1"), "{:?}", game.texts());
    if reads(&game, "Hold, then") {
        game.tap(Key::KeyC);
    }
    game.tap(Key::Space);
    assert!(game.says("FINISHED") && game.figure("BUILT") == "1", "{:?}", game.texts());
}

#[test]
fn every_opener_is_tidy_in_the_list_and_the_trainer() {
    let mut game = Driver::empty();
    game.now = crate::poses::pose(&mut game.stage, "openers", Default::default()).unwrap();
    for _ in Opener::built_in() {
        assert_tidy_at_every_size(&mut game);
        game.tap(Key::Enter);
        assert_tidy_at_every_size(&mut game);
        game.taps(&[Key::Escape, Key::ArrowRight]);
    }
}
