//! Every message of a real match, damaged at random on its way to either end.

use std::collections::VecDeque;

use downstack_core::Micros;
use downstack_net::{
    Autoplay, Client, Host, HostKind, Line, Link, Output, Parting, Pilot, Plan, Request, Round,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::pilots::TestPilot;
use crate::table::{millis, quad_well, visitor};

/// Unlike the pilot inside it, it does not insist that a round has a replay.
struct Lenient(TestPilot);

impl Pilot for Lenient {
    fn next_command(&mut self, game: &downstack_core::Game) -> Option<downstack_core::Command> {
        self.0.next_command(game)
    }

    fn next_due(&self) -> Option<Micros> {
        self.0.next_due()
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }

    fn end_round(&mut self, round: &Round) {
        if let Some(Ok(replay)) = round.replay() {
            _ = (replay.verify(), replay.standings(), replay.to_bytes());
        }
    }
}

fn damage(frame: &[u8], random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let (mut frame, at) = (frame.to_vec(), random.random_range(0..frame.len()));
    match random.random_range(0..6) {
        0 => frame.truncate(at),
        1 => frame.insert(at, random.random()),
        2 => _ = frame.splice(at..=at, [0xff; 9].into_iter().chain([1])),
        3 => frame[at] = random.random(),
        _ => frame[at] ^= 1 << random.random_range(0..8),
    }
    frame
}

/// Damages the first client's messages, up or down. Returns why each client's visit ended.
fn play(seed: u64, is_up: bool) -> Vec<Option<Parting>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let plan = if seed.is_multiple_of(4) { Plan::score_match(29) } else { quad_well() };
    let mut host = Host::new(HostKind::Own, plan.clone(), seed);
    let end = |number: u64| {
        let mut player = Autoplay::new(Lenient(TestPilot::mashing(seed + number)));
        let requests =
            [Request::Plan(plan.clone().into()), Request::Chat(Line::new("hello")), Request::Ready(true)];
        requests.into_iter().for_each(|request| player.guest.ask(request));
        (player, Link::new(visitor("P"), number.into(), false, Micros::ZERO), false)
    };
    let mut ends = [0, 1, 2].map(end);
    // Half of the seeds hit the few messages of the lobby and the round's opening.
    let mut until_damage = random.random_range(0..if seed.is_multiple_of(2) { 10 } else { 150 });
    let mut pass = |frame: &[u8], is_exposed: bool| {
        until_damage -= i32::from(is_exposed);
        if is_exposed && until_damage % 20 == -1 { damage(frame, &mut random) } else { frame.to_vec() }
    };
    ends.iter_mut().for_each(|(_, link, _)| link.connect(Micros::ZERO));
    for now in (0..200).map(|tick| millis(100 * tick)) {
        for (socket, (player, link, is_greeted)) in (0..).zip(&mut ends) {
            link.advance_to(player, now);
            while let Some(frame) = link.take_frame().map(|frame| pass(&frame, is_up && socket == 0)) {
                if std::mem::replace(is_greeted, true) {
                    host.receive(socket, &frame, now)
                } else {
                    host.greet(socket, &frame, now)
                }
            }
        }
        host.advance_to(now);
        let outputs: VecDeque<_> = std::iter::from_fn(|| host.take_output()).collect();
        for output in outputs {
            if let Output::Send(socket, frame) = output {
                let (player, link, _) = &mut ends[socket as usize];
                link.receive(&pass(&frame, !is_up && socket == 0), player as &mut dyn Client, now);
            }
        }
    }
    ends.into_iter().map(|(player, ..)| player.guest.parting).collect()
}

#[test]
fn damage_ends_at_most_the_visit_that_it_is_on() {
    let mut refused = 0;
    for (seed, is_up) in (0..250).flat_map(|seed| [(seed, true), (seed, false)]) {
        let partings = play(seed, is_up);
        assert_eq!(partings[1..], [None, None], "seed {seed}, up: {is_up}");
        refused += usize::from(partings[0].is_some());
    }
    assert!(refused > 250, "{refused}");
}

#[test]
fn another_version_is_named_at_both_ends() {
    let mut host = Host::new(HostKind::Own, Plan::default(), 0);
    // The magic number, protocol 99, its release, and whatever follows in that one.
    let newer = b"DSRM\x63\x059.0.0unknown";
    host.greet(0, newer, Micros::ZERO);
    let Some(Output::Send(0, answer)) = host.take_output() else { panic!("no answer") };
    assert!(answer.starts_with(concat!("DSRM\x01\x05", env!("CARGO_PKG_VERSION")).as_bytes()));
    assert_eq!((host.take_output(), host.members()), (Some(Output::Close(0)), 0));

    let mut player = Autoplay::new(TestPilot::default());
    let mut link = Link::new(visitor("P"), 0, false, Micros::ZERO);
    link.connect(Micros::ZERO);
    link.receive(newer, &mut player, Micros::ZERO);
    let words = player.guest.parting.unwrap().to_string();
    assert!(
        words.starts_with("The room runs Downstack 9.0.0, and you have")
            && words.ends_with("update your game.")
    );
}
