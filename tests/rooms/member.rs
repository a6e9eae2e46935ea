//! A player on the game's own connection.

use std::thread::sleep;
use std::time::{Duration, Instant};

use downstack_bot::{Effort, Search, Situation};
use downstack_core::{Command, Game, Micros, Step};
use downstack_net::{
    Address, Autoplay, Client, Clock, Connection, Guest, Parting, Pilot, Plan, Request, Visitor,
};

pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Member {
    pub autoplay: Autoplay<Stacker>,
    connection: Connection,
    clock: Clock,
}

/// Places ten pieces a second well, until it gives in.
#[derive(Default)]
pub struct Stacker {
    gives_in: bool,
    search: Search,
    /// The last comes first.
    steps: Vec<Step>,
    next_piece: Micros,
}

impl Pilot for Stacker {
    fn next_command(&mut self, game: &Game) -> Option<Command> {
        if self.steps.is_empty() && game.now() >= self.next_piece {
            self.next_piece = game.now() + Micros::from_millis(if self.gives_in { 10 } else { 100 });
            let best = *self.search.rank(&Situation::of(game)?, Effort { depth: 2, width: 2 }).first()?;
            self.steps = if self.gives_in { vec![Step::HardDrop] } else { best.steps(game)? };
            self.steps.reverse();
        }
        self.steps.pop().map(Command::Step)
    }

    fn next_due(&self) -> Option<Micros> {
        Some(self.next_piece)
    }
}

impl Member {
    /// Returns once it is in, or has been turned away.
    pub fn try_to_join(address: &Address) -> Result<Self, Parting> {
        let connection = Connection::open(address.clone(), Visitor::default(), Micros::ZERO, || {}).unwrap();
        let mut member =
            Self { autoplay: Autoplay::new(Stacker::default()), connection, clock: Clock::at(Micros::ZERO) };
        until("an answer", std::slice::from_mut(&mut member), |it| {
            it.guest().member().is_some() || it.guest().parting.is_some()
        });
        member.guest().parting.clone().map_or(Ok(member), Err)
    }

    pub fn join(address: &Address) -> Self {
        Self::try_to_join(address).unwrap()
    }

    pub fn guest(&self) -> &Guest {
        &self.autoplay.guest
    }

    /// How many pieces it has placed.
    pub fn pieces(&self) -> u32 {
        self.autoplay.game().map_or(0, Game::pieces)
    }

    fn catch_up(&mut self) {
        while let Some(arrival) = self.connection.take_arrival() {
            self.autoplay.hear(arrival, self.clock.now());
        }
        self.autoplay.advance_to(self.clock.now());
        while let Some(request) = self.autoplay.take_request() {
            self.connection.send(request);
        }
    }
}

/// What a friend has who was sent the link of `room`.
pub fn link_to(room: &Address) -> Address {
    room.to_string().parse().unwrap()
}

/// Lets the members play until `is_so` of each.
pub fn until(what: &str, members: &mut [Member], mut is_so: impl FnMut(&Member) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !members.iter().all(&mut is_so) {
        let partings: Vec<_> = members.iter().map(|it| &it.guest().parting).collect();
        assert!(Instant::now() < deadline, "waited in vain for {what}; partings: {partings:?}");
        sleep(Duration::from_millis(5));
        members.iter_mut().for_each(Member::catch_up);
    }
}

/// Opens a room by `room`, joins it by `link`, and plays the first pieces of a match of one round.
pub fn begin_match(room: &Address, link: &Address) -> [Member; 2] {
    let mut pair = [Member::join(room), Member::join(link)];
    pair[0].connection.send(Request::Plan(Plan { first_to: 1, ..Plan::default() }.into()));
    until("the plan", &mut pair, |it| it.guest().plan.first_to == 1);
    pair.iter().for_each(|member| member.connection.send(Request::Ready(true)));
    until("the first pieces", &mut pair, |it| it.pieces() >= 3);
    pair
}

/// The second plays on a little and tops out. Both must then have the same result and replay, with every piece in it.
pub fn finish_match(pair: &mut [Member; 2]) {
    let so_far = pair[1].pieces();
    until("more pieces", pair, |it| it.pieces() >= so_far + 3);
    pair[1].autoplay.pilot.gives_in = true;
    until("the result", pair, |it| it.autoplay.result().is_some());

    let [first, second] = pair.each_ref().map(|it| it.autoplay.result().unwrap());
    assert_eq!(first, second);
    assert_eq!((first.winner, first.totals(1).pieces), (Some(0), pair[1].pieces()));
    assert!(first.rounds.iter().flatten().all(|(_, standing)| standing.dismissal.is_none()), "{first:?}");
    let replay = |it: &Member| it.guest().round.as_ref().unwrap().replay().unwrap().unwrap().to_bytes();
    assert_eq!(replay(&pair[0]), replay(&pair[1]));
}
