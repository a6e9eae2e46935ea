//! Speeds that change with the level.

use super::ModernRules;
use super::engine::Engine;
use crate::Micros;

/// One step of a speed curve. What it sets holds from its level until a step for a higher level sets it again.
///
/// Each time is at most [`ModernRules::MAX_DELAY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SpeedStep {
    /// The first level that it applies to.
    pub level: u32,
    /// The time to fall one row, in place of the usual one for the level. Zero is instant.
    pub row_time: Option<Micros>,
    /// In place of [`ModernRules::lock_delay`].
    pub lock_delay: Option<Micros>,
    /// In place of [`ModernRules::entry_delay`].
    pub entry_delay: Option<Micros>,
    /// In place of [`ModernRules::clear_delay`].
    pub clear_delay: Option<Micros>,
}

impl Engine {
    /// Takes up the speeds of `level`. The level never falls, so nothing has to be undone.
    pub(super) fn follow_speed_curve(&mut self, level: u32) {
        let rules = &mut self.rules;
        let latest = |time: fn(&SpeedStep) -> Option<Micros>| {
            let reached = rules.speeds.iter().filter(|step| step.level <= level && time(step).is_some());
            Some(time(reached.max_by_key(|step| step.level)?)?.clamp(Micros::ZERO, ModernRules::MAX_DELAY))
        };
        self.row_time = latest(|step| step.row_time);
        let (lock, entry, clear) = (
            latest(|step| step.lock_delay),
            latest(|step| step.entry_delay),
            latest(|step| step.clear_delay),
        );
        rules.lock_delay = lock.map_or(rules.lock_delay, |delay| delay.max(rules.shortest_lock_delay()));
        rules.entry_delay = entry.unwrap_or(rules.entry_delay);
        rules.clear_delay = clear.unwrap_or(rules.clear_delay);
    }
}
