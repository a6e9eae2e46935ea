//! Grades, reasons and delays, on games that are set up to have one of each.

use downstack_bot::review::{Aim, Delay, Grade, Habit, Reason, Review, ReviewError, splits};
use downstack_bot::{Move, Search, Situation, find_perfect_clear};
use downstack_core::Step::{FarLeft, FarRight, HardDrop, Left, Right};
use downstack_core::{
    Button, Command, Game, Goal, Measure, Micros, PieceKind, Recorder, Replay, RuleSet, Rules, Setup, Step,
};

use crate::positions::{EFFORT, setup};

/// Each piece is played with its steps, this many milliseconds after the last.
fn recorded(setup: &Setup, pieces: &[(i64, &[Step])]) -> Replay {
    let (mut game, mut recorder) = (Game::new(setup), Recorder::new(setup));
    for &(millis, steps) in pieces {
        let at = game.now().max(Micros::ZERO) + Micros::from_millis(millis);
        steps.iter().for_each(|&step| recorder.apply(&mut game, at, Command::Step(step), &mut Vec::new()));
    }
    recorder.finish(&game, "", "").unwrap()
}

fn played_by_the_bot(setup: &Setup, pieces: usize) -> Replay {
    let (mut game, mut recorder, mut search) = (Game::new(setup), Recorder::new(setup), Search::new());
    game.advance_to(Micros::ZERO, &mut Vec::new());
    while let Some(situation) = Situation::of(&game).filter(|_| (game.pieces() as usize) < pieces) {
        let at = game.now() + Micros::from_millis(300);
        for step in search.rank(&situation, EFFORT)[0].steps(&game).unwrap() {
            recorder.apply(&mut game, at, Command::Step(step), &mut Vec::new());
        }
    }
    recorder.finish(&game, "", "").unwrap()
}

fn review(replay: &Replay) -> Review {
    Review::of(replay, 0, |_, _| true).unwrap()
}

fn with_goal(goal: Goal, rows: &str, queue: &str) -> Setup {
    let mut setup = setup(rows, queue);
    setup.goal = goal;
    setup
}

const FOR_ATTACK: Goal = Goal::Reach(Measure::Attack, 1000);

fn reason_for(setup: &Setup, steps: &[Step]) -> Option<Reason> {
    let mistake = review(&recorded(setup, &[(100, steps)])).pieces.remove(0).assessment.mistake;
    mistake.map(|mistake| mistake.reason)
}

#[test]
fn each_kind_of_game_has_its_aim() {
    let aim = |setup: &Setup| review(&recorded(setup, &[(100, &[HardDrop])])).aim;
    assert_eq!(aim(&Setup::sprint(40)), Aim::Speed);
    assert_eq!(aim(&with_goal(Goal::Time(Micros::from_secs(120)), "", "")), Aim::Score);
    assert_eq!(aim(&with_goal(Goal::Dig(10), "", "")), Aim::Dig);
    assert_eq!(aim(&with_goal(FOR_ATTACK, "", "")), Aim::Attack);
}

#[test]
fn a_reason_says_what_the_board_shows() {
    let well = "LLLLLLLLL. ".repeat(4);
    let ready = with_goal(FOR_ATTACK, &format!("LL........ {well}"), "IOJTSZL");
    assert_eq!(reason_for(&ready, &[FarRight, HardDrop]), Some(Reason::BlocksWell { column: 10 }));

    let mut slot = with_goal(FOR_ATTACK, "LLL....... LL...LLLLL LLL.LLLLLL", "TOJLOJL");
    assert_eq!(reason_for(&slot, &[FarRight, HardDrop]), Some(Reason::WastesT));
    let Rules::Modern(rules) = &mut slot.rules else { unreachable!() };
    rules.hold = false;
    let spin = Reason::MissesSpin { pieces: 1, kind: PieceKind::T, lines: 2 };
    assert_eq!(reason_for(&slot, &[FarRight, HardDrop]), Some(spin));

    let cheese = with_goal(Goal::Dig(2), "XXXX.XXXXX XXXXXXXX.X", "IOJLTSZ");
    assert_eq!(reason_for(&cheese, &[HardDrop]).map(Habit::from), Some(Habit::CoveredGarbage));

    let sealed = setup("I......... I......... I......... I......... OOJ...SS.L", "ZTJISO");
    assert!(matches!(
        reason_for(&sealed, &[HardDrop]),
        Some(Reason::CoversHole { column: 4, .. } | Reason::Misdrop { .. })
    ));

    let gap = "LLL..LLLL. LLL..LLLL.";
    assert_eq!(reason_for(&setup(gap, "OIJLTSZ"), &[HardDrop]), Some(Reason::Misdrop { belongs_left: true }));
    assert_eq!(reason_for(&setup(gap, "OIJLTSZ"), &[Left, HardDrop]), None);

    let clear = reason_for(&with_goal(FOR_ATTACK, "LLLLLLLL.. LLLLLLLL..", "OSZSZSZ"), &[FarLeft, HardDrop]);
    assert_eq!(clear, Some(Reason::MissesPerfectClear { pieces: 1 }));
}

