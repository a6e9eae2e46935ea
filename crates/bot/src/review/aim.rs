//! What a game is played for, and so what makes a move good.

use downstack_core::{Contest, Game, Goal, Measure, Progression, Replay, Rules};
use downstack_words::tr;

/// What placements are judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Sending garbage and staying alive, as in a match.
    Attack,
    /// A clean, flat stack that needs no tucks or spins, as in a sprint.
    Speed,
    /// Digging in the fewest pieces, as in cheese.
    Dig,
    /// Points, as in marathon and ultra.
    Score,
    /// No holes. The bot does not play the classic rules, so only these are judged there.
    Classic,
}

impl Aim {
    /// That of `game`, which is any moment of `replay`.
    pub fn of(replay: &Replay, game: &Game) -> Self {
        let Rules::Modern(rules) = game.rules() else { return Self::Classic };
        let has_levels = replay.setup().progression != Progression::Fixed;
        match game.goal() {
            _ if replay.is_match() || replay.contest() == Some(Contest::Battle) => Self::Attack,
            Goal::Dig(_) | Goal::DigEndless => Self::Dig,
            _ if rules.rising.is_some() => Self::Speed,
            Goal::Reach(Measure::Attack | Measure::Combo | Measure::Clears(_), _) => Self::Attack,
            _ if rules.well_width.is_some() || rules.backfire > 0 => Self::Attack,
            Goal::Lines(_) if !has_levels => Self::Speed,
            _ => Self::Score,
        }
    }

    /// What it is called on screen.
    pub fn words(self) -> &'static str {
        match self {
            Self::Attack => tr("coach-aim-attack"),
            Self::Speed => tr("coach-aim-speed"),
            Self::Dig => tr("coach-aim-dig"),
            Self::Score => tr("coach-aim-score"),
            Self::Classic => tr("coach-aim-classic"),
        }
    }
}
