//! A mode with everything decided.

use downstack_core::Setup;

use crate::{Detail, Ranking, TableId};

/// A game to be played. The default is a 40-line sprint.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What its table is known by, whatever it is called on screen. That of a mode is the `name` in its file.
    pub id: String,
    /// What it is called on screen.
    pub title: String,
    /// What sets it apart from other games of its title, such as "40 lines".
    pub detail: Detail,
    /// All that the engine needs, but for the seed.
    pub setup: Setup,
    /// What makes one such game better than another.
    pub ranking: Ranking,
    /// What the player is asked to do, in a sentence that is shown in play.
    pub task: Option<String>,
    /// Whether a game that is left goes on at the next start.
    pub resumes: bool,
    /// Whether its seed always decides the pieces. On the NES, timing otherwise does unless the seed was chosen.
    pub is_dealt_by_seed: bool,
    /// The seed, if the player chose it.
    pub seed: Option<u64>,
    /// Whether it follows another of its kind at once, so that the player is ready.
    pub is_retry: bool,
}

impl Default for Choice {
    fn default() -> Self {
        Self { detail: "40 lines".into(), is_dealt_by_seed: true, ..Self::new("Sprint", Setup::sprint(40)) }
    }
}

impl Choice {
    /// How many seeds a game is dealt from: few enough for one to be read out to a friend.
    pub const FRESH_SEEDS: u64 = 1_000_000_000;

    /// A game whose id is its `title`. It is ranked by time if its goal is rows, and otherwise by score.
    pub fn new(title: &str, setup: Setup) -> Self {
        let is_race = Ranking::usual_for(setup.goal) == Ranking::Time;
        Self {
            id: title.into(),
            title: title.into(),
            detail: setup.rules.rule_set().title().into(),
            ranking: if is_race { Ranking::Time } else { Ranking::Score },
            setup,
            task: None,
            resumes: false,
            is_dealt_by_seed: false,
            seed: None,
            is_retry: false,
        }
    }

    /// Another game of the same kind, with other pieces.
    #[must_use]
    pub fn again(&self) -> Self {
        Self { seed: None, is_retry: true, ..self.clone() }
    }

    /// The table its games are ranked in. Its id, rules, goal and start decide that; handling and seed do not.
    pub fn table(&self) -> TableId {
        TableId::new(&self.id, self.ranking, self.setup.fingerprint())
    }

    /// The game to play: that of the chosen seed, which always deals the same pieces, or else of a fresh one.
    pub fn deal(&self, fresh_seed: impl FnOnce() -> u64) -> Setup {
        let mut setup = self.setup.clone();
        setup.seed = self.seed.unwrap_or_else(|| fresh_seed() % Self::FRESH_SEEDS);
        if self.seed.is_some() || self.is_dealt_by_seed {
            setup.rules.deal_by_seed();
        }
        setup
    }
}
