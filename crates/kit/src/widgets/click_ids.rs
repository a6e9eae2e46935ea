use std::sync::atomic::{AtomicU32, Ordering};

use crate::Input;

/// A run of clickable ids that nothing else on screen has. They lie above those that a scene may pick for itself.
#[derive(Clone, Copy, Debug)]
pub struct ClickIds {
    first: u32,
}

impl ClickIds {
    /// How many a run has.
    pub const COUNT: usize = 1 << 16;
    /// Runs are used again after this many, long after the first have left the screen.
    const RUNS: u32 = 1 << 14;
    pub(super) const OF_SLIDERS: u32 = 1 << 30;
    const OF_OTHERS: u32 = 1 << 31;

    pub(super) fn starting_from(base: u32) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Self { first: base + MADE.fetch_add(1, Ordering::Relaxed) % Self::RUNS * Self::COUNT as u32 }
    }

    /// The 256 ids of row number `row`, for a table of widgets.
    #[must_use]
    pub fn row(self, row: usize) -> Self {
        Self { first: self.id(row << 8) }
    }

    /// The id to give [`Canvas::clickable`](downstack_canvas::Canvas::clickable) for item number `index`.
    pub fn id(self, index: usize) -> u32 {
        self.first + (index % Self::COUNT) as u32
    }

    /// Which of the first `count` items `input` is a click on.
    pub fn clicked(self, input: Input, count: usize) -> Option<usize> {
        input.clicked()?.checked_sub(self.first).map(|index| index as usize).filter(|&index| index < count)
    }
}

impl Default for ClickIds {
    /// A fresh run.
    fn default() -> Self {
        Self::starting_from(Self::OF_OTHERS)
    }
}
