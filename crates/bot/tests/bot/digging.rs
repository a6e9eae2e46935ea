//! The search for the fewest pieces in cheese.

use downstack_bot::{Adviser, Digger, Effort, Estimator, Move, Situation};
use downstack_core::{Ending, Game, Goal, Setup};

use crate::positions::{EFFORT, make, setup, started};

fn race(goal: Goal, seed: u64) -> Game {
    let mut setup = Setup::marathon(goal, 1);
    setup.seed = seed;
    started(&setup)
}

fn situation(rows: &str, queue: &str) -> Situation {
    Situation::of(&started(&setup(rows, queue))).unwrap()
}

#[test]
fn a_hundred_rows_take_about_as_many_pieces_as_it_expects() {
    let (mut digger, mut game) = (Digger::new(), race(Goal::Dig(100), 1));
    let (expected, _) = digger.best(&Situation::of(&game).unwrap(), 100, EFFORT).unwrap();
    while let Some(situation) = Situation::of(&game) {
        assert_eq!(situation.rows_to_dig, Some(100 - game.dug()));
        let choice = digger.rank(&situation, 100 - game.dug(), EFFORT)[0];
        make(&mut game, choice);
    }
    assert_eq!(game.ending(), Some(Ending::Complete));
    let pieces = game.pieces();
    assert!(pieces < 230 && (pieces as f32 - expected).abs() < 40.0, "{pieces} against {expected}");
}

#[test]
fn a_finish_in_sight_is_counted_exactly() {
    let (mut digger, situation) = (Digger::new(), situation("XXXXXXXXX. XXXXXXXXX.", "OIOOOO"));
    let moves = digger.rank(&situation, 2, EFFORT);
    assert_eq!(digger.appraise(&situation, 2, moves[0], EFFORT), Some((1.0, vec![moves[0]])));

    let mut cost = |x| {
        let is_there =
            |choice: &&Move| !choice.hold && choice.placement.cells().iter().all(|cell| cell.x / 2 == x);
        digger.appraise(&situation, 2, *moves.iter().find(is_there).unwrap(), EFFORT).unwrap().0
    };
    assert_eq!(cost(0), 2.0);
    assert!(cost(4) > 4.0, "an O on the hole must be cleared away first");
}

#[test]
fn an_appraisal_repeats_and_its_line_can_be_played() {
    let mut game = race(Goal::DigEndless, 2);
    let (mut digger, situation) = (Digger::new(), Situation::of(&game).unwrap());
    let choice = digger.rank(&situation, u32::MAX, EFFORT)[3];
    let appraisal = digger.appraise(&situation, u32::MAX, choice, EFFORT).unwrap();
    assert_eq!(Digger::new().appraise(&situation, u32::MAX, choice, EFFORT).as_ref(), Some(&appraisal));
    assert_eq!((appraisal.1[0], appraisal.1.len()), (choice, 6));
    make(&mut game, choice);
    assert_eq!(digger.appraise(&situation, 9, Move { hold: !choice.hold, ..choice }, EFFORT), None);
}

#[test]
fn any_board_and_count_of_rows_gets_an_answer() {
    let (mut digger, open) = (Digger::new(), situation("", "T"));
    let filled =
        |row: &str, rows| Situation { board: setup(&row.repeat(rows), "").start.board, ..open.clone() };
    for rows_left in [0, 1, u32::MAX] {
        for playable in [open.clone(), filled("X......... ", 40), filled("XXXXXXXXX. ", 18)] {
            assert!(!digger.run(&playable, rows_left, || true).is_empty());
            assert!(!digger.rank(&playable, rows_left, Effort { depth: usize::MAX, width: 0 }).is_empty());
        }
        for stuck in [filled("XXXXXXXXX. ", 40), Situation { queue: Vec::new(), ..open.clone() }] {
            assert_eq!(digger.rank(&stuck, rows_left, EFFORT), []);
        }
    }
}

#[test]
fn the_estimator_has_weights_for_every_feature() {
    assert_eq!(Estimator::trained().inputs.len(), Estimator::FEATURES);
}

#[test]
fn the_adviser_digs_when_that_is_the_goal() {
    let (mut adviser, mut game) = (Adviser::new(|| {}), race(Goal::Dig(10), 3));
    while let Some(situation) = Situation::of(&game) {
        let best = Digger::new().rank(&situation, 10 - game.dug(), Effort { depth: 7, width: 500 })[0];
        adviser.ask(situation);
        adviser.wait();
        assert_eq!(adviser.answer(), Some(Some(best)));
        make(&mut game, best);
    }
    assert_eq!(game.dug(), 10);
}
