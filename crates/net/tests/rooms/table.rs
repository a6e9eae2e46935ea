//! Setting a room up, and reading what came of it.

use std::ops::{Deref, DerefMut};

use downstack_core::{AttackRule, Board, Dismissal, Gravity, Micros, PieceKind, Rules, Standing};
use downstack_net::{Autoplay, Conditions, Guest, Host, HostKind, Name, Plan, Request, Simulation, Visitor};

use crate::pilots::TestPilot;

pub type Player = Autoplay<TestPilot>;

pub struct Table(Simulation);

pub fn millis(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

pub fn link(delay: i64) -> Conditions {
    Conditions { delay: millis(delay), ..Conditions::default() }
}

pub fn visitor(name: &str) -> Visitor {
    Visitor { name: Name::new(name), ..Visitor::default() }
}

/// One round in which nothing falls, and the first three pieces can each clear four rows.
pub fn quad_well() -> Plan {
    let mut plan = Plan { first_to: 1, ..Plan::battle(AttackRule::Standard) };
    plan.setup.start.board = Board::from_rows(&["XXXXXXXXX."; 13]).unwrap();
    plan.setup.start.queue = vec![PieceKind::I; 3];
    if let Rules::Modern(rules) = &mut plan.setup.rules {
        rules.gravity = Gravity::Off;
    }
    plan
}

impl Table {
    pub fn new(kind: HostKind, plan: Plan, seed: u64) -> Self {
        Self(Simulation::new(Host::new(kind, plan, seed), seed))
    }

    /// One match of `plan`, in which each player has the seat of their number.
    pub fn playing(plan: Plan, players: impl IntoIterator<Item = (TestPilot, Conditions)>) -> Self {
        let players: Vec<_> = players.into_iter().collect();
        let mut table = Self::new(HostKind::OneMatch(players.len()), plan, 1);
        for (number, (pilot, conditions)) in players.into_iter().enumerate() {
            table.enter(visitor(&format!("P{number}")), pilot, conditions);
        }
        table
    }

    /// Returns once the host has answered.
    pub fn enter(&mut self, visitor: Visitor, pilot: TestPilot, conditions: Conditions) -> usize {
        let number = self.add(visitor, Autoplay::new(pilot), conditions);
        self.wait_until(|table| {
            !table.guest(number).members.is_empty() || table.guest(number).parting.is_some()
        });
        number
    }

    pub fn player(&mut self, number: usize) -> &mut Player {
        self.client(number)
    }

    pub fn guest(&mut self, number: usize) -> &mut Guest {
        &mut self.player(number).guest
    }

    /// Sends it, and waits for the host's answer.
    pub fn ask(&mut self, number: usize, request: Request) {
        self.guest(number).ask(request);
        self.wait(500);
    }

    pub fn wait(&mut self, time: i64) {
        let until = self.now() + millis(time);
        self.advance_to(until);
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = self.now() + Micros::from_secs(3_700);
        while !is_done(self) {
            assert!(self.now() < deadline, "it never happened");
            self.wait(50);
        }
    }

    /// Plays until the game time of the round that `number` knows is `time`, and returns the host's time at its zero.
    pub fn play_to(&mut self, number: usize, time: i64) -> Micros {
        self.wait_until(|table| table.guest(number).round.is_some());
        let begins_at = self.guest(number).round.as_ref().unwrap().start.begins_at;
        self.advance_to(begins_at + millis(time));
        begins_at
    }

    /// Plays until the host has a result and all have had time to hear of it, and returns the first round's standings.
    pub fn finish(&mut self) -> Vec<Standing> {
        self.wait_until(|table| table.host.result().is_some());
        self.wait(2_000);
        let mut round = self.host.result().unwrap().rounds[0].clone();
        round.sort_by_key(|(player, _)| *player);
        round.into_iter().map(|(_, standing)| standing).collect()
    }

    /// The same, as each seat's place and any dismissal.
    pub fn verdicts(&mut self) -> Vec<(u8, Option<Dismissal>)> {
        self.finish().iter().map(|standing| (standing.place, standing.dismissal)).collect()
    }

    /// The garbage that waits for a player.
    pub fn queued(&mut self, number: usize) -> u64 {
        self.player(number).game().unwrap().queued_garbage()
    }
}

impl Deref for Table {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.0
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.0
    }
}
