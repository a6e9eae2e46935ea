//! The rules that format 1 has no place for, each under a number of its own.
//!
//! **Frozen**, like the numbers: the order of the fields in each value is the format.

use serde::Serialize;

use crate::pattern::Group;
use crate::replay::v1::{put, require, take};
use crate::replay::{ReplayError, limits};
use crate::{
    ClearKind, ClearKinds, Goal, KickTable, Limits, Measure, Micros, ModernRules, Pattern, Randomizer,
    RisingGarbage, Rules, RulesVersion, Setup, Spawn, SpeedStep,
};

const RULES_VERSION: u32 = 0;
const SPAWN: u32 = 1;
const OPENING_PIECES: u32 = 2;
const GOAL: u32 = 3;
const LIMITS: u32 = 4;
const RANDOMIZER: u32 = 5;
const SPEEDS: u32 = 6;
const RISING: u32 = 7;
const BACKFIRE: u32 = 8;
const WELL_WIDTH: u32 = 9;
const FADE: u32 = 10;
const NO_TOP_OUT: u32 = 11;
const KICK_TABLE: u32 = 12;
const START_SCORE: u32 = 13;
const RESTORES: u32 = 14;
const LAST: u32 = RESTORES;

const MEASURES: [Measure; 4] = [Measure::Pieces, Measure::Score, Measure::Attack, Measure::Combo];
/// The code of the first [`ClearKind`], which leaves room for more of [`MEASURES`].
const FIRST_CLEAR: usize = 64;

const NO_SUCH_OPTION: ReplayError = ReplayError::Invalid { reason: "it has an option that its rules lack" };

/// Its number and its value, which is a list of bytes so that any rule fits.
type Stored = (u32, Vec<u8>);
type StoredLimits = (Option<u32>, Option<i64>, bool, bool, Option<u32>, u32);
type StoredStep = (u32, [Option<i64>; 4]);

/// Every option in which `setup` departs from a game of format 1, in the order of their numbers.
pub(super) fn of(setup: &Setup) -> Vec<Stored> {
    let version = (setup.rules_version == RulesVersion::V1).then(|| stored(RULES_VERSION, 1_u32));
    version.into_iter().chain(contest_options(setup)).collect()
}

/// Those of them that two games must share to compete for a record.
pub(in crate::replay) fn contest_options(setup: &Setup) -> Vec<Stored> {
    let mut options = Vec::new();
    if let Goal::Reach(measure, wanted) = setup.goal {
        options.push(stored(GOAL, (measure_code(measure), wanted)));
    }
    if setup.limits != Limits::default() {
        let Limits { pieces, time, keeps_combo, keeps_back_to_back, finesse_faults, forbidden } =
            setup.limits;
        let time = time.map(Micros::as_micros);
        let limits: StoredLimits =
            (pieces, time, keeps_combo, keeps_back_to_back, finesse_faults, forbidden.0);
        options.push(stored(LIMITS, limits));
    }
    options.extend((setup.start.score > 0).then(|| stored(START_SCORE, setup.start.score)));
    options.extend(setup.start.restores.then(|| stored(RESTORES, ())));
    if let Rules::Modern(rules) = &setup.rules {
        options.extend(modern_options(rules).into_iter().flatten());
    }
    options.sort();
    options
}

