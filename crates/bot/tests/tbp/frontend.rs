//! What a well-behaved bot is told, and what is made of its answers.

use std::time::Duration;

use downstack_bot::{Afresh, Arena, Builtin, Entrant, Level, Mind, Player, Situation};
use downstack_core::{
    Command, Kicks, Micros, ModernRules, Outcome, PieceKind, Rules, Setup, Spin, SpinRule, Step,
};
use serde_json::{Value, json};

use crate::mock::{Mock, at, game, play, setup};

#[test]
fn the_centres_of_i_and_o_move_with_their_orientation() {
    let (flat, upright, square) = (vec!["...IIII..."], vec!["....I....."; 4], vec!["....OO...."; 2]);
    for (kind, orientation, x, y, rows) in [
        ("I", "north", 4, 0, &flat),
        ("I", "south", 5, 0, &flat),
        ("I", "east", 4, 2, &upright),
        ("I", "west", 4, 1, &upright),
        ("O", "north", 4, 0, &square),
        ("O", "east", 4, 1, &square),
        ("O", "south", 5, 1, &square),
        ("O", "west", 5, 0, &square),
    ] {
        let mock = Mock::suggesting(&[json!([at(kind, orientation, x, y)])]);
        let mut game = game(&setup(&[], kind));
        play(&mut mock.start(), &mut game).unwrap();
        assert_eq!(&game.board().to_rows(), rows, "{kind} {orientation}");
    }
}

#[test]
fn the_first_valid_move_is_played_and_a_hold_is_inferred() {
    let (floating, not_offered) = (at("T", "north", 4, 9), at("I", "north", 4, 0));
    let moves = json!([
        7,
        floating,
        not_offered,
        at("T", "north", 999, 0),
        at("O", "north", 0, 0),
        at("T", "north", 4, 0)
    ]);
    // A bot may have nothing when first asked.
    let mock = Mock::suggesting(&[json!([]), moves]);
    let mut game = game(&setup(&[], "TOI"));
    play(&mut mock.start(), &mut game).unwrap();
    assert_eq!((game.board().to_rows(), game.held()), (vec!["OO........".to_owned(); 2], Some(PieceKind::T)));
}

#[test]
fn a_bot_is_restarted_only_when_the_position_is_not_what_it_expects() {
    let answers = [0, 2, 4].map(|x| json!([at("O", "north", x, 0)]));
    let mock = Mock::suggesting(&[answers[0].clone(), answers[1].clone(), json!([at("O", "north", 0, 3)])]);
    let (mut bot, mut game) = (mock.start(), game(&setup(&[], "OOOOOOI")));
    assert_eq!(bot.name(), "Mock");
    play(&mut bot, &mut game).unwrap();
    game.receive_garbage(Micros::ZERO, 1, &mut Vec::new());
    game.advance_to(Micros::from_secs(1), &mut Vec::new());
    play(&mut bot, &mut game).unwrap();
    play(&mut bot, &mut game).unwrap();
    drop(bot);

    assert_eq!(mock.told(), "rules start suggest play new_piece suggest play stop start suggest play quit");
    let start = &mock.log()[8];
    assert_eq!(start["board"].as_array().unwrap().len(), 40);
    assert_eq!(start["board"][0].as_array().unwrap().iter().filter(|cell| *cell == "G").count(), 9);
    assert_eq!(start["board"][1], json!(["O", "O", "O", "O", null, null, null, null, null, null]));
    mock.assert_gone();
}

#[test]
fn the_bag_holds_the_pieces_that_come_next() {
    let mut game = game(&Setup::default());
    let mut bot = Builtin::new(Level::new(5).unwrap(), 0);
    // The pieces dealt so far, and what the bag was said to hold at points among them.
    let mut dealt = Situation::of(&game).unwrap().queue;
    let mut bags = Vec::new();
    for _ in 0..40 {
        let situation = Situation::of(&game).unwrap();
        bags.push((dealt.len(), situation.bag.clone().unwrap()));
        for step in bot.choose(&situation, Duration::MAX).unwrap().unwrap().steps(&game).unwrap() {
            let deals = step == Step::HardDrop || (step == Step::Hold && game.held().is_none());
            game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
            dealt.extend(game.previews().last().filter(|_| deals));
        }
    }
    for (count, bag) in &bags[..30] {
        let mut rest = dealt[*count..(count / 7 + 1) * 7].to_vec();
        rest.sort();
        assert_eq!(*bag, rest, "after {count} pieces");
    }
}

