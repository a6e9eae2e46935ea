//! Random games: any rules, any options, any input.

use downstack_core::{
    AttackRule, Board, Button, ClearKind, Command, Game, Goal, Gravity, Handling, InitialAction, Kicks,
    Limits, LockReset, Measure, Micros, ModernRules, PieceKind, Progression, Randomizer, Region, Replay,
    RisingGarbage, RuleSet, Rules, RulesVersion, Setup, SoftDrop, Spawn, SpeedStep, SpinRule, Step,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::take::Take;

#[test]
fn a_thousand_random_games_replay_exactly() {
    let mut past_a_checkpoint = 0;
    for seed in 0..1_000 {
        let take = mash(seed);
        let recorded = take.replay();
        let read = Replay::from_bytes(&recorded.to_bytes()).unwrap();
        assert_eq!(read, recorded, "seed {seed}");
        assert_eq!(read.verify(), Ok(take.game), "seed {seed}");
        past_a_checkpoint += usize::from(take.commands.len() >= 128);
    }
    assert!(past_a_checkpoint > 300, "only {past_a_checkpoint} games were long enough to tell much");
}

/// Consecutive seeds go through the rule sets in turn.
pub fn mash(seed: u64) -> Take {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut take = Take::new(&dice.setup(RuleSet::ALL[seed as usize % RuleSet::ALL.len()]));
    let mut clock = dice.pick(&[Micros::ZERO, Micros::from_secs(-2)]);
    if dice.one_in(20) {
        take.apply(Game::EARLIEST, dice.command());
    }
    for _ in 0..dice.0.random_range(0..1_000) {
        let longest_gap = dice.pick(&[0, 30, 100, 400]);
        clock += dice.millis(longest_gap);
        // A frame may be drawn between a key's stamp and its arrival, which makes the stamp late.
        if dice.one_in(4) {
            take.advance_to(clock + dice.millis(20));
        }
        if dice.one_in(60) {
            take.receive_garbage(clock, dice.0.random_range(0..4));
        }
        take.apply(clock, dice.command());
        if take.game.ending().is_some() && dice.one_in(4) {
            break;
        }
    }
    take.advance_to(clock + dice.millis(30_000));
    take
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn setup(&mut self, rule_set: RuleSet) -> Setup {
        let mut setup = Setup::endless(self.rules(rule_set), self.0.random_range(0..21));
        setup.seed = self.0.random();
        setup.handling = self.handling();
        let (rows, time) = (self.0.random_range(1..20), self.millis(60_000));
        let clears = Measure::Clears(self.pick(&ClearKind::ALL));
        let measure = self.pick(&[Measure::Pieces, Measure::Score, Measure::Attack, Measure::Combo, clears]);
        setup.goal = self.pick(&[
            Goal::Endless,
            Goal::Lines(rows),
            Goal::Time(time),
            Goal::Dig(rows),
            Goal::DigEndless,
            Goal::Reach(measure, rows),
        ]);
        if self.one_in(4) {
            setup.limits = self.limits();
        }
        setup.rules_version = self.pick(&[RulesVersion::V1, RulesVersion::V2]);
        setup.progression = self.pick(&[setup.progression, Progression::Fixed]);
        if self.one_in(2) {
            setup.start.board = Board::from_rows(&["IJL....OST", "ZXX...XXXX"]).unwrap();
            setup.start.queue = (0..rows).map(|_| self.pick(&PieceKind::ALL)).collect();
            (setup.start.score, setup.start.restores) = (self.pick(&[0, 1234]), self.one_in(4));
            setup.start.held = self.one_in(2).then(|| self.pick(&PieceKind::ALL));
            (setup.start.lines, setup.start.height) = (self.0.random_range(0..10), self.0.random_range(0..6));
        }
        setup
    }

    fn rules(&mut self, rule_set: RuleSet) -> Rules {
        let mut rules = rule_set.default_rules();
        match &mut rules {
            Rules::Modern(rules) => {
                rules.kicks = self.pick(&[Kicks::Srs, Kicks::SrsPlus]);
                (rules.half_turns, rules.hold, rules.messiness) = self.0.random();
                rules.previews = self.0.random_range(0..8);
                rules.gravity = self.pick(&[Gravity::ByLevel, Gravity::Off]);
                rules.lock_reset = self.pick(&[LockReset::Move, LockReset::Step, LockReset::Infinite]);
                [rules.lock_delay, rules.entry_delay, rules.clear_delay] =
                    [900, 400, 400].map(|most| self.millis(most));
                rules.attack = self.pick(&[AttackRule::Standard, AttackRule::League]);
                let spins = self.pick(&[SpinRule::TOnly, SpinRule::AllMini, SpinRule::AllFull]);
                rules.spins = self.pick(&[None, Some(spins)]);
                rules.spawn = self.pick(&[Spawn::Guideline, Spawn::High]);
                rules.opening_pieces = self.pick(&[0, 14]);
                self.twist(rules);
            }
            Rules::Nes(rules) => {
                rules.region = self.pick(&[Region::Ntsc, Region::Pal]);
                (rules.same_pieces, rules.score_cap) = self.0.random();
            }
            Rules::GameBoy(rules) => (rules.heart, rules.score_cap) = self.0.random(),
            _ => {}
        }
        rules
    }

    fn twist(&mut self, rules: &mut ModernRules) {
        rules.randomizer = match self.0.random_range(0..6) {
            0 => Randomizer::Bag,
            4 => Randomizer::Nothing,
            1 => Randomizer::DoubleBag,
            2 => Randomizer::Memoryless,
            3 => Randomizer::History,
            _ => Randomizer::Pattern("I,[^T]p4,*!".parse().unwrap()),
        };
        rules.speeds = (0..self.0.random_range(0..4)).map(|_| self.speed_step()).collect();
        rules.rising = self.one_in(3).then(|| {
            let mut rising = RisingGarbage::every(self.millis(5_000));
            (rising.speed_up, rising.shortest) = (self.millis(200), self.millis(1_000));
            rising.messiness = self.0.random();
            rising
        });
        rules.backfire = self.pick(&[0, 50, 200]);
        rules.well_width = self.one_in(4).then(|| self.0.random_range(0..11));
        rules.fade = self.one_in(3).then(|| self.millis(2_000));
        rules.kick_table =
            self.one_in(4).then(|| crate::kick_tables::random_kick_table(self.0.random()).into());
        rules.tops_out = !self.one_in(3);
    }

    fn speed_step(&mut self) -> SpeedStep {
        let mut step = SpeedStep::default();
        step.level = self.0.random_range(0..21);
        [step.row_time, step.lock_delay, step.entry_delay, step.clear_delay] =
            [(); 4].map(|()| self.one_in(2).then(|| self.millis(500)));
        step
    }

    fn limits(&mut self) -> Limits {
        let mut limits = Limits::default();
        [limits.pieces, limits.finesse_faults] =
            [(); 2].map(|()| self.one_in(2).then(|| self.0.random_range(0..50)));
        limits.time = self.one_in(2).then(|| self.millis(60_000));
        (limits.keeps_combo, limits.keeps_back_to_back) = self.0.random();
        limits.forbidden = [(); 2].map(|()| self.pick(&ClearKind::ALL)).into_iter().collect();
        limits
    }

    fn handling(&mut self) -> Handling {
        let mut handling = Handling::default();
        [handling.das, handling.arr, handling.dcd, handling.drop_guard] =
            [300, 50, 50, 250].map(|most| self.millis(most));
        let factor = self.0.random_range(0..50);
        handling.soft_drop = self.pick(&[SoftDrop::Factor(factor), SoftDrop::Instant]);
        (handling.cancel_das, handling.half_turn_bound) = self.0.random();
        [handling.irs, handling.ihs] =
            [(); 2].map(|()| self.pick(&[InitialAction::Off, InitialAction::Tap, InitialAction::Hold]));
        handling
    }

    fn command(&mut self) -> Command {
        use Step::*;
        let step = self.pick(&[
            Left,
            Right,
            FarLeft,
            FarRight,
            Clockwise,
            Anticlockwise,
            HalfTurn,
            Down,
            FarDown,
            HardDrop,
            Hold,
        ]);
        let button = self.pick(&Button::ALL);
        self.pick(&[Command::Press(button), Command::Release(button), Command::Step(step)])
    }

    /// Any number of microseconds up to `most` milliseconds.
    fn millis(&mut self, most: i64) -> Micros {
        Micros::from_micros(self.0.random_range(0..=most * 1_000))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.0.random_ratio(1, times)
    }
}
