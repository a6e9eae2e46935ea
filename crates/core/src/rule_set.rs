//! The rule sets by name.

use std::ops::RangeInclusive;

use crate::classic::{arcade, game_boy, nes};
use crate::{ArcadeRules, Board, GameBoyRules, ModernRules, NesRules, Rules};

/// A family of [`Rules`], without its options.
///
/// ```
/// use downstack_core::{RuleSet, Setup};
///
/// let nes = RuleSet::from_name("NES").unwrap();
/// let setup = Setup::endless(nes.default_rules(), 18);
/// assert_eq!(setup.rules.rule_set().title(), "NES");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// See [`Rules::Modern`].
    #[default]
    Modern,
    /// See [`Rules::Nes`].
    Nes,
    /// See [`Rules::GameBoy`].
    GameBoy,
    /// See [`Rules::Arcade`].
    Arcade,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: [Self; 4] = [Self::Modern, Self::Nes, Self::GameBoy, Self::Arcade];

    /// Its name in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Modern => "modern",
            Self::Nes => "nes",
            Self::GameBoy => "gameboy",
            Self::Arcade => "arcade",
        }
    }

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Modern => "Modern",
            Self::Nes => "NES",
            Self::GameBoy => "Game Boy",
            Self::Arcade => "Arcade",
        }
    }

    /// The rule set with this [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule_set| rule_set.name().eq_ignore_ascii_case(name))
    }

    /// The levels that a game can start at.
    pub const fn levels(self) -> RangeInclusive<u32> {
        match self {
            Self::Modern => 1..=ModernRules::MAX_LEVEL,
            Self::Nes => 0..=29,
            Self::GameBoy => 0..=game_boy::HIGHEST_LEVEL,
            Self::Arcade => 0..=arcade::levels::HIGHEST - 1,
        }
    }

    /// The height of its well, counting hidden rows. A game drops any higher cells from its start position.
    pub const fn rows(self) -> i8 {
        match self {
            Self::Modern => Board::HEIGHT,
            Self::Nes => nes::ROWS,
            Self::GameBoy => game_boy::ROWS,
            Self::Arcade => arcade::ROWS,
        }
    }

    /// Its rules, with every option at the default.
    pub fn default_rules(self) -> Rules {
        match self {
            Self::Modern => Rules::Modern(ModernRules::default()),
            Self::Nes => Rules::Nes(NesRules::default()),
            Self::GameBoy => Rules::GameBoy(GameBoyRules::default()),
            Self::Arcade => Rules::Arcade(ArcadeRules::default()),
        }
    }
}
