//! What holds under any input, with any options, in range or not.

use downstack_core::{
    AttackRule, Board, Button, ClearKind, Command, Ending, Event, EventKind, Game, Goal, Gravity, Handling,
    InitialAction, Kicks, Limits, LockReset, Measure, Micros, ModernRules, PieceKind, Position, Progression,
    Randomizer, Region, RisingGarbage, RuleSet, Rules, Setup, SoftDrop, SpeedStep, SpinRule, Step,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::play::{ms, us};

const INITIAL_ACTIONS: &[InitialAction] = &[InitialAction::Off, InitialAction::Tap, InitialAction::Hold];
const SHIFTS_AND_TURNS: &[Step] =
    &[Step::Left, Step::Right, Step::Clockwise, Step::Anticlockwise, Step::HalfTurn];

#[derive(Clone, Copy, Debug)]
enum Input {
    Command(Command),
    Garbage(u32),
}

impl Input {
    fn give(self, game: &mut Game, at: Micros, events: &mut Vec<Event>) {
        match self {
            Self::Command(command) => game.apply(at, command, events),
            Self::Garbage(rows) => game.receive_garbage(at, rows, events),
        }
    }
}

/// Mostly round values, so that timers and inputs often coincide; sometimes absurd ones.
fn length(typical_ms: i64) -> impl Strategy<Value = Micros> {
    prop_oneof![
        6 => Just(Micros::ZERO),
        6 => (0..=typical_ms / 10).prop_map(|tens| ms(tens * 10)),
        3 => (0..typical_ms * 1000).prop_map(us),
        1 => select(&[i64::MIN, -1, i64::MAX]).prop_map(us),
    ]
}

prop_compose! {
    fn handling()(
        times in (length(200), length(50), length(100), length(100)),
        soft_drop in prop_oneof![any::<u8>().prop_map(SoftDrop::Factor), Just(SoftDrop::Instant)],
        cancel_das: bool,
        initial in prop::array::uniform2(select(INITIAL_ACTIONS)),
    ) -> Handling {
        let mut handling = Handling::default();
        (handling.das, handling.arr, handling.dcd, handling.drop_guard) = times;
        [handling.irs, handling.ihs] = initial;
        (handling.soft_drop, handling.cancel_das) = (soft_drop, cancel_das);
        handling
    }
}

fn sometimes<T: Clone + std::fmt::Debug>(
    value: impl Strategy<Value = T>,
) -> impl Strategy<Value = Option<T>> {
    prop::option::weighted(0.2, value)
}

prop_compose! {
    fn speed_step()(level in 0..22_u32, times in prop::array::uniform4(length(300)), set: [bool; 4]) -> SpeedStep {
        let mut step = SpeedStep::default();
        step.level = level;
        [step.row_time, step.lock_delay, step.entry_delay, step.clear_delay] =
            std::array::from_fn(|index| set[index].then_some(times[index]));
        step
    }
}

prop_compose! {
    fn rising()(times in (length(3000), length(200), length(1000)), messiness: u8) -> RisingGarbage {
        let mut rising = RisingGarbage::every(times.0);
        (rising.speed_up, rising.shortest, rising.messiness) = (times.1, times.2, messiness);
        rising
    }
}

prop_compose! {
    /// The default rules, with any of the options that make new games.
    fn twisted_rules()(
        randomizer in select(vec![
            Randomizer::Bag,
            Randomizer::DoubleBag,
            Randomizer::Memoryless,
            Randomizer::History,
            Randomizer::Nothing,
            Randomizer::Pattern("I,[^T]p4,*!".parse().unwrap()),
        ]),
        speeds in sometimes(vec(speed_step(), 0..24)),
        rising in sometimes(rising()),
        backfire in sometimes(any::<u8>()),
        well_width in sometimes(0..12_u8),
        fade in sometimes(length(2000)),
        tops_out in prop::bool::weighted(0.8),
    ) -> ModernRules {
        let mut rules = ModernRules::default();
        (rules.randomizer, rules.speeds) = (randomizer, speeds.unwrap_or_default().into());
        (rules.rising, rules.backfire) = (rising, backfire.unwrap_or(0));
        (rules.well_width, rules.fade, rules.tops_out) = (well_width, fade, tops_out);
        rules
    }
}

prop_compose! {
    fn limits()(
        counts in (sometimes(0..40_u32), sometimes(0..9_u32)),
        time in sometimes(length(30_000)),
        keeps: (bool, bool),
        forbidden in vec(select(&ClearKind::ALL), 0..3),
    ) -> Limits {
        let mut limits = Limits::default();
        ((limits.pieces, limits.finesse_faults), limits.time) = (counts, time);
        (limits.keeps_combo, limits.keeps_back_to_back) = keeps;
        limits.forbidden = forbidden.into_iter().collect();
        limits
    }
}

fn measure() -> impl Strategy<Value = Measure> {
    let counts = &[Measure::Pieces, Measure::Score, Measure::Attack, Measure::Combo];
    prop_oneof![select(counts), select(&ClearKind::ALL).prop_map(Measure::Clears)]
}

prop_compose! {
    fn modern_rules()(
        mut rules in twisted_rules(),
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]),
        gravity in prop_oneof![5 => Just(Gravity::ByLevel), 1 => Just(Gravity::Off)],
        lock_reset in select(&[LockReset::Move, LockReset::Step, LockReset::Infinite]),
        delays in (prop_oneof![3 => Just(ms(500)), 1 => length(500)], length(200), length(200)),
        attack in select(&[AttackRule::Standard, AttackRule::League]),
        spins in select(&[None, Some(SpinRule::AllFull)]),
        (previews, messiness) in any::<(usize, u8)>(),
        table in sometimes(any::<u64>()),
    ) -> ModernRules {
        (rules.lock_delay, rules.entry_delay, rules.clear_delay) = delays;
        (rules.kicks, rules.gravity, rules.lock_reset) = (kicks, gravity, lock_reset);
        rules.kick_table = table.map(|seed| crate::kick_tables::random_kick_table(seed).into());
        (rules.attack, rules.spins, rules.previews, rules.messiness) = (attack, spins, previews, messiness);
        rules
    }
}

