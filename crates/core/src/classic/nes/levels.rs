//! The level, as a function of the lines cleared.

use crate::classic::levels::LevelLimits;

const LINES_PER_LEVEL: u32 = 10;

pub(super) fn level_at(lines: u32, limits: LevelLimits) -> u32 {
    let gained = lines.checked_sub(transition(limits.start)).map_or(0, |beyond| 1 + beyond / LINES_PER_LEVEL);
    (limits.start + gained).min(limits.cap)
}

/// The lines that bring the first new level. The console compares a decimal count with a binary level, which
/// brings it early for any start above 9.
fn transition(start: u32) -> u32 {
    match start {
        0..=9 => LINES_PER_LEVEL * (start + 1),
        10..=15 => 100,
        16..=25 => LINES_PER_LEVEL * (start - 5),
        26.. => 200,
    }
}