fn modern_options(rules: &ModernRules) -> [Option<Stored>; 10] {
    let step = |step: &SpeedStep| -> StoredStep {
        let times = [step.row_time, step.lock_delay, step.entry_delay, step.clear_delay];
        (step.level, times.map(|time| time.map(Micros::as_micros)))
    };
    let steps: Vec<_> = rules.speeds.iter().take(ModernRules::MAX_SPEED_STEPS).map(step).collect();
    [
        match rules.spawn {
            Spawn::Guideline => None,
            Spawn::High => Some(stored(SPAWN, 1_u32)),
        },
        (rules.opening_pieces > 0).then(|| stored(OPENING_PIECES, rules.opening_pieces)),
        match &rules.randomizer {
            Randomizer::Bag => None,
            Randomizer::DoubleBag => Some(stored(RANDOMIZER, 1_u32)),
            Randomizer::Memoryless => Some(stored(RANDOMIZER, 2_u32)),
            Randomizer::History => Some(stored(RANDOMIZER, 3_u32)),
            Randomizer::Nothing => Some(stored(RANDOMIZER, 5_u32)),
            Randomizer::Pattern(pattern) => {
                let groups: Vec<_> = pattern.groups().iter().map(|group| (group.set, group.count)).collect();
                Some(stored(RANDOMIZER, (4_u32, groups)))
            }
        },
        (!steps.is_empty()).then(|| stored(SPEEDS, steps)),
        rules.rising.map(|RisingGarbage { interval, speed_up, shortest, messiness }| {
            stored(RISING, ([interval, speed_up, shortest].map(Micros::as_micros), messiness))
        }),
        (rules.backfire > 0).then(|| stored(BACKFIRE, rules.backfire)),
        rules.well_width.map(|width| stored(WELL_WIDTH, width)),
        rules.fade.map(|time| stored(FADE, time.as_micros())),
        (!rules.tops_out).then(|| stored(NO_TOP_OUT, ())),
        rules.kick_table.as_ref().map(|table| {
            let turns = KickTable::turns().map(|(kind, from, turn)| table.tries(kind, from, turn));
            stored(KICK_TABLE, turns.collect::<Vec<_>>())
        }),
    ]
}

fn stored(number: u32, value: impl Serialize) -> Stored {
    let mut bytes = Vec::new();
    put(&mut bytes, &value);
    (number, bytes)
}

fn measure_code(measure: Measure) -> usize {
    match measure {
        Measure::Clears(kind) => FIRST_CLEAR + kind.index(),
        _ => MEASURES.iter().position(|&listed| listed == measure).expect("every other measure is listed"),
    }
}

/// The numbers rise and are all known, which bounds how many there are.
pub(super) fn read<'a>(body: &mut &'a [u8]) -> Result<Vec<(u32, &'a [u8])>, ReplayError> {
    let mut options: Vec<(u32, &[u8])> = Vec::new();
    for _ in 0..take::<usize>(body)? {
        let (number, value): (u32, &[u8]) = take(body)?;
        if number > LAST {
            return Err(ReplayError::Newer);
        }
        limits::check(value.len(), limits::OPTION_BYTES, "bytes in an option")?;
        require(options.last().is_none_or(|&(last, _)| last < number), "its options are out of order")?;
        options.push((number, value));
    }
    Ok(options)
}

pub(super) fn apply_all(options: &[(u32, &[u8])], setup: &mut Setup) -> Result<(), ReplayError> {
    options.iter().try_for_each(|&(number, value)| apply(number, value, setup))
}

