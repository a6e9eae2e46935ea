//! The figures of a game in progress.

use std::fmt::{self, Display};

use downstack_core::{ClearKind, Goal, Measure, PieceKind, RuleSet};
use downstack_kit::wording::{clock, grouped, percent, ratio, seconds};
use downstack_words::tr;

use super::GameView;
use crate::classic_figures::{hertz, pace};
use crate::pace::Pace;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    LinesLeft,
    RowsLeft,
    TimeLeft,
    /// What a goal of reaching this still needs.
    Wanted(Measure),
    /// What a limit on pieces still allows.
    PiecesAllowed,
    Lines,
    Dug,
    Time,
    Score,
    Level,
    Grade,
    Pieces,
    Speed,
    Keys,
    Finesse,
    TetrisRate,
    Drought,
    Burn,
    Pace,
    Transition,
    TapRate,
    Lead,
    Attack,
    AttackPerMinute,
    AttackPerPiece,
    Combo,
    BestCombo,
    PerfectClears,
    Spins,
    TSpins,
}

impl Figure {
    /// What players call it where there is little room, if that is not its label.
    pub fn abbreviation(self) -> Option<&'static str> {
        Some(tr(match self {
            Self::Speed => "figure-speed-short",
            Self::Keys => "figure-keys-short",
            Self::AttackPerMinute => "figure-attack-per-minute-short",
            Self::AttackPerPiece => "figure-attack-per-piece-short",
            Self::TetrisRate => "figure-tetris-rate-short",
            Self::PerfectClears => "figure-perfect-clears-short",
            Self::Transition => "figure-transition-short",
            Self::BestCombo => "figure-best-combo-short",
            _ => return None,
        }))
    }

    pub fn label(self, rule_set: RuleSet) -> &'static str {
        tr(match self {
            Self::LinesLeft => "figure-lines-left",
            Self::RowsLeft => "figure-rows-left",
            Self::TimeLeft => "figure-time-left",
            Self::Wanted(Measure::Pieces) | Self::PiecesAllowed => "figure-pieces-left",
            Self::Wanted(Measure::Score) => "figure-points-left",
            Self::Wanted(Measure::Attack) => "figure-attack-left",
            Self::Wanted(Measure::Clears(ClearKind::Quad)) if rule_set != RuleSet::Modern => {
                "figure-tetrises-left"
            }
            Self::Wanted(Measure::Clears(kind)) => clears_left(kind),
            Self::Wanted(_) => "figure-combo-left",
            Self::Combo => "figure-combo",
            Self::BestCombo => "figure-best-combo",
            Self::PerfectClears => "figure-perfect-clears",
            Self::Spins => "figure-spins",
            Self::TSpins => "figure-t-spins",
            Self::Lines => "figure-lines",
            Self::Dug => "figure-dug",
            Self::Time => "figure-time",
            Self::Score => "figure-score",
            Self::Level => "figure-level",
            Self::Grade => "figure-grade",
            Self::Pieces => "figure-pieces",
            Self::Speed => "figure-speed",
            Self::Keys => "figure-keys",
            Self::Finesse => "figure-finesse",
            Self::TetrisRate => "figure-tetris-rate",
            Self::Drought => "figure-drought",
            Self::Burn => "figure-burn",
            Self::Pace => "figure-pace",
            Self::Transition => "figure-transition",
            Self::TapRate => "figure-tap-rate",
            Self::Lead => "figure-lead",
            Self::Attack => "figure-attack",
            Self::AttackPerMinute => "figure-attack-per-minute",
            Self::AttackPerPiece => "figure-attack-per-piece",
        })
    }
}

/// The id of the label.
fn clears_left(kind: ClearKind) -> &'static str {
    const SPINS: [&str; PieceKind::ALL.len()] = [
        "figure-i-spins-left",
        "figure-j-spins-left",
        "figure-l-spins-left",
        "figure-o-spins-left",
        "figure-s-spins-left",
        "figure-t-spins-left",
        "figure-z-spins-left",
    ];
    match kind {
        ClearKind::Single => "figure-singles-left",
        ClearKind::Double => "figure-doubles-left",
        ClearKind::Triple => "figure-triples-left",
        ClearKind::Quad => "figure-quads-left",
        ClearKind::Perfect => "figure-perfect-clears-left",
        ClearKind::SpinOf(kind) => SPINS[kind as usize],
        ClearKind::TSpinSingle => "figure-tss-left",
        ClearKind::TSpinDouble => "figure-tsd-left",
        ClearKind::TSpinTriple => "figure-tst-left",
        _ => "figure-spins-left",
    }
}

