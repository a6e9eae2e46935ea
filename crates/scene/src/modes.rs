//! The games on offer.

use downstack_core::{Goal, Setup};

/// A game to be played.
#[derive(Clone, Debug)]
pub struct Choice {
    pub(crate) title: &'static str,
    /// What sets it apart from other games of its title, such as "40 lines".
    pub(crate) detail: String,
    pub(crate) setup: Setup,
    /// Used for the first game only: a retry always has a fresh seed.
    pub(crate) seed: Option<u64>,
}

impl Default for Choice {
    fn default() -> Self {
        Self::sprint(40)
    }
}

impl Choice {
    /// Clear `lines` as fast as possible.
    pub fn sprint(lines: u32) -> Self {
        Self { title: "Sprint", detail: format!("{lines} lines"), setup: Setup::sprint(lines), seed: None }
    }

    /// Score while the speed rises from `level`, for `lines` or for ever.
    pub fn marathon(lines: Option<u32>, level: u32) -> Self {
        let mut detail = lines.map_or("Endless".into(), |lines| format!("{lines} lines"));
        if level > 1 {
            detail += &format!(" · from level {level}");
        }
        let setup = Setup::marathon(lines.map_or(Goal::Endless, Goal::Lines), level);
        Self { title: "Marathon", detail, setup, seed: None }
    }

    /// Score against the clock.
    pub fn ultra() -> Self {
        Self { title: "Ultra", detail: "2 minutes".into(), setup: Setup::ultra(), seed: None }
    }

    /// This game with its pieces fixed by `seed`, if there is one.
    #[must_use]
    pub fn seeded(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    /// Whether the time is the result, and not the score.
    pub(crate) fn is_race(&self) -> bool {
        self.title == "Sprint"
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.title == "Marathon"
    }
}
