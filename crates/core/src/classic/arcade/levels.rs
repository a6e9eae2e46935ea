//! The level rises with every piece and every line, but only a line takes it past a stop.

pub(crate) const HIGHEST: u32 = 999;
const SECTION: u32 = 100;

/// The next level that a spawn cannot reach.
pub(crate) fn stop_after(level: u32) -> u32 {
    (level + 1).next_multiple_of(SECTION).min(HIGHEST)
}

pub(super) fn after_spawn(level: u32) -> u32 {
    (level + 1).min(stop_after(level) - 1)
}

/// The ghost is an aid for the first section only.
pub(crate) fn shows_ghost(level: u32) -> bool {
    level < SECTION
}
