//! Seats, names, chat, the owner's choices and the start of a match.

use downstack_core::{Dismissal, PieceKind, Ranking, Setup};
use downstack_net::{Farewell, HostKind, Line, Parting, Plan, Request, Visitor, limits};

use crate::pilots::TestPilot;
use crate::table::{Table, link, quad_well, visitor};

fn room(visitors: impl IntoIterator<Item = Visitor>) -> Table {
    let mut table = Table::new(HostKind::OnServer, quad_well(), 1);
    visitors.into_iter().for_each(|visitor| _ = table.enter(visitor, TestPilot::default(), link(20)));
    table.wait(500);
    table
}

fn bot() -> Visitor {
    Visitor { is_bot: true, ..visitor("Bot") }
}

#[test]
fn eight_sit_the_rest_watch_and_nobody_shares_a_name() {
    let mut table =
        room((0..=limits::MEMBERS).map(|number| visitor(if number % 2 == 0 { "sam" } else { "SAM" })));
    let members = &table.guest(0).members;
    assert_eq!(
        (members.len(), members.iter().filter(|member| member.is_seated).count()),
        (limits::MEMBERS, 8)
    );
    assert_eq!(
        members[..3].iter().map(|member| &*member.name).collect::<Vec<_>>(),
        ["sam", "SAM (2)", "sam (3)"]
    );
    assert_eq!(table.guest(limits::MEMBERS).parting, Some(Parting::Told(Farewell::Full)));

    table.ask(9, Request::Seat(true));
    assert!(!table.guest(0).members[9].is_seated);
    table.ask(1, Request::Seat(false));
    table.ask(9, Request::Seat(true));
    assert!(table.guest(0).members[9].is_seated);
    table.wait(3_000);
    assert_eq!(table.guest(0).members[9].ping, 40);
}

#[test]
fn a_match_begins_when_all_are_ready_and_a_new_plan_asks_again() {
    let mut table = room([visitor("A"), visitor("B"), bot()]);
    table.ask(1, Request::Ready(true));
    table.ask(0, Request::Plan(Plan { first_to: 200, ..quad_well() }.into()));
    table.ask(0, Request::Ready(true));
    assert!(table.guest(0).series.is_none());
    table.ask(1, Request::Ready(true));
    let series = table.guest(2).series.as_ref().unwrap();
    assert_eq!((series.players.len(), series.first_to), (3, limits::FIRST_TO));
}

#[test]
fn a_rematch_needs_everyone_again_and_has_other_pieces() {
    let mut table = room([visitor("A"), visitor("B")]);
    let mut seeds = Vec::new();
    for round in 1..=2 {
        (0..2).for_each(|number| table.ask(number, Request::Ready(true)));
        table.wait(4_000);
        seeds.push(table.guest(0).round.as_ref().unwrap().start.plan.setup.seed);
        table.ask(1, Request::GiveUp(round));
        table.wait(10_000);
        assert_eq!(table.guest(1).series.as_ref().map(|it| (it.is_over, it.winner)), Some((true, Some(0))));
    }
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn bots_alone_wait_for_the_owner_and_sit_out_the_classic_rules() {
    let mut table = room([Visitor { watches: true, ..visitor("A") }, bot(), bot()]);
    table.ask(0, Request::Plan(Plan::score_match(18).into()));
    table.ask(0, Request::Ready(true));
    table.ask(0, Request::Plan(quad_well().into()));
    assert!(table.guest(0).series.is_none());
    table.ask(0, Request::Ready(true));
    assert!(table.guest(0).series.is_some());
}

#[test]
fn only_the_owner_chooses_and_the_next_person_takes_over() {
    let mut table = room([bot(), visitor("A"), visitor("B"), visitor("C")]);
    let last = table.guest(3).id.unwrap();
    for request in
        [Request::Plan(Plan::score_match(9).into()), Request::Handicap(last, 50), Request::Remove(last)]
    {
        table.ask(2, request);
    }
    assert_eq!((&*table.guest(0).plan.title.clone(), table.guest(0).members[3].handicap), ("Battle", 0));
    table.ask(1, Request::Leave);
    table.ask(2, Request::Remove(last));
    assert_eq!(table.guest(3).parting, Some(Parting::Told(Farewell::Removed)));

    table.ask(2, Request::Plan(Plan { is_locked: true, ..quad_well() }.into()));
    let again = table.enter(visitor("C"), TestPilot::default(), link(20));
    assert_eq!(table.guest(again).parting, Some(Parting::Told(Farewell::Locked)));
}

#[test]
fn chat_reaches_all_up_to_a_rate() {
    let mut table = room([visitor("A"), visitor("B")]);
    (0..20).for_each(|number| table.guest(0).ask(Request::Chat(Line::new(&format!("line {number}")))));
    table.wait(500);
    let chat = &table.guest(1).chat;
    assert_eq!((chat.len(), &*chat[7].1, &*chat[7].2), (8, "A", "line 7"));
}

#[test]
fn a_mode_travels_as_data_unless_it_is_too_large() {
    let mut setup = Setup::sprint(4);
    setup.start.queue = vec![PieceKind::T; 20_000];
    let plan = Plan::race("Mine", "T only", setup.clone(), Ranking::Time);
    assert!(plan.can_travel());
    let mut table = room([visitor("A"), visitor("B")]);
    table.ask(0, Request::Plan(plan.clone().into()));
    assert!(table.guest(1).plan == plan);

    setup.start.queue = vec![PieceKind::T; limits::REQUEST_BYTES];
    assert!(!Plan::race("Mine", "", setup, Ranking::Time).can_travel());
}

#[test]
fn a_round_is_called_soon_after_its_last_person_is_out() {
    let mut table = room([visitor("A"), bot()]);
    table.enter(bot(), TestPilot::quads_at(&[500]), link(20));
    table.ask(0, Request::Ready(true));
    table.play_to(0, 1_000);
    table.ask(0, Request::GiveUp(1));
    assert_eq!(table.verdicts(), [(3, Some(Dismissal::Left)), (2, Some(Dismissal::Called)), (1, None)]);
}

#[test]
fn the_owner_alone_can_end_a_match_and_a_new_handicap_asks_everyone_again() {
    let mut table = room([visitor("A"), visitor("B")]);
    let second = table.guest(1).id.unwrap();
    table.ask(1, Request::Ready(true));
    table.ask(0, Request::Handicap(second, 30));
    assert!(!table.guest(1).members[1].is_ready);
    (0..2).for_each(|number| table.ask(number, Request::Ready(true)));
    table.ask(1, Request::EndMatch);
    assert!(table.host.result().is_none());
    table.ask(0, Request::EndMatch);
    assert_eq!(table.guest(1).series.as_ref().map(|it| (it.is_over, it.winner)), Some((true, None)));
}

#[test]
fn a_room_for_one_match_turns_away_a_bot_that_could_never_play() {
    let mut table = Table::new(HostKind::OneMatch(2), Plan::score_match(18), 1);
    table.enter(bot(), TestPilot::default(), link(20));
    assert_eq!(table.guest(0).parting, Some(Parting::Told(Farewell::NoBots)));
}
