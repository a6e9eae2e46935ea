//! The stored form of a rule set and its options.

use serde::{Deserialize, Serialize};

use super::choices::{AttackRule, Gravity, Kicks, LockReset, Region, SpinRule};
use crate::{ArcadeRules, GameBoyRules, Micros, ModernRules, NesRules, Randomizer, Spawn};

#[derive(Serialize, Deserialize)]
pub(super) enum Rules {
    Modern(Modern),
    Nes { region: Region, same_pieces: bool, score_cap: bool },
    GameBoy { heart: bool, score_cap: bool },
    Arcade,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Modern {
    kicks: Kicks,
    half_turns: bool,
    hold: bool,
    previews: u64,
    gravity: Gravity,
    lock_delay: i64,
    lock_reset: LockReset,
    entry_delay: i64,
    clear_delay: i64,
    attack: AttackRule,
    spins: Option<SpinRule>,
    messiness: u8,
}

impl From<&crate::Rules> for Rules {
    fn from(rules: &crate::Rules) -> Self {
        match *rules {
            crate::Rules::Modern(ref rules) => Self::Modern(rules.into()),
            crate::Rules::Nes(NesRules { region, same_pieces, score_cap }) => {
                Self::Nes { region: region.into(), same_pieces, score_cap }
            }
            crate::Rules::GameBoy(GameBoyRules { heart, score_cap }) => Self::GameBoy { heart, score_cap },
            crate::Rules::Arcade(ArcadeRules {}) => Self::Arcade,
        }
    }
}

impl From<Rules> for crate::Rules {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Modern(rules) => Self::Modern(rules.into()),
            Rules::Nes { region, same_pieces, score_cap } => {
                Self::Nes(NesRules { region: region.into(), same_pieces, score_cap })
            }
            Rules::GameBoy { heart, score_cap } => Self::GameBoy(GameBoyRules { heart, score_cap }),
            Rules::Arcade => Self::Arcade(ArcadeRules {}),
        }
    }
}

impl From<&ModernRules> for Modern {
    fn from(rules: &ModernRules) -> Self {
        let &ModernRules {
            kicks,
            half_turns,
            hold,
            previews,
            gravity,
            lock_delay,
            lock_reset,
            entry_delay,
            clear_delay,
            attack,
            spins,
            messiness,
            // Format 2 has these.
            kick_table: _,
            spawn: _,
            opening_pieces: _,
            randomizer: _,
            speeds: _,
            rising: _,
            backfire: _,
            well_width: _,
            fade: _,
            tops_out: _,
        } = rules;
        Self {
            kicks: kicks.into(),
            half_turns,
            hold,
            previews: previews as u64,
            gravity: gravity.into(),
            lock_delay: lock_delay.as_micros(),
            lock_reset: lock_reset.into(),
            entry_delay: entry_delay.as_micros(),
            clear_delay: clear_delay.as_micros(),
            attack: attack.into(),
            spins: spins.map(Into::into),
            messiness,
        }
    }
}

impl From<Modern> for ModernRules {
    fn from(rules: Modern) -> Self {
        Self {
            kicks: rules.kicks.into(),
            half_turns: rules.half_turns,
            hold: rules.hold,
            previews: rules.previews.try_into().unwrap_or(usize::MAX),
            gravity: rules.gravity.into(),
            lock_delay: Micros::from_micros(rules.lock_delay),
            lock_reset: rules.lock_reset.into(),
            entry_delay: Micros::from_micros(rules.entry_delay),
            clear_delay: Micros::from_micros(rules.clear_delay),
            attack: rules.attack.into(),
            spins: rules.spins.map(Into::into),
            messiness: rules.messiness,
            kick_table: None,
            spawn: Spawn::Guideline,
            opening_pieces: 0,
            randomizer: Randomizer::Bag,
            speeds: Default::default(),
            rising: None,
            backfire: 0,
            well_width: None,
            fade: None,
            tops_out: true,
        }
    }
}
