//! The choice of rule set.

use crate::{
    ArcadeRules, Button, GameBoyRules, ModernRules, NesRules, PieceKind, Position, RuleSet, classic, modern,
};

/// A rule set with its options. The default is the modern rules with theirs.
///
/// The methods answer what a display needs to know, so that it never has to ask which rule set this is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Kicks, hold, hard drop, spins and a 7-bag, timed in microseconds.
    Modern(ModernRules),
    /// The 1989 console game, frame by frame: right-handed turns, slow auto-shift and no lock delay.
    Nes(NesRules),
    /// The 1989 handheld game, frame by frame: left-handed turns in a well of 18 rows.
    GameBoy(GameBoyRules),
    /// After the 1998 arcade game, frame by frame: wall kicks, lock delay, gravity up to 20 G, and grades.
    Arcade(ArcadeRules),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Modern(ModernRules::default())
    }
}

impl Rules {
    /// Which rule set this is.
    pub fn rule_set(&self) -> RuleSet {
        match self {
            Self::Modern(_) => RuleSet::Modern,
            Self::Nes(_) => RuleSet::Nes,
            Self::GameBoy(_) => RuleSet::GameBoy,
            Self::Arcade(_) => RuleSet::Arcade,
        }
    }

    /// The height of the well as drawn. Pieces may appear, and lock, above it.
    pub fn visible_rows(&self) -> i8 {
        match self {
            Self::Modern(_) => modern::VISIBLE_ROWS,
            Self::Nes(_) => classic::nes::ROWS,
            Self::GameBoy(_) => classic::game_boy::ROWS,
            Self::Arcade(_) => classic::arcade::VISIBLE_ROWS,
        }
    }

    /// Makes the seed alone decide the pieces. On the NES they otherwise depend on when the keys are pressed.
    pub fn deal_by_seed(&mut self) {
        if let Self::Nes(rules) = self {
            rules.same_pieces = true;
        }
    }

    /// Whether there is a hold slot.
    pub fn has_hold(&self) -> bool {
        self.has_button(Button::Hold)
    }

    /// Whether a button does anything.
    pub fn has_button(&self, button: Button) -> bool {
        match button {
            Button::Left | Button::Right | Button::SoftDrop | Button::Clockwise | Button::Anticlockwise => {
                true
            }
            Button::HardDrop => matches!(self, Self::Modern(_)),
            Button::HalfTurn => matches!(self, Self::Modern(rules) if rules.half_turns),
            Button::Hold => matches!(self, Self::Modern(rules) if rules.hold),
        }
    }

    /// How many upcoming pieces are shown.
    pub fn previews(&self) -> usize {
        match self {
            Self::Modern(rules) => rules.previews.min(ModernRules::MAX_PREVIEWS),
            Self::Nes(_) | Self::GameBoy(_) | Self::Arcade(_) => 1,
        }
    }

    /// The cells of a piece that has just appeared, as offsets from its pivot.
    pub fn spawn_shape(&self, kind: PieceKind) -> [Position; 4] {
        match self {
            Self::Modern(_) => modern::shapes::spawn_shape(kind),
            Self::Nes(_) => classic::nes::SHAPES.at_spawn(kind).shape,
            Self::GameBoy(_) => classic::game_boy::SHAPES.at_spawn(kind).shape,
            Self::Arcade(_) => classic::arcade::SHAPES.at_spawn(kind).shape,
        }
    }
}