impl GameView<'_> {
    pub(super) fn value(&self, figure: Figure) -> impl Display {
        let (game, statistics) = (self.game, &self.observer.statistics);
        fmt::from_fn(move |out| match (figure, game.goal()) {
            (Figure::LinesLeft, Goal::Lines(goal)) => grouped(goal.saturating_sub(game.lines())).fmt(out),
            (Figure::RowsLeft, Goal::Dig(goal)) => grouped(goal.saturating_sub(game.dug())).fmt(out),
            (Figure::TimeLeft, Goal::Time(limit)) => clock(limit - self.shown_time(), 1).fmt(out),
            (Figure::TimeLeft, _) if let Some(limit) = game.limits().time => {
                clock(limit - self.shown_time(), 1).fmt(out)
            }
            (Figure::Wanted(_), _) => grouped(self.wanted()).fmt(out),
            (Figure::PiecesAllowed, _) => {
                grouped(game.limits().pieces.unwrap_or(0).saturating_sub(game.pieces())).fmt(out)
            }
            (Figure::Combo, _) => self.combo().fmt(out),
            (Figure::BestCombo, _) => statistics.best_combo.fmt(out),
            (Figure::PerfectClears, _) => statistics.tallies.perfect_clears.fmt(out),
            (Figure::Spins, _) => statistics.tallies.spins.iter().sum::<u32>().fmt(out),
            (Figure::TSpins, _) => statistics.tallies.spins[PieceKind::T as usize].fmt(out),
            (Figure::Lines | Figure::LinesLeft, _) => grouped(game.lines()).fmt(out),
            (Figure::Dug | Figure::RowsLeft, _) => grouped(game.dug()).fmt(out),
            (Figure::Time | Figure::TimeLeft, _) => clock(self.shown_time(), 1).fmt(out),
            (Figure::Score, _) => grouped(game.score()).fmt(out),
            (Figure::Level, _) => game.level().fmt(out),
            (Figure::Grade, _) => game.grade().map_or("–", |grade| grade.name()).fmt(out),
            (Figure::Pieces, _) => grouped(game.pieces()).fmt(out),
            (Figure::Speed, _) => ratio(game.pieces(), seconds(self.shown_time()), 2).fmt(out),
            (Figure::Keys, _) => ratio(self.keys.unwrap_or(0), game.pieces() as f32, 1).fmt(out),
            (Figure::Finesse, _) => percent(statistics.finesse_clean, statistics.finesse_judged).fmt(out),
            (Figure::TetrisRate, _) => statistics.tallies.tetris_rate().fmt(out),
            (Figure::Attack, _) => grouped(statistics.attack).fmt(out),
            (Figure::AttackPerMinute, _) => {
                ratio(statistics.attack, seconds(self.shown_time()) / 60.0, 1).fmt(out)
            }
            (Figure::AttackPerPiece, _) => ratio(statistics.attack, game.pieces() as f32, 2).fmt(out),
            (Figure::Drought, _) => statistics.drought.fmt(out),
            (Figure::Burn, _) => statistics.classic.burn.fmt(out),
            (Figure::Pace, _) if let Some(score) = pace(game, statistics.tallies.clears) => {
                grouped(score).fmt(out)
            }
            (Figure::Transition, _) if let Some(score) = statistics.classic.transition => {
                grouped(score).fmt(out)
            }
            (Figure::TapRate, _) if let Some(rate) = statistics.classic.tap_rate => hertz(rate).fmt(out),
            (Figure::Pace | Figure::Transition | Figure::TapRate, _) => out.write_str("–"),
            (Figure::Lead, _) => match self.pace().and_then(Pace::lead) {
                Some(lead) => lead.fmt(out),
                None => out.write_str("–"),
            },
        })
    }
}
