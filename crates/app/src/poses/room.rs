//! A fixed room, whose other members are bots over made-up links.

use std::time::Duration;

use downstack_bot::{Builtin, Level, Mind, Situation};
use downstack_core::{Command, Game, Micros, SoftDrop, Step};
use downstack_kit::host::UnknownScene;
use downstack_kit::{Destination, KeyState};
use downstack_net::{
    Autoplay, Conditions, Connection, Host, HostKind, Line, Name, Pilot, Plan, Request, Simulation, Visitor,
};
use downstack_plugins::online::{Venue, Visit};
use downstack_profile::Key;
use downstack_scene::Stage;

use super::{ENTRANCE, button_for, work_button};

const SEED: u64 = 4;
const FRAME: Duration = Duration::from_millis(50);
/// Each one's level, and the game time in seconds from which it only drops its pieces.
const OTHERS: [(u8, i64); 6] = [(6, 60), (5, 50), (4, 6), (7, 55), (3, 12), (6, 45)];
/// The picture of a round is taken at the first attack on the player after this much of it.
const WELL_UNDER_WAY: Micros = Micros::from_secs(24);

/// A room in made-up time, for the player of a stage to enter.
pub struct SampleRoom {
    /// Its host and its members.
    pub simulation: Simulation,
    /// Since launch.
    pub now: Duration,
}

/// A bot that thinks to the end, so that only game time plays a part.
pub struct StandIn {
    level: Level,
    gives_up_at: Micros,
    mind: Builtin,
    due: Micros,
    /// The next one last.
    steps: Vec<Step>,
}

impl SampleRoom {
    /// An empty room at time zero.
    pub fn new(kind: HostKind, plan: Plan) -> Self {
        Self { simulation: Simulation::new(Host::new(kind, plan, SEED), SEED), now: Duration::ZERO }
    }

    /// Opens the room on `stage`, with the player in it as `visitor`.
    pub fn enter(&mut self, stage: &mut Stage, visitor: Visitor) -> Result<(), UnknownScene> {
        let (connection, relay) = Connection::pair(|| {});
        self.simulation.add(visitor, relay, link(12));
        stage.open(self.now, Destination::of(Visit::from(Venue::Through(connection))))?;
        self.wait(stage, 4 * FRAME);
        Ok(())
    }

    /// Has a bot of `level` come in as a person who is ready, and returns its number in the simulation.
    pub fn add(&mut self, name: &str, level: u8, gives_up_at: Micros) -> usize {
        let mut player = Autoplay::new(StandIn::new(Level::new(level).unwrap_or(Level::TOP), gives_up_at));
        player.guest.ask(Request::Ready(true));
        self.simulation.add(
            Visitor { name: Name::new(name), ..Visitor::default() },
            player,
            link(5 + 4 * i64::from(level)),
        )
    }

    /// One of those that were added.
    pub fn member(&mut self, number: usize) -> &mut Autoplay<StandIn> {
        self.simulation.client(number)
    }

    /// Runs the room and the scenes, without drawing.
    pub fn wait(&mut self, stage: &mut Stage, time: Duration) {
        let until = self.now + time;
        while self.now < until {
            self.now = (self.now + FRAME).min(until);
            self.simulation.advance_to(Micros::from_duration(self.now));
            stage.update(self.now);
        }
    }

    /// Presses and releases `key`.
    pub fn tap(&mut self, stage: &mut Stage, key: Key) {
        stage.key(self.now, key, KeyState::Pressed);
        stage.key(self.now, key, KeyState::Released);
    }

    /// Places the player's piece as `mind` would. `spy` is any other member, through whom the player's game is read.
    fn place_piece(&mut self, stage: &mut Stage, mind: &mut Builtin, spy: usize) -> Option<Game> {
        let mirror = &self.member(spy).guest.round.as_ref()?.mirror;
        let (mut game, (inputs, clock)) = (Game::new(&mirror.entrants()[0].setup), mirror.track(0));
        inputs.iter().for_each(|timed| timed.input.apply(&mut game, timed.at, &mut Vec::new()));
        game.advance_to(clock, &mut Vec::new());
        let steps = mind.choose(&Situation::of(&game)?, Duration::MAX).ok()??.steps(&game)?;
        for step in steps {
            let taps = if matches!(step, Step::FarLeft | Step::FarRight) { 9 } else { 1 };
            for state in [KeyState::Pressed, KeyState::Released].repeat(taps) {
                work_button(stage, self.now, button_for(step), state);
            }
        }
        Some(game)
    }
}

fn link(delay: i64) -> Conditions {
    Conditions { delay: Micros::from_millis(delay), ..Conditions::default() }
}

/// Shows the lobby of a room of seven, the middle of its first round or its results, and returns the time. The first
/// and the last are not scenes of their own, but have names here.
pub(super) fn pose(stage: &mut Stage, name: &str) -> Result<Duration, UnknownScene> {
    let mut visitor = Visitor { name: Name::new("Player 1"), ..Visitor::default() };
    visitor.handling.soft_drop = SoftDrop::Instant;
    let mut room = SampleRoom::new(HostKind::Own, Plan::default());
    room.enter(stage, visitor)?;
    for (number, (level, seconds)) in (2..).zip(OTHERS) {
        room.add(&format!("Player {number}"), level, Micros::from_secs(seconds));
        room.wait(stage, 4 * FRAME);
    }
    if name == "room-lobby" {
        for (number, line) in [(2, "Good luck, everyone."), (4, "One more, and then a sprint race?")] {
            room.member(number).guest.ask(Request::Chat(Line::new(line)));
            room.wait(stage, 2 * ENTRANCE);
        }
        return Ok(room.now);
    }
    room.tap(stage, Key::Enter);
    let mut mind = Builtin::new(Level::new(7).unwrap_or(Level::TOP), SEED);
    while room.simulation.host.result().is_none() {
        room.wait(stage, 9 * FRAME);
        let game = room.place_piece(stage, &mut mind, 1);
        let time = game.map_or(Micros::ZERO, |game| game.now());
        room.wait(stage, 4 * FRAME);
        let round = room.member(1).guest.round.as_ref();
        let attacks = round.into_iter().flat_map(|round| &round.attacks);
        let has_attacked = attacks.filter(|attack| attack.at > time).any(|attack| attack.from == 0);
        if name == "room" && time > WELL_UNDER_WAY && has_attacked {
            return Ok(room.now);
        }
    }
    room.wait(stage, 4 * ENTRANCE);
    Ok(room.now)
}

impl StandIn {
    fn new(level: Level, gives_up_at: Micros) -> Self {
        let mind = Builtin::new(level, SEED + gives_up_at.as_micros() as u64);
        Self { level, gives_up_at, mind, due: level.piece_time(), steps: Vec::new() }
    }

    fn choose(&mut self, game: &Game) -> Option<Vec<Step>> {
        if game.now() > self.gives_up_at {
            return Some(vec![Step::HardDrop]);
        }
        self.mind.choose(&Situation::of(game)?, Duration::MAX).ok()??.steps(game)
    }
}

impl Pilot for StandIn {
    fn next_command(&mut self, game: &Game) -> Option<Command> {
        if self.due <= game.now() {
            self.due += self.level.piece_time();
            self.steps = self.choose(game).unwrap_or_default();
            self.steps.reverse();
        }
        self.steps.pop().map(Command::Step)
    }

    fn next_due(&self) -> Option<Micros> {
        Some(self.due)
    }

    fn new_game(&mut self) {
        *self = Self::new(self.level, self.gives_up_at);
    }
}