#[test]
fn a_long_perfect_clear_is_seen_and_none_of_its_moves_is_a_mistake() {
    let mut solved = 0;
    for seed in 0..6 {
        let mut start = with_goal(FOR_ATTACK, "LLLL...... LLLL...... LLLL...... LLLL......", "");
        start.seed = seed;
        let mut game = crate::positions::started(&start);
        let Some(moves) = find_perfect_clear(&Situation::of(&game).unwrap(), || false).unwrap() else {
            continue;
        };
        let play = |choice: &Move| {
            let steps = choice.steps(&game).unwrap();
            steps.iter().for_each(|&step| game.apply(game.now(), Command::Step(step), &mut Vec::new()));
            steps
        };
        let steps: Vec<_> = moves.iter().map(play).collect();
        let pieces: Vec<_> = steps.iter().map(|steps| (300, &steps[..])).collect();
        assert!(
            review(&recorded(&start, &pieces)).pieces.iter().all(|it| it.assessment.mistake.is_none()),
            "{seed}"
        );
        let spoiled = reason_for(&start, &[FarLeft, HardDrop]);
        solved += u32::from(matches!(spoiled, Some(Reason::MissesPerfectClear { pieces: 3.. })));
    }
    assert!(solved >= 3, "{solved}");
}

#[test]
fn a_move_and_its_mirror_are_both_sound() {
    for side in [FarLeft, FarRight] {
        assert_eq!(reason_for(&setup("", "IOTLJSZ"), &[side, HardDrop]), None);
        for seed in 0..10 {
            let mut ultra = with_goal(Setup::ultra().goal, "", "I");
            ultra.seed = seed;
            assert_eq!(reason_for(&ultra, &[side, HardDrop]), None, "{seed}");
        }
    }
}

#[test]
fn the_grade_does_not_depend_on_pieces_out_of_sight() {
    let grades = ["SIOTLJIIII", "SIOTLJZZZZ"].map(|queue| {
        review(&recorded(&with_goal(FOR_ATTACK, "LLLL..LLL.", queue), &[(100, &[FarLeft, HardDrop])]))
            .pieces
            .remove(0)
            .assessment
    });
    assert!(grades[0].loss > 0.0);
    assert_eq!(grades[0], grades[1]);
}

#[test]
fn a_strong_game_is_far_more_accurate_than_a_careless_one_and_each_better_move_can_be_played() {
    let setup = with_goal(FOR_ATTACK, "", "");
    let strong = review(&played_by_the_bot(&setup, 14));
    let careless = review(&recorded(&setup, &[(300, &[HardDrop][..]); 8]));
    assert!(strong.accuracy() > careless.accuracy() + 25.0, "{} {}", strong.accuracy(), careless.accuracy());
    assert_eq!(strong.count(Grade::Blunder), 0);
    assert!(careless.count(Grade::Blunder) >= 3);
    for piece in &careless.pieces {
        assert_eq!(piece.assessment.mistake.is_some(), piece.assessment.grade >= Grade::Slip);
        assert!(piece.assessment.mistake.iter().all(|it| it.line[0].steps(&piece.played.game).is_some()));
    }
}

