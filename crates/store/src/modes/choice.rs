//! A mode with everything decided.

use downstack_core::Setup;

use crate::{Ranking, TableId};

/// A game to be played. The default is a 40-line sprint.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The mode's name.
    pub title: String,
    /// What sets it apart from other games of its title, such as "40 lines".
    pub detail: String,
    /// All that the engine needs, but for the seed.
    pub setup: Setup,
    /// What makes one such game better than another.
    pub ranking: Ranking,
    /// The seed, if the player chose it.
    pub seed: Option<u64>,
}

impl Default for Choice {
    fn default() -> Self {
        let (title, detail) = ("Sprint".into(), "40 lines".into());
        Self { title, detail, setup: Setup::sprint(40), ranking: Ranking::Time, seed: None }
    }
}

impl Choice {
    /// The table its games are ranked in. Rules, goal and start decide that; handling and seed do not.
    pub fn table(&self) -> TableId {
        TableId::new(&self.title, self.ranking, self.setup.fingerprint())
    }

    /// The game to play: that of the chosen seed, which always deals the same pieces, or else of a fresh one.
    pub fn deal(&self, fresh_seed: impl FnOnce() -> u64) -> Setup {
        let mut setup = self.setup.clone();
        setup.seed = self.seed.unwrap_or_else(fresh_seed);
        if self.seed.is_some() {
            setup.rules.deal_by_seed();
        }
        setup
    }
}
