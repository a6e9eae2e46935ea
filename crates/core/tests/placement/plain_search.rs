//! On random boards, the generator finds just what trying every step in a game finds.

use std::collections::{BTreeSet, HashSet};

use downstack_core::{BitBoard, Board, Game, Kicks, ModernRules, PieceKind, Placer, Spawn, SpinRule, Step};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::kick_tables::random_kick_table;
use crate::position::{Landing, landing, placements, play, spawn};

const STEPS: [Step; 6] =
    [Step::Left, Step::Right, Step::Down, Step::Clockwise, Step::Anticlockwise, Step::HalfTurn];

fn search(start: &Game) -> BTreeSet<Landing> {
    let mut landings = BTreeSet::new();
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while let Some(game) = open.pop() {
        let Some(piece) = game.active() else { continue };
        // Every arrival is locked, not only the first: the way in decides the spin.
        if game.ghost() == Some(piece) {
            let lock = play(&game, &[Step::HardDrop]).1.unwrap();
            landings.insert(landing(lock.piece.cells(), lock.spin));
        }
        if seen.insert(piece) {
            open.extend(STEPS.map(|step| play(&game, &[step]).0));
        }
    }
    landings
}

prop_compose! {
    fn rules()(
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]),
        table in prop::option::weighted(0.4, any::<u64>()),
        half_turns: bool,
        spawn in select(&[Spawn::Guideline, Spawn::High]),
        spins in select(&[SpinRule::TOnly, SpinRule::AllMini, SpinRule::AllFull]),
    ) -> ModernRules {
        let mut rules = ModernRules::default();
        (rules.kicks, rules.half_turns, rules.spins) = (kicks, half_turns, Some(spins));
        rules.spawn = spawn;
        rules.kick_table = table.map(|seed| random_kick_table(seed).into());
        rules
    }
}

prop_compose! {
    /// Noise, from wisps to caves. Heights crowd where the generator changes its method, and around the spawn.
    fn board()(
        rows in prop_oneof![2 => 0..13_usize, 3 => 13..=19_usize, 2 => 20..=24_usize, 1 => 25..=40_usize],
        percent_filled in 8..65_u8,
        noise in prop::collection::vec((prop::array::uniform10(0..100_u8), 0..10_usize), 40),
        spares_spawn in prop::bool::weighted(0.8),
    ) -> Board {
        let row = |y: usize| {
            let (draws, gap) = noise[y];
            let is_spared = |x| x == gap || (spares_spawn && (20..=21).contains(&y) && (3..7).contains(&x));
            (0..10).map(|x| if draws[x] < percent_filled && !is_spared(x) { 'X' } else { '.' }).collect()
        };
        Board::from_rows(&(0..rows).rev().map(row).collect::<Vec<String>>()).unwrap()
    }
}

fn kind() -> impl Strategy<Value = PieceKind> {
    prop_oneof![3 => select(&PieceKind::ALL), 1 => Just(PieceKind::T)]
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn the_generator_finds_each_landing_of_the_game_once(rules in rules(), board in board(), kind in kind()) {
        let found = placements(&rules, &board, kind);
        let mut found: Vec<_> = found.iter().map(|found| landing(found.cells(), found.spin())).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(search(&spawn(&rules, &board, kind))));
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_path_locks_its_placement(rules in rules(), board in board(), kind in kind()) {
        let game = spawn(&rules, &board, kind);
        for placement in placements(&rules, &board, kind) {
            let path = Placer::new(&rules).path(&board, game.active().unwrap(), placement).unwrap();
            let (after, lock) = play(&game, &path);
            let lock = lock.unwrap();
            prop_assert_eq!(landing(lock.piece.cells(), lock.spin), landing(placement.cells(), placement.spin()));
            prop_assert_eq!((placement.kind(), placement.piece().cells()), (kind, placement.cells()));

            let mut bits = BitBoard::from(&board);
            prop_assert_eq!(bits.lock(placement), lock.rows);
            prop_assert_eq!(bits, BitBoard::from(after.board()));
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_piece_that_has_moved_has_a_path_to_just_what_it_can_still_reach(
        (rules, board, kind) in (rules(), board(), kind()),
        turn in select(&STEPS),
        descent in 1..20_usize,
    ) {
        let steps = [vec![Step::FarLeft, turn], vec![Step::Down; descent]].concat();
        let (game, _) = play(&spawn(&rules, &board, kind), &steps);
        // A path cannot know of a spin that came before it.
        prop_assume!(play(&game, &[Step::HardDrop]).1.is_some_and(|lock| lock.spin == Default::default()));
        let reachable = search(&game);
        for placement in placements(&rules, &board, kind) {
            let path = Placer::new(&rules).path(&board, game.active().unwrap(), placement);
            let locked = path.map(|path| play(&game, &path).1.unwrap());
            let wanted = landing(placement.cells(), placement.spin());
            prop_assert_eq!(locked.map(|lock| landing(lock.piece.cells(), lock.spin)), reachable.get(&wanted).copied());
        }
    }
}