#[test]
fn extra_keys_and_pauses_are_accounted_for() {
    let setup = setup("", "OOOOO");
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    let mut tap = |millis, button| {
        let at = game.now().max(Micros::ZERO) + Micros::from_millis(millis);
        for command in [Command::Press(button), Command::Release(button)] {
            recorder.apply(&mut game, at, command, &mut Vec::new());
        }
    };
    (0..4).for_each(|_| tap(50, Button::Left));
    tap(50, Button::HardDrop);
    [250, 250, 2250].into_iter().for_each(|millis| tap(millis, Button::HardDrop));
    let review = review(&recorder.finish(&game, "", "").unwrap());
    let finesse =
        Delay::Finesse { inputs: 4, shortest: vec![FarLeft, HardDrop], lost: Micros::from_millis(750) };
    assert_eq!(review.pieces[0].delays, [finesse]);
    assert_eq!(review.pieces[3].delays, [Delay::Stall { lost: Micros::from_secs(2) }]);
    assert!(review.habits.iter().any(|it| (it.habit, it.times) == (Habit::ExtraKeys(PieceKind::O), 1)));
    assert!(review.habits.is_sorted_by_key(|it| std::cmp::Reverse(it.cost)));
}

#[test]
fn the_splits_of_a_race_add_up_to_its_time() {
    let review = review(&played_by_the_bot(&Setup::sprint(8), 100));
    let splits = splits(review.pieces.iter().map(|piece| &piece.played));
    assert_eq!(splits.last().map(|split| split.mark), Some(8), "{splits:?}");
    let total = splits.iter().fold(Micros::ZERO, |total, split| total + split.time);
    assert_eq!(total, review.pieces.last().unwrap().played.locked_at);
}

#[test]
fn a_piece_that_passes_several_marks_ends_each_of_their_splits() {
    for (lines, marks) in [(4, &[1, 2, 3, 4][..]), (2, &[1, 2])] {
        let setup = with_goal(Goal::Lines(lines), "XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX.", "IO");
        let replay = recorded(&setup, &[(100, &[Step::Clockwise, FarRight, HardDrop])]);
        let splits = splits(&replay.played_pieces(0).collect::<Vec<_>>());
        assert_eq!(splits.iter().map(|split| split.mark).collect::<Vec<_>>(), marks);
    }
}

#[test]
fn a_classic_game_is_judged_by_its_holes() {
    let setup = Setup::endless(RuleSet::Nes.default_rules(), 0);
    let (mut game, recorder) = (Game::new(&setup), Recorder::new(&setup));
    game.advance_to(Micros::from_secs(600), &mut Vec::new());
    let review = review(&recorder.finish(&game, "", "").unwrap());
    assert_eq!((review.aim, review.habits[0].habit), (Aim::Classic, Habit::CoveredHoles));
    assert_eq!(review.pieces[0].delays, []);
    assert!(review.pieces.iter().rev().take(2).all(|piece| piece.assessment.grade != Grade::Best));
}

#[test]
fn a_long_bar_that_misses_a_ready_tetris_is_a_slip_though_it_makes_no_hole() {
    let mut drill = Setup::endless(RuleSet::Nes.default_rules(), 19);
    drill.start = setup(&".XXXXXXXXX ".repeat(4), "IIII").start;
    (drill.goal, drill.start.restores) = (Goal::Reach(Measure::Pieces, 3), true);
    let (mut game, recorder) = (Game::new(&drill), Recorder::new(&drill));
    game.advance_to(Micros::from_secs(60), &mut Vec::new());
    let review = review(&recorder.finish(&game, "", "").unwrap());
    let reasons = review.pieces.iter().map(|piece| piece.assessment.mistake.as_ref().map(|it| it.reason));
    assert_eq!(reasons.collect::<Vec<_>>(), [Some(Reason::ClearsLess { rows: 4 }); 3]);
}

#[test]
fn a_game_with_no_piece_has_no_review_and_any_can_be_stopped() {
    let empty = recorded(&Setup::default(), &[(100, &[Right])]);
    assert_eq!(Review::of(&empty, 0, |_, _| true).err(), Some(ReviewError::NoPieces));
    let replay = recorded(&Setup::default(), &[(100, &[HardDrop][..]); 3]);
    assert_eq!(Review::of(&replay, 0, |done, _| done < 1).err(), Some(ReviewError::Stopped));
    assert_eq!(Review::of(&replay, 1, |_, _| true).err(), Some(ReviewError::NoPieces));
}
