//! Everything that is decided before a game begins.

use crate::classic::{arcade, game_boy};
use crate::{Board, Goal, Handling, Limits, Micros, ModernRules, PieceKind, RuleSet, Rules, RulesVersion};

/// All that determines a game, apart from its commands. The default is an endless marathon from level 1.
///
/// A mode is only a set of these values: the engine never asks which mode it is running.
///
/// ```
/// use downstack_core::{Micros, Setup};
///
/// let mut setup = Setup::sprint(40);
/// setup.seed = 7;
/// setup.handling.arr = Micros::ZERO;
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rule set and its options.
    pub rules: Rules,
    /// The player's control settings.
    pub handling: Handling,
    /// What completes the game.
    pub goal: Goal,
    /// What fails it, short of topping out.
    pub limits: Limits,
    /// Decides the pieces and the holes in garbage.
    pub seed: u64,
    /// The start level. It is clamped to the rule set's levels and to the progression's cap.
    pub level: u32,
    /// How the level rises.
    pub progression: Progression,
    /// The position to start from.
    pub start: Start,
    /// The latest, unless the setup is that of an older replay.
    pub rules_version: RulesVersion,
}

impl Default for Setup {
    fn default() -> Self {
        Self::marathon(Goal::Endless, 1)
    }
}

impl Setup {
    /// Play for score as the level rises from `level`: to 20 in an endless game, and otherwise to 15.
    pub fn marathon(goal: Goal, level: u32) -> Self {
        let cap = if goal == Goal::Endless { 20 } else { 15 };
        Self { level, progression: Progression::UpTo(cap), ..Self::at_level_one(goal) }
    }

    /// A rule set's own endless game, with the level rising from `level` for as long as the rules let it.
    pub fn endless(rules: Rules, level: u32) -> Self {
        let cap = match rules.rule_set() {
            RuleSet::Modern => ModernRules::MAX_LEVEL,
            RuleSet::GameBoy => game_boy::HIGHEST_LEVEL,
            RuleSet::Arcade => arcade::levels::HIGHEST,
            RuleSet::Nes => u32::MAX,
        };
        Self { rules, level, progression: Progression::UpTo(cap), ..Self::at_level_one(Goal::Endless) }
    }

    /// Clear `lines` rows as fast as possible, at level 1.
    pub fn sprint(lines: u32) -> Self {
        Self::at_level_one(Goal::Lines(lines))
    }

    /// Score as much as possible in two minutes, at level 1.
    pub fn ultra() -> Self {
        Self::at_level_one(Goal::Time(Micros::from_secs(120)))
    }

    fn at_level_one(goal: Goal) -> Self {
        Self {
            rules: Rules::default(),
            handling: Handling::default(),
            goal,
            limits: Limits::default(),
            seed: 0,
            level: 1,
            progression: Progression::Fixed,
            start: Start::default(),
            rules_version: RulesVersion::default(),
        }
    }
}

/// How the level follows the line count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Progression {
    /// It stays at the start level.
    Fixed,
    /// It rises as the rule set says, as far as this level.
    UpTo(u32),
}

/// A position to start from. The default is an empty board with nothing held or cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The stack. Any full rows stay until the first lock, which clears them.
    pub board: Board,
    /// Pieces that are dealt before the randomizer's, and without its knowledge.
    pub queue: Vec<PieceKind>,
    /// The piece in hold. Only the modern rules have one.
    pub held: Option<PieceKind>,
    /// Lines that count as already cleared, towards both the level and the goal.
    pub lines: u32,
    /// Points that count as already scored.
    pub score: u64,
    /// Whether the board goes back to how it began after each lock, up to [`MAX_RESTORES`](Self::MAX_RESTORES)
    /// times. A game of digging ignores this.
    pub restores: bool,
    /// How much random rubble lies under the stack in a B-type game, up to [`MAX_HEIGHT`](Self::MAX_HEIGHT).
    /// Only the NES and Game Boy rules have any.
    pub height: u8,
}

impl Start {
    /// The greatest [`height`](Self::height).
    pub const MAX_HEIGHT: u8 = 5;
    /// After this many pieces the board [stays](Self::restores) as it is, so that a game left alone still ends.
    pub const MAX_RESTORES: u32 = 1000;
}
