//! A player that stacks well enough to last, under any rules, with a person's uneven timing.

use std::ops::Range;

use downstack_core::{Board, Button, Command, Game, Micros, Position, Setup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::take::Take;

pub struct Stacker {
    /// Microseconds for which a key is down.
    pub press: Range<i64>,
    /// Microseconds before each press.
    pub pause: Range<i64>,
    /// Spare taps bring the average up to this.
    pub presses_per_piece: usize,
}

type Commands = Vec<(Micros, Command)>;

impl Stacker {
    /// Some ten presses a second.
    pub const FAST: Self = Self { press: 35_000..65_000, pause: 35_000..65_000, presses_per_piece: 0 };

    /// Plays until the game is over or `until` has passed.
    pub fn play(&self, setup: &Setup, until: Micros) -> Take {
        let mut take = Take::new(setup);
        take.advance_to(Micros::ZERO);
        while take.game.ending().is_none() && take.game.now() < until {
            let wanted_presses = self.presses_per_piece * (take.game.pieces() as usize + 1);
            let least_presses = wanted_presses.saturating_sub(take.commands.len() / 2);
            let (commands, outcome) = placements()
                .map(|taps| self.rehearse(&take.game, taps, least_presses))
                .min_by_key(|(_, outcome)| badness(outcome))
                .unwrap();
            commands.into_iter().for_each(|(at, command)| take.apply(at, command));
            take.advance_to(outcome.now());
        }
        take
    }

    /// The commands that place a piece, and the game when the next has appeared.
    fn rehearse(&self, before: &Game, mut taps: Vec<Button>, least_presses: usize) -> (Commands, Game) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(before.pieces().into());
        let (mut game, mut commands) = (before.clone(), Vec::new());
        let mut give = |game: &mut Game, wait: &Range<i64>, command| {
            let at = game.now() + Micros::from_micros(random.random_range(wait.clone()));
            game.apply(at, command, &mut Vec::new());
            commands.push((at, command));
        };

        taps.resize(taps.len().max(least_presses.saturating_sub(1)), Button::SoftDrop);
        let has_hard_drop = game.rules().has_button(Button::HardDrop);
        taps.extend(has_hard_drop.then_some(Button::HardDrop));
        for button in taps {
            give(&mut game, &self.pause, Command::Press(button));
            give(&mut game, &self.press, Command::Release(button));
        }
        if !has_hard_drop {
            give(&mut game, &self.pause, Command::Press(Button::SoftDrop));
            wait_until(&mut game, |game| game.pieces() > before.pieces());
            give(&mut game, &self.press, Command::Release(Button::SoftDrop));
        }
        wait_until(&mut game, |game| game.active().is_some());
        (commands, game)
    }
}

pub fn placements() -> impl Iterator<Item = Vec<Button>> {
    use Button::{Anticlockwise, Clockwise, Left, Right};
    let turns: [&[Button]; 4] = [&[], &[Clockwise], &[Anticlockwise], &[Clockwise, Clockwise]];
    turns.into_iter().flat_map(|turns| {
        (0..=5).flat_map(move |columns| [Left, Right].map(|way| [turns, &vec![way; columns]].concat()))
    })
}

fn wait_until(game: &mut Game, done: impl Fn(&Game) -> bool) {
    while let Some(change) = game.next_change().filter(|_| !done(game)) {
        game.advance_to(change, &mut Vec::new());
    }
}

pub fn badness(game: &Game) -> i32 {
    let mut heights = [0; Board::WIDTH as usize];
    let mut cells = 0;
    for (Position { x, y }, _) in game.board().cells() {
        heights[x as usize] = i32::from(y) + 1;
        cells += 1;
    }
    let bulk: i32 = heights.iter().sum();
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    bulk + 8 * (bulk - cells) + bumps
}
