//! The level, as a function of the lines cleared.

use crate::Progression;

pub(super) const HIGHEST: u32 = 20;
const LINES_PER_LEVEL: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Levels {
    start: u32,
    cap: u32,
}

impl Levels {
    pub(super) fn new(start: u32, progression: Progression) -> Self {
        let cap = match progression {
            Progression::Fixed => start,
            Progression::UpTo(cap) => cap,
        };
        Self { start, cap: cap.clamp(1, HIGHEST) }
    }

    /// A higher start is a head start, not an offset: level 6 comes at 50 lines whether from level 1 or 5.
    pub(super) fn at(self, lines: u32) -> u32 {
        (1 + lines / LINES_PER_LEVEL).max(self.start).min(self.cap)
    }
}