prop_compose! {
    fn classic_rules()(
        rule_set in select(&[RuleSet::Nes, RuleSet::GameBoy, RuleSet::Arcade]),
        region in select(&[Region::Ntsc, Region::Pal]),
        switches: (bool, bool),
    ) -> Rules {
        let mut rules = rule_set.default_rules();
        match &mut rules {
            Rules::Nes(rules) => (rules.region, (rules.same_pieces, rules.score_cap)) = (region, switches),
            Rules::GameBoy(rules) => (rules.heart, rules.score_cap) = switches,
            _ => {}
        }
        rules
    }
}

/// Ragged rows give kicks something to do, and rows with a gap under the spawn let random play clear lines.
fn board() -> impl Strategy<Value = Board> {
    let ragged = (0..0x3ff_u16).prop_map(|bits| format!("{bits:010b}").replace('0', ".").replace('1', "X"));
    let gapped = select(&["XXX....XXX", "XXX...XXXX", "XXXX..XXXX"]).prop_map(String::from);
    prop_oneof![vec(ragged, 0..22), vec(gapped, 0..20)].prop_map(|rows| Board::from_rows(&rows).unwrap())
}

prop_compose! {
    fn setup()(
        rules in prop_oneof![modern_rules().prop_map(Rules::Modern), classic_rules()],
        handling in handling(),
        board in board(),
        seed: u64,
        level in prop_oneof![9 => 0..32_u32, 2 => 0..1000_u32, 1 => any::<u32>()],
        progression in prop_oneof![
            1 => Just(Progression::Fixed),
            4 => select(&[0, 15, 998, 999, u32::MAX]).prop_map(Progression::UpTo),
        ],
        height in select(&[0, 0, 0, 3, u8::MAX]),
        lines in select(&[0, 9, u32::MAX]),
        goal in prop_oneof![
            8 => Just(Goal::Endless),
            1 => (0..12_u32).prop_map(Goal::Lines),
            1 => select(&[0, 1, 10, u32::MAX]).prop_map(Goal::Dig),
            1 => Just(Goal::DigEndless),
            1 => length(9000).prop_map(Goal::Time),
            2 => (measure(), 0..30_u32).prop_map(|(measure, wanted)| Goal::Reach(measure, wanted)),
        ],
        (limits, queue) in (sometimes(limits()), vec(select(&PieceKind::ALL), 0..12)),
        (score, restores) in (select(&[0, 0, 999_990, u64::MAX]), prop::bool::weighted(0.1)),
    ) -> Setup {
        let mut setup = Setup::endless(rules, level);
        (setup.goal, setup.progression, setup.handling, setup.seed) = (goal, progression, handling, seed);
        (setup.start.board, setup.start.lines, setup.start.height) = (board, lines, height);
        (setup.start.queue, setup.start.score, setup.start.restores) = (queue, score, restores);
        setup.limits = limits.unwrap_or_default();
        setup
    }
}

