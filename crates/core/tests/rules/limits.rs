//! Goals that count something, and the ways to fail.

use downstack_core::{ClearKind, Edit, Ending, Failure, Goal, Handling, Limits, Measure, PieceKind, RuleSet};

use crate::play::{Plan, dealing, ms, rows};

const T_SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX";
const T_SPIN_DOUBLE: &str = "CW SD CW HD";
const I_GAP: &str = "XXX....XXX";

fn limited(plan: Plan, change: impl FnOnce(&mut Limits)) -> Plan {
    plan.setup(|setup| change(&mut setup.limits))
}

fn failed(failure: Failure) -> Option<Ending> {
    Some(Ending::Failed(failure))
}

#[test]
fn pieces_and_points_complete_a_game_under_every_rule_set() {
    for rule_set in RuleSet::ALL {
        let mut play = dealing("OO").under(rule_set).goal(Goal::Reach(Measure::Pieces, 2)).stepped("HD");
        assert_eq!((play.game.ending(), play.game.progress()), (None, Some((1, 2))), "{rule_set:?}");
        assert_eq!(play.keys("HD").game.ending(), Some(Ending::Complete), "{rule_set:?}");

        let for_points = |points| {
            let plan = dealing("I").on(&rows(I_GAP, 2)).under(rule_set);
            plan.goal(Goal::Reach(Measure::Score, points)).stepped("HD").game
        };
        let scored = for_points(u32::MAX).score() as u32;
        assert_eq!(for_points(scored).ending(), Some(Ending::Complete), "{rule_set:?}");
        assert_eq!(for_points(scored + 1).ending(), None, "{rule_set:?}");
    }
}

#[test]
fn a_clear_counts_for_each_kind_that_it_is_of() {
    let kinds = |plan: Plan, keys| {
        let lock = plan.stepped(keys).last_lock();
        ClearKind::ALL.into_iter().filter(|kind| kind.matches(&lock)).collect::<Vec<_>>()
    };
    use ClearKind::*;
    assert_eq!(kinds(dealing("T").on(T_SLOT), T_SPIN_DOUBLE), [AnySpin, SpinOf(PieceKind::T), TSpinDouble]);
    assert_eq!(kinds(dealing("I").on(I_GAP), "HD"), [Single, Perfect]);
    assert_eq!(kinds(dealing("O").on(&rows("XXXX..XXXX", 3)), "HD"), [Double]);
    assert_eq!(kinds(dealing("I").on(&rows("XXXXX.XXXX", 5)), "CW HD"), [Quad]);
    assert_eq!(kinds(dealing("T"), "HD"), []);
}

#[test]
fn spins_attack_and_combos_are_counted_towards_a_goal() {
    let spin = |measure| dealing("T").on(T_SLOT).goal(Goal::Reach(measure, 9)).stepped(T_SPIN_DOUBLE);
    assert_eq!(spin(Measure::Clears(ClearKind::TSpinDouble)).game.progress(), Some((1, 9)));
    assert_eq!(spin(Measure::Clears(ClearKind::TSpinSingle)).game.progress(), Some((0, 9)));
    assert_eq!(spin(Measure::Attack).game.progress(), Some((4, 9)));

    let mut play = dealing("III").on(&rows(I_GAP, 4)).goal(Goal::Reach(Measure::Combo, 2)).stepped("HD HD");
    assert_eq!(play.game.ending(), None);
    assert_eq!(play.keys("HD").game.ending(), Some(Ending::Complete));
}

#[test]
fn the_last_piece_allowed_can_still_meet_the_goal() {
    for rule_set in RuleSet::ALL {
        let ending = |queue| {
            let plan = dealing(queue).on(I_GAP).under(rule_set).goal(Goal::Lines(1));
            limited(plan, |limits| limits.pieces = Some(1)).stepped("HD").game.ending()
        };
        assert_eq!(ending("I"), Some(Ending::Complete), "{rule_set:?}");
        assert_eq!(ending("O"), failed(Failure::OutOfPieces), "{rule_set:?}");
    }
}

#[test]
fn time_runs_out_at_its_instant_unless_that_is_the_goal() {
    let end = |goal| {
        let mut play = limited(dealing("").goal(goal), |limits| limits.time = Some(ms(1500))).start();
        play.until(ms(9000));
        (play.game.now(), play.game.ending())
    };
    assert_eq!(end(Goal::Lines(1)), (ms(1500), failed(Failure::OutOfTime)));
    assert_eq!(end(Goal::Time(ms(1500))), (ms(1500), Some(Ending::Complete)));
}

#[test]
fn a_combo_cannot_break_before_it_begins() {
    let plan = limited(dealing("OIIO").on(&rows(I_GAP, 3)), |limits| limits.keeps_combo = true);
    let mut play = plan.stepped("DL HD HD HD");
    assert_eq!((play.game.lines(), play.game.ending()), (2, None));
    assert_eq!(play.keys("DL HD").game.ending(), failed(Failure::BrokenCombo));
}

#[test]
fn only_an_ordinary_clear_breaks_back_to_back() {
    let plan = dealing("IOI").on(&rows("XXXXX.XXXX", 5));
    let mut play = limited(plan, |limits| limits.keeps_back_to_back = true).stepped("CW HD DL HD");
    assert_eq!((play.game.lines(), play.game.ending()), (4, None));
    assert_eq!(play.keys("CW HD").game.ending(), failed(Failure::BrokenBackToBack));
}

#[test]
fn finesse_faults_are_forgiven_up_to_the_limit() {
    let mut play = limited(dealing("OOO"), |limits| limits.finesse_faults = Some(1)).stepped("L R HD DL HD");
    assert_eq!(play.game.ending(), None);
    assert_eq!(play.keys("R L HD").game.ending(), failed(Failure::FinesseFault));
}

#[test]
fn a_forbidden_clear_fails_even_at_the_goal() {
    let forbid = |limits: &mut Limits| limits.forbidden = [ClearKind::Double].into_iter().collect();
    let plain = limited(dealing("O").on(&rows("XXXX..XXXX", 3)).goal(Goal::Lines(2)), forbid).stepped("HD");
    let spun = limited(dealing("T").on(T_SLOT).goal(Goal::Lines(2)), forbid).stepped(T_SPIN_DOUBLE);
    assert_eq!(plain.game.ending(), failed(Failure::ForbiddenClear));
    assert_eq!(spun.game.ending(), Some(Ending::Complete));
}

#[test]
fn taking_over_a_failed_game_lifts_its_limits() {
    let mut play = limited(dealing("OOO"), |limits| limits.pieces = Some(1)).stepped("HD");
    play.game.edit(Edit::TakeOver(Handling::default()));
    assert_eq!((play.keys("HD").game.pieces(), play.game.ending()), (2, None));
}
