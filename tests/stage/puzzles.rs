//! The built-in pack, as a player meets it.

use downstack_profile::{Key, Mode, Settings};

use crate::driver::Driver;
use crate::layout::assert_tidy_at_every_size;

fn in_list() -> Driver {
    let mut game = Driver::empty().in_menu();
    game.open_entry("Puzzles");
    game
}

#[test]
fn a_puzzle_is_failed_retried_and_solved_and_the_next_follows() {
    let mut game = in_list();
    game.tap(Key::Enter);
    assert!(game.says("1. First line") && game.says("Drop the bar"));
    game.taps(&[Key::ArrowLeft, Key::Space]);
    assert!(game.says("Not yet") && game.says("Out of pieces"));
    game.taps(&[Key::Enter, Key::Space]);
    assert!(game.says("Solved"));
    game.taps(&[Key::Enter]);
    assert!(game.says("2. To the wall"));
    game.taps(&[Key::Escape]);
    assert!(game.says("1 OF 48 SOLVED") && game.says("To the wall"), "{:?}", game.texts());
    game.taps(&[Key::Escape]);
    assert_eq!(game.stage.store().saved("solved/Puzzles/First line"), Some("true"));
    assert!(game.says("1 of 48"));
}

#[test]
fn every_puzzle_is_tidy_and_its_solution_wins_on_screen_without_counting() {
    let pack = Mode::built_in().iter().find_map(Mode::pack).unwrap();
    assert!(pack.names().len() >= 40);
    let mut game = in_list();
    for (index, name) in pack.names().enumerate() {
        let steps = pack.solution(index).unwrap_or_else(|| panic!("{name} has no solution"));
        let mut proof = downstack_core::Game::untimed(&pack.choice(index, &Settings::default()).setup);
        steps.iter().for_each(|&step| {
            proof.apply(Default::default(), downstack_core::Command::Step(step), &mut Vec::new())
        });
        assert_eq!(proof.ending(), Some(downstack_core::Ending::Complete), "{name}");

        assert_tidy_at_every_size(&mut game);
        game.tap(Key::Enter);
        assert!(game.says(name));
        assert_tidy_at_every_size(&mut game);
        game.tap(Key::KeyV);
        game.wait(60_000);
        let goal = game
            .texts()
            .into_iter()
            .find(|text| text.ends_with(" LEFT") || text.ends_with(" TO GO"))
            .unwrap();
        assert!(game.says("Your turn") && game.figure(goal) == "0", "{name}: {:?}", game.texts());
        game.taps(&[Key::Escape, Key::ArrowRight]);
    }
    assert!(game.says("0 OF 48 SOLVED"));
}
