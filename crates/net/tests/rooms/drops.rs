//! Links that go down, and hosts that go away.

use downstack_core::{Dismissal, Replay};
use downstack_net::{Farewell, Parting, Plan, Request};

use crate::pilots::TestPilot;
use crate::table::{Table, link, millis, quad_well};

/// The second of three players loses the link at 1 s, and attacks and is attacked meanwhile.
fn with_outage(length: i64) -> Table {
    let pilots = [TestPilot::quads_at(&[1_100]), TestPilot::quads_at(&[3_000, 4_000]), TestPilot::default()];
    let mut table = Table::playing(quad_well(), pilots.map(|pilot| (pilot, link(75))));
    let from = table.play_to(0, 0) + millis(1_000);
    table.conditions(1).outages.push(from..from + millis(length));
    table
}

#[test]
fn a_link_that_is_down_for_ten_seconds_resumes_the_same_round() {
    for length in [300, 2_000, 9_300, 9_700, 10_000] {
        let mut table = with_outage(length);
        table.play_to(0, 20_000);
        assert_eq!([0, 1, 2].map(|number| table.queued(number)), [0, 0, 5], "{length}");
        let round = table.guest(0).round.as_ref().unwrap();
        assert!(round.mirror.standing(1).is_none() && round.mirror.track(1).1 > millis(19_000), "{length}");
    }
}

#[test]
fn both_ends_know_that_a_link_is_down() {
    let mut table = with_outage(8_000);
    table.play_to(0, 5_000);
    assert!(table.guest(1).is_away && table.guest(0).members[1].is_away);
    table.play_to(0, 12_000);
    assert!(!table.guest(1).is_away && !table.guest(0).members[1].is_away);
}

#[test]
fn after_longer_the_player_is_out_with_a_replay_and_the_rest_play_on() {
    let mut table = with_outage(13_000);
    table.play_to(0, 20_000);
    let round = table.guest(0).round.as_ref().unwrap();
    assert_eq!(
        round.mirror.standing(1).map(|it| (it.place, it.dismissal)),
        Some((3, Some(Dismissal::FellBehind)))
    );
    assert!(!round.is_over());
    assert_eq!(table.guest(1).parting, Some(Parting::Lost));
    let replay = Replay::from_bytes(&table.player(1).pilot.rounds[0].1).unwrap();
    assert_eq!(replay.standings().unwrap()[1].lines, 8);
}

#[test]
fn a_host_that_leaves_gives_everyone_the_reason_and_the_same_replay() {
    let mut table = with_outage(0);
    table.play_to(0, 5_000);
    let now = table.now();
    table.host.close(Farewell::HostLeft, now);
    table.wait(500);
    let kept = table.host.take_replay().unwrap().unwrap().to_bytes();
    for number in 0..3 {
        assert_eq!(table.guest(number).parting, Some(Parting::Told(Farewell::HostLeft)));
        assert!(table.player(number).pilot.rounds[0].1 == kept);
    }
    assert_eq!(table.host.result().unwrap().winner, None);
}

#[test]
fn the_only_player_to_stay_wins_the_match() {
    let mut table =
        Table::playing(Plan { first_to: 3, ..quad_well() }, [0, 1].map(|_| (TestPilot::default(), link(20))));
    table.play_to(0, 1_000);
    table.ask(0, Request::Leave);
    assert_eq!(table.verdicts(), [(2, Some(Dismissal::Left)), (1, None)]);
    assert_eq!(table.host.result().unwrap().winner, Some(1));
}

#[test]
fn whoever_fell_first_by_their_own_clock_loses_though_the_host_hears_of_it_last() {
    let pilots = [TestPilot::quitting_at(2_000), TestPilot::quitting_at(1_500)];
    let mut table = Table::playing(quad_well(), pilots.map(|pilot| (pilot, link(20))));
    let from = table.play_to(0, 0) + millis(1_000);
    table.conditions(1).outages.push(from..from + millis(5_000));
    assert_eq!(table.verdicts(), [(1, None), (2, None)]);
}
