//! Clients that break the rules. Each loses its own round, and nothing more happens.

use downstack_core::{Command, Dismissal, GameInput, Micros, Ruling, Step, TimedInput};
use downstack_net::{Arrival, Autoplay, Client, HostKind, Line, News, Request};

use crate::pilots::TestPilot;
use crate::table::{Player, Table, link, millis, quad_well, visitor};

/// An honest player behind a layer that changes things.
struct Cheat {
    player: Player,
    /// Its clock's speed in percent, from five seconds on.
    speed: i64,
    hides_garbage: bool,
    tamper: fn(Request) -> Vec<Request>,
    extra: Vec<Request>,
}

impl Default for Cheat {
    fn default() -> Self {
        let player = Autoplay::new(TestPilot::default());
        Self { player, speed: 100, hides_garbage: false, tamper: |request| vec![request], extra: Vec::new() }
    }
}

impl Client for Cheat {
    fn hear(&mut self, mut arrival: Arrival, now: Micros) {
        if let Arrival::News(News::Rulings(rulings)) = &mut arrival {
            rulings.retain(|ruling| !(self.hides_garbage && matches!(ruling, Ruling::Attack { .. })));
        }
        self.player.hear(arrival, now);
    }

    fn advance_to(&mut self, now: Micros) -> Option<Micros> {
        let bent = (now - millis(5_000)).max(Micros::ZERO).as_micros() * (self.speed - 100) / 100;
        self.player.advance_to(now + Micros::from_micros(bent));
        Some(now + millis(50))
    }

    fn take_request(&mut self) -> Option<Request> {
        while self.extra.is_empty() {
            self.extra = (self.tamper)(self.player.take_request()?);
        }
        self.extra.pop()
    }
}

#[track_caller]
fn check(cheat: Cheat, why: Dismissal) {
    let mut table = Table::new(HostKind::OneMatch(3), quad_well(), 1);
    table.enter(visitor("Honest"), TestPilot::quads_at(&[1_000]), link(20));
    table.add(visitor("Cheat"), cheat, link(20));
    table.wait(300);
    table.enter(visitor("Patient"), TestPilot::quitting_at(60_000), link(20));
    assert_eq!(table.verdicts(), [(1, None), (3, Some(why)), (2, None)]);
    assert!(table.player(0).pilot.rounds.clone() == table.player(2).pilot.rounds);
}

/// A cheat whose reports from one second on go through `change`.
macro_rules! reporting {
    (|$report:ident| $change:expr) => {
        Cheat {
            tamper: |mut request| {
                if let Request::Report(_, $report) = &mut request
                    && $report.clock > millis(2_000)
                {
                    $change;
                }
                vec![request]
            },
            ..Cheat::default()
        }
    };
}

const DROP: GameInput = GameInput::Command(Command::Step(Step::HardDrop));
const LEFT: GameInput = GameInput::Command(Command::Step(Step::Left));

#[test]
fn a_game_that_is_not_what_its_inputs_make() {
    check(reporting!(|report| report.checksum ^= 1), Dismissal::Mismatch);
    check(
        reporting!(|report| report.inputs.push(TimedInput { at: report.clock, input: DROP })),
        Dismissal::Mismatch,
    );
}

#[test]
fn inputs_in_the_past_or_the_future() {
    check(
        reporting!(|report| report.inputs.push(TimedInput { at: millis(5), input: LEFT })),
        Dismissal::Mismatch,
    );
    let future = reporting!(|report| report.inputs.push(TimedInput { at: millis(1 << 40), input: LEFT }));
    check(future, Dismissal::Mismatch);
    check(reporting!(|report| report.clock = Micros::from_micros(i64::MAX)), Dismissal::RanAhead);
}

#[test]
fn garbage_that_is_ignored_shrunk_or_made_up() {
    check(Cheat { hides_garbage: true, ..Cheat::default() }, Dismissal::IgnoredGarbage);
    let shrunk = reporting!(|report| report
        .inputs
        .push(TimedInput { at: report.clock, input: GameInput::Garbage(0) }));
    check(Cheat { hides_garbage: true, ..shrunk }, Dismissal::Mismatch);
    let made_up = reporting!(|report| report
        .inputs
        .push(TimedInput { at: report.clock, input: GameInput::Garbage(0) }));
    check(made_up, Dismissal::Mismatch);
}

#[test]
fn a_clock_that_is_slow_stopped_or_fast() {
    check(Cheat { speed: 70, ..Cheat::default() }, Dismissal::FellBehind);
    check(Cheat { speed: 0, ..Cheat::default() }, Dismissal::FellBehind);
    check(Cheat { speed: 110, ..Cheat::default() }, Dismissal::RanAhead);
}

#[test]
fn a_flood_of_inputs_or_of_messages() {
    let many =
        reporting!(|report| report.inputs =
            [TimedInput { at: report.clock, input: LEFT }; 2_000].into_iter().collect());
    check(many, Dismissal::Flooded);
    let tamper = |request| match &request {
        Request::Report(_, report) if report.clock > millis(2_000) => {
            vec![Request::Chat(Line::new("hi")); 1_000]
        }
        _ => vec![request],
    };
    check(Cheat { tamper, ..Cheat::default() }, Dismissal::Flooded);
}
