//! A case's `options`.

use downstack_core::{
    AttackRule, Handling, InitialAction, Kicks, Micros, ModernRules, SoftDrop, Spawn, SpinRule,
};

use crate::commands::cases::{Field, Problem};

const FIELDS: &[&str] = &[
    "kicks",
    "das_ms",
    "arr_ms",
    "dcd_ms",
    "sdf",
    "drop_guard_ms",
    "entry_delay_ms",
    "clear_delay_ms",
    "irs",
    "ihs",
    "spins",
    "attack",
    "spawn",
    "opening_pieces",
];

const KICKS: &[(&str, Kicks)] = &[("srs", Kicks::Srs), ("srs+", Kicks::SrsPlus)];
const INITIAL_ACTIONS: &[(&str, InitialAction)] =
    &[("off", InitialAction::Off), ("tap", InitialAction::Tap), ("hold", InitialAction::Hold)];
const SPINS: &[(&str, SpinRule)] =
    &[("t-only", SpinRule::TOnly), ("all-mini", SpinRule::AllMini), ("all-full", SpinRule::AllFull)];
const SPAWNS: &[(&str, Spawn)] = &[("guideline", Spawn::Guideline), ("high", Spawn::High)];
const ATTACKS: &[(&str, AttackRule)] = &[("standard", AttackRule::Standard), ("league", AttackRule::League)];

/// Overrides the rules and handling with whichever options are given.
///
/// The engine would clamp a value that is out of range. Here it is refused, since the answer would be to a
/// question that was not asked.
pub fn read(options: Field, rules: &mut ModernRules, handling: &mut Handling) -> Result<(), Problem> {
    options.expect_members(FIELDS)?;

    for (name, time, longest) in [
        ("das_ms", &mut handling.das, Handling::MAX_DAS),
        ("arr_ms", &mut handling.arr, Handling::MAX_ARR),
        ("dcd_ms", &mut handling.dcd, Handling::MAX_DCD),
        ("drop_guard_ms", &mut handling.drop_guard, Handling::MAX_DROP_GUARD),
        ("entry_delay_ms", &mut rules.entry_delay, ModernRules::MAX_DELAY),
        ("clear_delay_ms", &mut rules.clear_delay, ModernRules::MAX_DELAY),
    ] {
        if let Some(field) = options.member(name) {
            *time = field.time(Micros::ZERO..=longest)?;
        }
    }
    for (name, action) in [("irs", &mut handling.irs), ("ihs", &mut handling.ihs)] {
        if let Some(field) = options.member(name) {
            *action = field.choice(INITIAL_ACTIONS)?;
        }
    }
    if let Some(field) = options.member("sdf") {
        handling.soft_drop = read_soft_drop(field)?;
    }
    if let Some(field) = options.member("kicks") {
        (rules.kicks, rules.kick_table) = (field.choice(KICKS)?, None);
    }
    if let Some(field) = options.member("spins") {
        rules.spins = Some(field.choice(SPINS)?);
    }
    if let Some(field) = options.member("attack") {
        rules.attack = field.choice(ATTACKS)?;
    }
    if let Some(field) = options.member("spawn") {
        rules.spawn = field.choice(SPAWNS)?;
    }
    if let Some(field) = options.member("opening_pieces") {
        rules.opening_pieces = field.whole_number(0..=u32::MAX)?;
    }
    Ok(())
}

fn read_soft_drop(field: Field) -> Result<SoftDrop, Problem> {
    let most = SoftDrop::MAX_FACTOR;
    field
        .whole_number(1..=most)
        .map(SoftDrop::Factor)
        .or_else(|_| field.choice(&[("inf", SoftDrop::Instant)]))
        .map_err(|_| field.wrong(format_args!("a whole number from 1 to {most}, or \"inf\"")))
}
