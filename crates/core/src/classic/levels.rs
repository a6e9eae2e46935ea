//! The limits that a setup puts on the level.

use crate::{Progression, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LevelLimits {
    pub(super) start: u32,
    pub(super) cap: u32,
}

impl LevelLimits {
    /// `highest` is as far as the rule set itself goes.
    pub(super) fn new(setup: &Setup, highest: u32) -> Self {
        let start = setup.level.min(*setup.rules.rule_set().levels().end());
        let cap = match setup.progression {
            Progression::Fixed => start,
            Progression::UpTo(cap) => cap.min(highest),
        };
        Self { start: start.min(cap), cap }
    }
}

/// The value of the last entry, in a table sorted by level, that `level` has reached.
pub(super) fn look_up<T: Copy>(table: &[(u32, T)], level: u32) -> T {
    table[table.partition_point(|&(from, _)| from <= level) - 1].1
}