fn apply(number: u32, mut value: &[u8], setup: &mut Setup) -> Result<(), ReplayError> {
    let bytes = &mut value;
    match (number, &mut setup.rules) {
        (RULES_VERSION, _) => match take::<u32>(bytes)? {
            1 => setup.rules_version = RulesVersion::V1,
            3.. => return Err(ReplayError::Newer),
            _ => return Err(NO_SUCH_OPTION),
        },
        (GOAL, _) => setup.goal = Goal::Reach(read_measure(bytes)?, take(bytes)?),
        (LIMITS, _) => setup.limits = read_limits(bytes)?,
        (START_SCORE, _) => setup.start.score = take(bytes)?,
        (RESTORES, _) => setup.start.restores = true,
        (KICK_TABLE, Rules::Modern(rules)) => rules.kick_table = Some(read_kick_table(bytes)?.into()),
        (SPAWN, Rules::Modern(rules)) => match take::<u32>(bytes)? {
            1 => rules.spawn = Spawn::High,
            2.. => return Err(ReplayError::Newer),
            _ => return Err(NO_SUCH_OPTION),
        },
        (OPENING_PIECES, Rules::Modern(rules)) => rules.opening_pieces = take(bytes)?,
        (RANDOMIZER, Rules::Modern(rules)) => rules.randomizer = read_randomizer(bytes)?,
        (SPEEDS, Rules::Modern(rules)) => {
            let steps: Vec<StoredStep> = take(bytes)?;
            limits::check(steps.len(), ModernRules::MAX_SPEED_STEPS, "steps of speed")?;
            rules.speeds = steps.into_iter().map(speed_step).collect();
        }
        (RISING, Rules::Modern(rules)) => {
            let (times, messiness): ([i64; 3], u8) = take(bytes)?;
            let [interval, speed_up, shortest] = times.map(Micros::from_micros);
            rules.rising = Some(RisingGarbage { interval, speed_up, shortest, messiness });
        }
        (BACKFIRE, Rules::Modern(rules)) => rules.backfire = take(bytes)?,
        (WELL_WIDTH, Rules::Modern(rules)) => rules.well_width = Some(take(bytes)?),
        (FADE, Rules::Modern(rules)) => rules.fade = Some(Micros::from_micros(take(bytes)?)),
        (NO_TOP_OUT, Rules::Modern(rules)) => rules.tops_out = false,
        _ => return Err(NO_SUCH_OPTION),
    }
    require(value.is_empty(), "an option is too long")
}

fn read_measure(bytes: &mut &[u8]) -> Result<Measure, ReplayError> {
    let code: usize = take(bytes)?;
    let clears = || ClearKind::ALL.get(code.checked_sub(FIRST_CLEAR)?).copied().map(Measure::Clears);
    MEASURES.get(code).copied().or_else(clears).ok_or(ReplayError::Newer)
}

fn read_limits(bytes: &mut &[u8]) -> Result<Limits, ReplayError> {
    let (pieces, time, keeps_combo, keeps_back_to_back, finesse_faults, forbidden): StoredLimits =
        take(bytes)?;
    if forbidden >> ClearKind::ALL.len() != 0 {
        return Err(ReplayError::Newer);
    }
    let (time, forbidden) = (time.map(Micros::from_micros), ClearKinds(forbidden));
    Ok(Limits { pieces, time, keeps_combo, keeps_back_to_back, finesse_faults, forbidden })
}

fn read_randomizer(bytes: &mut &[u8]) -> Result<Randomizer, ReplayError> {
    match take::<u32>(bytes)? {
        0 => Err(NO_SUCH_OPTION),
        1 => Ok(Randomizer::DoubleBag),
        2 => Ok(Randomizer::Memoryless),
        3 => Ok(Randomizer::History),
        4 => {
            let groups: Vec<(u8, u8)> = take(bytes)?;
            let pattern = Pattern::new(groups.into_iter().map(|(set, count)| Group { set, count }).collect());
            pattern
                .map(Randomizer::Pattern)
                .map_err(|_| ReplayError::Invalid { reason: "its pattern is faulty" })
        }
        5 => Ok(Randomizer::Nothing),
        _ => Err(ReplayError::Newer),
    }
}

fn read_kick_table(bytes: &mut &[u8]) -> Result<KickTable, ReplayError> {
    const REASON: &str = "its kick table is faulty";
    let (mut table, turns): (KickTable, Vec<Vec<(i8, i8)>>) = (KickTable::default(), take(bytes)?);
    require(turns.len() == KickTable::turns().count(), REASON)?;
    for ((kind, from, turn), offsets) in KickTable::turns().zip(turns) {
        require(table.set(kind, from as u8, from.turned(turn) as u8, &offsets).is_ok(), REASON)?;
    }
    Ok(table)
}

fn speed_step((level, times): StoredStep) -> SpeedStep {
    let [row_time, lock_delay, entry_delay, clear_delay] = times.map(|time| time.map(Micros::from_micros));
    SpeedStep { level, row_time, lock_delay, entry_delay, clear_delay }
}