#[test]
fn a_bot_that_may_not_hold_is_offered_one_kind() {
    let mock = Mock::suggesting(&[json!([at("S", "north", 4, 0)])]);
    let mut game = game(&setup(&[], "TSI"));
    game.apply(Micros::ZERO, Command::Step(Step::Hold), &mut Vec::new());
    play(&mut mock.start(), &mut game).unwrap();
    let start = &mock.log()[1];
    assert_eq!((&start["hold"], &start["queue"][0]), (&json!("S"), &json!("S")));
}

fn rules(change: impl FnOnce(&mut ModernRules)) -> Rules {
    let mut rules = ModernRules::default();
    change(&mut rules);
    Rules::Modern(rules)
}

fn choice(setup: &Setup, wish: Value) -> downstack_core::Placement {
    let situation = Situation::of(&game(setup)).unwrap();
    Mock::suggesting(&[json!([wish])]).start().choose(&situation, Duration::ZERO).unwrap().unwrap().placement
}

#[test]
fn a_spin_that_the_bot_does_not_know_of_is_still_played() {
    let mut setup = setup(&["XXXX..XXXX", "XXX..XXXXX"], "S");
    setup.rules = rules(|rules| rules.spins = Some(SpinRule::AllMini));
    assert_eq!(choice(&setup, at("S", "north", 4, 0)).spin(), Spin::Mini);
}

#[test]
fn a_move_that_only_plain_srs_reaches_is_no_forfeit() {
    let mut setup = setup(&[".....X....", "XX...X....", ".....XXX.X"], "I");
    setup.rules = rules(|rules| (rules.kicks, rules.half_turns) = (Kicks::Srs, false));
    let wished = choice(&setup, at("I", "north", 1, 0));
    setup.rules = rules(|rules| (rules.kicks, rules.half_turns) = (Kicks::SrsPlus, false));
    assert_ne!(choice(&setup, at("I", "north", 1, 0)).cells(), wished.cells());
}

#[test]
fn a_bot_that_searches_afresh_is_stopped_while_the_other_thinks() {
    let seed_game = game(&Setup::default());
    let kind = seed_game.active().unwrap().kind().letter().to_string();
    let mock = Mock::suggesting(&[json!([at(&kind, "north", 4, 0)])]);
    let (mut bot, mut builtin) = (Afresh(Box::new(mock.start())), Builtin::new(Level::new(1).unwrap(), 0));
    let entrants = [&mut bot as &mut dyn Mind, &mut builtin].map(|mind| Entrant {
        mind,
        think: Duration::ZERO,
        piece_time: Micros::from_secs(1),
    });
    let bout = Arena { rules: ModernRules::default(), piece_limit: 1 }.play(0, entrants, |_| {});
    drop(bot);
    assert_eq!((bout.outcome, bout.pieces), (Outcome::Draw, [1, 1]));
    assert_eq!(mock.told(), "rules start suggest play stop quit");
}

#[test]
fn in_the_arena_a_bot_keeps_its_search_and_is_suspended_between_its_turns() {
    let kinds = Situation::of(&game(&Setup::default())).unwrap().queue;
    let answers =
        [0, 1].map(|turn| json!([at(&kinds[turn].letter().to_string(), "north", 1 + 5 * turn as i32, 0)]));
    let mock = Mock::suggesting(&answers);
    let (mut bot, mut builtin) = (mock.start(), Builtin::new(Level::new(1).unwrap(), 0));
    let entrants = [&mut bot as &mut dyn Mind, &mut builtin].map(|mind| Entrant {
        mind,
        think: Duration::ZERO,
        piece_time: Micros::from_secs(1),
    });
    let arena = Arena { rules: ModernRules::default(), piece_limit: 2 };
    let bout = arena.play(0, entrants, |_| mock.assert_suspended());
    drop(bot);
    assert_eq!((bout.outcome, bout.pieces), (Outcome::Draw, [2, 2]));
    assert_eq!(mock.told(), "rules start suggest play new_piece suggest play quit");
    mock.assert_gone();
}

#[test]
fn a_player_runs_a_program_stops_it_when_idle_and_ends_it() {
    let mock = Mock::suggesting(&[json!([at("O", "north", 8, 0)])]);
    let mut player = Player::external("Mine", &mock.command(), Level::TOP, || {});
    let mut game = game(&setup(&[], "O"));
    while game.pieces() == 0 {
        match player.next_command(&game).unwrap() {
            Some(command) => game.apply(game.now(), command, &mut Vec::new()),
            None => match player.next_due() {
                Some(due) => game.advance_to(due, &mut Vec::new()),
                None => player.wait(),
            },
        }
    }
    assert_eq!(game.board().to_rows(), ["........OO"; 2]);
    let stopped = (0..400).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        mock.told().ends_with("play stop")
    });
    assert!(stopped, "{}", mock.told());
    drop(player);
    mock.assert_gone();
}
