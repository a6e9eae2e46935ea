//! Players for tests.

use std::collections::VecDeque;

use downstack_bot::{Effort, Search, Situation};
use downstack_core::{Button, Command, Game, Micros, Standing, Step};
use downstack_net::{Pilot, Round};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Plays the same in every round, and keeps what each came to.
#[derive(Default)]
pub struct TestPilot {
    script: Vec<(Micros, Command)>,
    masher: Option<Masher>,
    due: VecDeque<(Micros, Command)>,
    pub rounds: Vec<(Vec<Standing>, Vec<u8>)>,
}

/// Places some pieces well, and presses anything in between.
struct Masher {
    random: Xoshiro256PlusPlus,
    search: Search,
    /// After this many pieces it only mashes.
    skill: u32,
    next_at: Micros,
}

impl TestPilot {
    pub fn scripted(script: impl IntoIterator<Item = (i64, Step)>) -> Self {
        let timed = |(millis, step)| (Micros::from_millis(millis), Command::Step(step));
        Self { script: script.into_iter().map(timed).collect(), ..Self::default() }
    }

    /// In a [`quad_well`](crate::table::quad_well), it clears four rows at each of these times.
    pub fn quads_at(millis: &[i64]) -> Self {
        Self::scripted(
            millis
                .iter()
                .flat_map(|&at| [Step::Clockwise, Step::FarRight, Step::HardDrop].map(|step| (at, step))),
        )
    }

    /// It tops out soon after `millis`.
    pub fn quitting_at(millis: i64) -> Self {
        Self::scripted((0..40).map(|piece| (millis + piece, Step::HardDrop)))
    }

    pub fn mashing(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let skill = random.random_range(0..80);
        Self {
            masher: Some(Masher { random, search: Search::new(), skill, next_at: Micros::ZERO }),
            ..Self::default()
        }
    }
}

impl Masher {
    fn plan(&mut self, game: &Game) -> Vec<Command> {
        self.next_at = game.now() + Micros::from_micros(self.random.random_range(60_000..400_000));
        let situation = Situation::of(game).filter(|_| game.pieces() < self.skill);
        let choice =
            situation.and_then(|it| self.search.rank(&it, Effort { depth: 1, width: 1 }).first().copied());
        if let Some(steps) = choice.and_then(|choice| choice.steps(game)) {
            return steps.into_iter().map(Command::Step).collect();
        }
        let button = Button::ALL[self.random.random_range(0..Button::ALL.len())];
        let change = if game.is_down(button) { Command::Release(button) } else { Command::Press(button) };
        [change]
            .into_iter()
            .chain(self.random.random_bool(0.5).then_some(Command::Step(Step::HardDrop)))
            .collect()
    }
}

impl Pilot for TestPilot {
    fn next_command(&mut self, game: &Game) -> Option<Command> {
        if let Some(masher) =
            self.masher.as_mut().filter(|it| self.due.is_empty() && it.next_at <= game.now())
        {
            self.due.extend(masher.plan(game).into_iter().map(|command| (game.now(), command)));
        }
        self.due.pop_front_if(|(at, _)| *at <= game.now()).map(|(_, command)| command)
    }

    fn next_due(&self) -> Option<Micros> {
        self.due.front().map(|(at, _)| *at).or(self.masher.as_ref().map(|masher| masher.next_at))
    }

    fn new_game(&mut self) {
        self.due = self.script.iter().copied().collect();
        // Keys in the countdown count too.
        self.masher.iter_mut().for_each(|masher| masher.next_at = Micros::from_millis(-500));
    }

    fn end_round(&mut self, round: &Round) {
        let replay = round.replay().unwrap().unwrap();
        self.rounds.push((round.mirror.standings().unwrap().to_vec(), replay.to_bytes()));
    }
}