fn command() -> impl Strategy<Value = Command> {
    use Step::*;
    let steps =
        &[Left, Right, FarLeft, FarRight, Clockwise, Anticlockwise, HalfTurn, Down, FarDown, HardDrop, Hold];
    prop_oneof![
        2 => select(&Button::ALL).prop_map(Command::Press),
        2 => select(&Button::ALL).prop_map(Command::Release),
        1 => select(steps).prop_map(Command::Step),
    ]
}

/// Inputs in time order, starting in the countdown.
fn inputs() -> impl Strategy<Value = Vec<(Micros, Input)>> {
    let input =
        prop_oneof![40 => command().prop_map(Input::Command), 1 => (0..6_u32).prop_map(Input::Garbage)];
    let gap = prop_oneof![Just(0), (0..20_i64).prop_map(|tens| tens * 10_000), 0..100_000_i64];
    vec((gap, input), 0..400).prop_map(|inputs| {
        let mut at = ms(-300);
        inputs
            .into_iter()
            .map(|(gap, input)| {
                at += us(gap);
                (at, input)
            })
            .collect()
    })
}

/// Plays the inputs, stopping to call `check` at every change and after every input.
fn watch(setup: &Setup, inputs: &[(Micros, Input)], mut check: impl FnMut(&Game, &[Event])) {
    let mut game = Game::new(setup);
    let mut events = Vec::new();
    for &(at, input) in inputs {
        while let Some(change) = game.next_change().filter(|&change| change <= at) {
            game.advance_to(change, &mut events);
            check(&game, &events);
            events.clear();
        }
        input.give(&mut game, at, &mut events);
        check(&game, &events);
        events.clear();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1024,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_piece_is_ever_inside_a_wall_or_a_block(setup in setup(), inputs in inputs()) {
        let spawns_on_the_stack = matches!(setup.rules, Rules::Nes(_) | Rules::GameBoy(_));
        let mut as_spawned = None;
        watch(&setup, &inputs, |game, events| {
            if spawns_on_the_stack && events.iter().any(|event| event.kind == EventKind::Spawned) {
                as_spawned = game.active();
            }
            assert!(game.board().stack_height() <= setup.rules.rule_set().rows());
            for cell in game.active().into_iter().chain(game.ghost()).flat_map(|piece| piece.cells()) {
                let Position { x, y } = cell;
                assert!((0..Board::WIDTH).contains(&x) && (0..Board::HEIGHT).contains(&y));
                assert!(game.board().get(cell).is_none() || game.active() == as_spawned);
            }
        });
    }

    #[test]
    fn cells_are_conserved(setup in setup(), inputs in inputs()) {
        let mut before = Game::new(&setup).board().clone();
        let has_walls = matches!(&setup.rules, Rules::Modern(rules) if rules.well_width.is_some());
        let may_lose_cells = matches!(setup.rules, Rules::Nes(_) | Rules::GameBoy(_));
        watch(&setup, &inputs, |game, events| {
            let mut cells = before.cells().count();
            let is_lost = |cell: &Position| cell.y >= setup.rules.rule_set().rows() || before.get(*cell).is_some();
            for event in events {
                match event.kind {
                    EventKind::Locked(lock) => {
                        let lost = lock.piece.cells().into_iter().filter(|cell| may_lose_cells && is_lost(cell));
                        cells = cells + 4 - lost.count() - 10 * usize::from(lock.lines);
                    }
                    EventKind::GarbageEntered(rows) => cells += 9 * usize::from(rows),
                    _ => {}
                }
            }
            let rose = events.iter().any(|event| matches!(event.kind, EventKind::GarbageEntered(_)));
            let is_rebuilt = events.iter().any(|event| match event.kind {
                EventKind::Locked(lock) => {
                    // On the consoles, a clear with the top row in use moves or copies whole rows.
                    let height = lock.piece.cells().into_iter().map(|cell| cell.y + 1).fold(before.stack_height(), i8::max);
                    lock.lines > 0 && (has_walls || may_lose_cells && height >= setup.rules.rule_set().rows())
                }
                kind => kind == EventKind::Wiped,
            });
            if !(is_rebuilt || setup.start.restores || rose && matches!(game.ending(), Some(Ending::GarbagePush | Ending::TopOut))) {
                assert_eq!(game.board().cells().count(), cells);
            }
            before = game.board().clone();
        });
    }

    #[test]
    fn any_slicing_of_time_gives_the_same_game(
        setup in setup(),
        inputs in inputs(),
        frames in vec(500..40_000_i64, 1..8),
    ) {
        let (mut whole, mut sliced) = (Game::new(&setup), Game::new(&setup));
        let (mut whole_events, mut sliced_events) = (Vec::new(), Vec::new());
        let mut frames = frames.into_iter().cycle().map(us);
        let mut next_frame = ms(-1000);
        for (at, input) in inputs {
            while next_frame <= at {
                sliced.advance_to(next_frame, &mut sliced_events);
                next_frame += frames.next().unwrap();
            }
            input.give(&mut whole, at, &mut whole_events);
            input.give(&mut sliced, at, &mut sliced_events);
            prop_assert_eq!(&whole, &sliced);
        }
        prop_assert_eq!(whole_events, sliced_events);
    }

    #[test]
    fn something_changes_at_the_announced_instant_and_nothing_before(setup in setup(), inputs in inputs()) {
        let view = |game: &Game| (game.active(), game.pieces(), game.score(), game.held(), game.ending());
        watch(&setup, &inputs, |game, _| {
            let (mut later, mut events) = (game.clone(), Vec::new());
            later.advance_to(game.next_change().map_or(Game::LATEST, |change| change - us(1)), &mut events);
            assert_eq!((view(&later), later.board(), events.len()), (view(game), game.board(), 0));

            if let Some(change) = game.next_change() {
                assert!(change > game.now());
                later.advance_to(change, &mut events);
                // A frame is announced even if all that changes in it is a counter.
                let has_changed = view(&later) != view(game) || !events.is_empty();
                assert!(has_changed || setup.rules.rule_set() != RuleSet::Modern);
            }
        });
    }

    #[test]
    fn every_piece_locks_in_bounded_time(
        mut setup in setup(),
        lock_reset in select(&[LockReset::Move, LockReset::Step]),
        // A short loop repeated without end is how players stall, and is what purely random input never finds.
        stall in vec((1..400_i64, select(SHIFTS_AND_TURNS)), 1..6),
    ) {
        if let Rules::Modern(rules) = &mut setup.rules {
            *rules = ModernRules::default();
            rules.lock_reset = lock_reset;
        }
        // Each of 20 rows, and of the 2 that each of 32 kicks can add, takes at most a second to fall and
        // 16 lock delays to leave.
        let bound = Micros::from_secs((20 + 2 * 32) * (1 + 8));

        let (mut game, mut events) = (Game::new(&setup), Vec::new());
        let mut at = Micros::ZERO;
        for (gap, step) in stall.into_iter().cycle() {
            game.apply(at, Command::Step(step), &mut events);
            if game.pieces() > 0 || game.ending().is_some() {
                break;
            }
            prop_assert!(at < bound);
            at += ms(gap);
        }
    }

    #[test]
    fn a_frame_stepped_game_ends_whatever_is_left_held(
        mut setup in setup(),
        rules in classic_rules(),
        held in vec(select(&Button::ALL), 0..4),
    ) {
        (setup.rules, setup.start.restores) = (rules, false);
        let (mut game, mut events) = (Game::new(&setup), Vec::new());
        for button in held {
            game.apply(ms(-1), Command::Press(button), &mut events);
        }
        game.advance_to(Micros::from_secs(3600), &mut events);
        prop_assert!(game.ending().is_some());
    }

    #[test]
    fn playing_allocates_nothing(setup in setup(), commands in vec(command(), 0..200)) {
        let (mut game, mut events) = (Game::new(&setup), Vec::with_capacity(4096));
        game.receive_garbage(Micros::ZERO, 10, &mut events);
        let allocations = allocation_counter::measure(|| {
            for command in commands.iter().copied() {
                game.apply(game.now() + ms(70), command, &mut events);
                events.clear();
            }
        });
        prop_assert_eq!(allocations.count_total, 0);
    }
}
