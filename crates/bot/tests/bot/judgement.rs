//! What the search chooses.

use downstack_bot::{Effort, Search, Situation};
use downstack_core::{AttackRule, Cell, FumenPage, Goal, Kicks, Micros, ModernRules, Rules, Spin};

use crate::positions::{EFFORT, make, play, setup, started};

#[test]
fn it_builds_spins_and_quads_and_keeps_back_to_back() {
    let locks = play(&mut started(&setup("", "")), 300);
    let count = |wanted: fn(&downstack_core::Lock) -> bool| locks.iter().filter(|lock| wanted(lock)).count();
    assert!(count(|lock| lock.spin == Spin::Full && lock.lines >= 2) >= 15);
    assert!(count(|lock| lock.lines == 4) >= 1);
    assert!(count(|lock| lock.back_to_back > 0) >= 15);
}

#[test]
fn it_digs() {
    let mut cheese = setup("", "");
    cheese.goal = Goal::DigEndless;
    let mut game = started(&cheese);
    play(&mut game, 200);
    assert!(game.dug() >= 18, "{}", game.dug());
}

#[test]
fn it_survives_and_clears_a_steady_stream_of_garbage() {
    let mut game = started(&setup("", ""));
    for _ in 0..30 {
        game.receive_garbage(Micros::ZERO, 6, &mut Vec::new());
        play(&mut game, 10);
    }
    assert!(game.board().cells().filter(|&(_, cell)| cell == Cell::Garbage).count() < 9 * 12);
}

#[test]
fn it_cancels_garbage_that_would_top_it_out() {
    let mut game = started(&setup(&"XXXXXXXXX. ".repeat(16), "OISZOS"));
    game.receive_garbage(Micros::ZERO, 6, &mut Vec::new());
    assert_eq!(play(&mut game, 1)[0].lines, 4);
}

#[test]
fn its_moves_can_be_played_under_any_options() {
    let options: [fn(&mut ModernRules); 5] = [
        |rules| rules.attack = AttackRule::League,
        |rules| (rules.kicks, rules.half_turns) = (Kicks::Srs, false),
        |rules| rules.set_kick_table(Default::default()),
        |rules| rules.hold = false,
        |rules| rules.previews = 0,
    ];
    for change in options {
        let (mut rules, mut setup) = (ModernRules::default(), setup("", ""));
        change(&mut rules);
        setup.rules = Rules::Modern(rules);
        let mut game = started(&setup);
        play(&mut game, 60);
        assert!(game.lines() >= 10, "{:?}", setup.rules);
    }
}

#[test]
fn it_plays_on_from_a_start_with_full_rows() {
    let mut setup = setup("", "");
    setup.start.board = FumenPage::from_rows(&["XXXXXXXXXX"; 9], "").unwrap().board().clone();
    assert_eq!(play(&mut started(&setup), 3)[0].lines, 9);
}

#[test]
fn a_search_that_is_stopped_at_once_still_has_a_move() {
    let situation = Situation::of(&started(&setup("", ""))).unwrap();
    assert!(Search::new().run(&situation, || true).len() >= 9);
}

#[test]
fn a_lost_or_empty_situation_has_no_move_and_no_panic() {
    let open = Situation::of(&started(&setup("", ""))).unwrap();
    let buried = Situation { board: setup(&"XXXXXXXXX. ".repeat(40), "").start.board, ..open.clone() };
    let no_pieces = Situation { queue: Vec::new(), ..open.clone() };
    assert_eq!([buried, no_pieces].map(|situation| Search::new().rank(&situation, EFFORT).len()), [0, 0]);

    let towers =
        Situation { board: setup(&"X.X.....X. ".repeat(40), "").start.board, incoming: u32::MAX, ..open };
    assert!(!Search::new().rank(&towers, EFFORT).is_empty());
}

#[test]
fn a_plan_from_a_wide_search_outlasts_a_move_and_a_hurried_search() {
    let (mut rescued, mut game) = (0, started(&setup("", "")));
    for _ in 0..20 {
        let (mut search, mut checks) = (Search::new(), 0..200);
        let choice = search.run(&Situation::of(&game).unwrap(), || checks.next().is_none())[0];
        let plan = search.plan().to_vec();
        assert_eq!((plan[0], plan.len()), (choice, 6));
        make(&mut game, choice);
        let next = Situation::of(&game).unwrap();
        let kept = search.run(&next, || true)[0];
        search.forget();
        let fresh = search.run(&next, || true)[0];
        assert_eq!(fresh, search.rank(&next, Effort::GLANCE)[0]);
        rescued += u32::from(kept == plan[1] && fresh != plan[1]);
    }
    assert!(rescued > 0);
}
