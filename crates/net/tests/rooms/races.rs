//! Races and score matches.

use downstack_core::{Dismissal, Goal, Ranking, Step};
use downstack_net::{HostKind, Plan, Request};

use crate::pilots::TestPilot;
use crate::table::{Table, link, millis, quad_well, visitor};

fn race(goal: Goal, ranking: Ranking) -> Plan {
    let mut setup = quad_well().setup;
    setup.goal = goal;
    Plan { first_to: 1, ..Plan::race("Mine", "", setup, ranking) }
}

/// It clears four rows, and tops out.
fn one_quad() -> TestPilot {
    let steps = [Step::Clockwise, Step::FarRight].into_iter().chain([Step::HardDrop; 30]);
    TestPilot::scripted(steps.map(|step| (500, step)))
}

fn places<const N: usize>(plan: Plan, pilots: [TestPilot; N]) -> Vec<u8> {
    Table::playing(plan, pilots.map(|pilot| (pilot, link(30)))).finish().iter().map(|it| it.place).collect()
}

#[test]
fn finishers_place_by_time_and_the_rest_by_how_far_they_came() {
    let pilots = [
        TestPilot::quitting_at(100),
        TestPilot::quads_at(&[1_000, 3_001]),
        one_quad(),
        TestPilot::quads_at(&[2_000, 3_000]),
    ];
    assert_eq!(places(race(Goal::Lines(8), Ranking::Time), pilots), [4, 2, 3, 1]);
}

#[test]
fn no_garbage_passes_and_nobody_waits_for_the_last() {
    let pilots = [TestPilot::quads_at(&[1_000, 2_000]), TestPilot::default()];
    let standings =
        Table::playing(race(Goal::Lines(8), Ranking::Time), pilots.map(|it| (it, link(30)))).finish();
    assert_eq!((standings[1].place, standings[1].received, standings[1].is_out()), (2, 0, false));
    assert!(standings[1].clock < millis(2_200));
}

#[test]
fn the_last_one_playing_for_score_has_until_they_pass_or_fall() {
    let plan = race(Goal::Endless, Ranking::Score);
    assert_eq!(places(plan.clone(), [one_quad(), TestPilot::quads_at(&[5_000, 30_000])]), [2, 1]);
    assert_eq!(places(plan, [one_quad(), TestPilot::quitting_at(30_000)]), [1, 2]);
}

#[test]
fn equal_games_are_a_draw_and_another_round_follows() {
    let mut table = Table::playing(Plan::score_match(29), [0, 1].map(|_| (TestPilot::default(), link(30))));
    table.wait_until(|table| table.guest(0).round.as_ref().is_some_and(|round| round.start.number == 2));
    let series = table.guest(0).series.as_ref().unwrap();
    assert_eq!(series.rounds[0].iter().map(|(_, it)| it.place).collect::<Vec<_>>(), [1, 1]);
    assert_eq!([0, 1].map(|player| series.totals(player).wins), [0, 0]);
}

#[test]
fn a_handicap_lengthens_a_time() {
    for (handicap, places) in [(40, [1, 2]), (60, [2, 1])] {
        let mut table = Table::new(HostKind::Own, race(Goal::Lines(4), Ranking::Time), 1);
        table.enter(visitor("Quick"), TestPilot::quads_at(&[1_000]), link(0));
        table.enter(visitor("Slow"), TestPilot::quads_at(&[2_000]), link(20));
        let quick = table.guest(0).id.unwrap();
        table.ask(0, Request::Handicap(quick, handicap));
        (0..2).for_each(|number| table.ask(number, Request::Ready(true)));
        assert_eq!(table.verdicts(), places.map(|place| (place, None)));
    }
}

#[test]
fn giving_up_forfeits_a_lead() {
    let pilots = [TestPilot::quads_at(&[500]), TestPilot::default()];
    let mut table = Table::playing(race(Goal::Endless, Ranking::Score), pilots.map(|it| (it, link(30))));
    table.play_to(0, 1_000);
    table.ask(0, Request::GiveUp(1));
    assert_eq!(table.verdicts(), [(2, Some(Dismissal::Left)), (1, None)]);
}
