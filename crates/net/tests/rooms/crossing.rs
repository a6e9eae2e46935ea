//! Attacks: crossing, targets and handicaps.

use downstack_core::{Micros, Target};
use downstack_net::{HostKind, Request};

use crate::pilots::TestPilot;
use crate::table::{Table, link, millis, quad_well, visitor};

/// What waits for each of two players, and the attacks that the host passed on.
fn after(quads: [&[i64]; 2], delays: [i64; 2]) -> ([u64; 2], usize) {
    let mut table =
        Table::playing(quad_well(), [0, 1].map(|it| (TestPilot::quads_at(quads[it]), link(delays[it]))));
    table.play_to(0, 3_000);
    assert!(!table.guest(0).round.as_ref().unwrap().is_over());
    ([0, 1].map(|number| table.queued(number)), table.guest(0).round.as_ref().unwrap().attacks.len())
}

#[test]
fn two_attacks_that_cross_cancel_whoever_is_host() {
    for delays in [[0, 100], [100, 0], [50, 50]] {
        for second in [910, 970, 1_000, 1_030, 1_090] {
            assert_eq!(after([&[1_000], &[second]], delays), ([0, 0], 1), "{delays:?} {second}");
        }
    }
}

#[test]
fn what_is_left_of_the_greater_gets_through_as_on_one_machine() {
    for delays in [[0, 100], [100, 0], [50, 50]] {
        // The second quad is back-to-back, so it sends five.
        assert_eq!(after([&[1_000, 1_020], &[1_010]], delays).0, [0, 5], "{delays:?}");
        assert_eq!(after([&[1_000], &[]], delays).0, [0, 4], "{delays:?}");
        assert_eq!(after([&[1_000], &[2_000]], delays).0, [0, 0], "{delays:?}");
    }
}

#[test]
fn an_attack_takes_only_the_delay_of_the_links() {
    let mut table = Table::playing(
        quad_well(),
        [(TestPilot::quads_at(&[1_033]), link(30)), (TestPilot::default(), link(45))],
    );
    let zero = table.play_to(0, 1_000);
    table.advance_to(zero + millis(1_033 + 75) - Micros::from_micros(1));
    assert_eq!(table.queued(1), 0);
    table.wait(1);
    assert_eq!(table.queued(1), 4);
}

fn three(target: Target, second: &[i64]) -> [u64; 3] {
    let pilots = [TestPilot::quads_at(&[1_000, 2_000]), TestPilot::quads_at(second), TestPilot::default()];
    let mut table = Table::playing(quad_well(), pilots.map(|pilot| (pilot, link(10))));
    table.guest(0).ask(Request::Target(target));
    table.guest(1).ask(Request::Target(Target::Seat(0)));
    table.play_to(0, 3_000);
    [0, 1, 2].map(|number| table.queued(number))
}

#[test]
fn each_choice_of_target_finds_its_player() {
    assert_eq!(three(Target::InTurn, &[]), [0, 4, 5]);
    assert_eq!(three(Target::Seat(2), &[]), [0, 0, 9]);
    assert_eq!(three(Target::Seat(0), &[]), [0, 4, 5], "nobody attacks themselves");
    assert_eq!(three(Target::Seat(200), &[]), [0, 4, 5]);
    // The second player's quad cancels the first attack, and leaves the third with the higher stack.
    assert_eq!(three(Target::Attacker, &[500]), [0, 5, 0]);
    assert_eq!(three(Target::Weakest, &[500]), [0, 0, 5]);
}

#[test]
fn a_handicap_takes_its_share_of_attacks_and_keeps_the_fractions() {
    let mut table = Table::new(HostKind::Own, quad_well(), 1);
    table.enter(visitor("Strong"), TestPilot::quads_at(&[1_000, 1_500, 2_000]), link(0));
    table.enter(visitor("New"), TestPilot::default(), link(20));
    let strong = table.guest(0).id.unwrap();
    table.ask(0, Request::Handicap(strong, 50));
    (0..2).for_each(|number| table.ask(number, Request::Ready(true)));
    table.play_to(0, 3_000);
    assert_eq!(table.queued(1), (4 + 5 + 5) / 2);
}
