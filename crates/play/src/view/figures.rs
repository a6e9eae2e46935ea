//! The figures of a game in progress.

use std::fmt::{self, Display};

use downstack_core::{ClearKind, Goal, Measure, PieceKind, RuleSet};
use downstack_kit::wording::{clock, grouped, percent, ratio, seconds};

use super::GameView;
use crate::classic_figures::pace;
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
        Some(match self {
            Self::Speed => "PPS",
            Self::Keys => "KPP",
            Self::AttackPerMinute => "APM",
            Self::AttackPerPiece => "APP",
            Self::TetrisRate => "TRT",
            Self::PerfectClears => "PCs",
            Self::Transition => "Trans.",
            Self::BestCombo => "Longest",
            _ => return None,
        })
    }

    pub fn label(self, rule_set: RuleSet) -> &'static str {
        match self {
            Self::LinesLeft => "Lines left",
            Self::RowsLeft => "Rows left",
            Self::TimeLeft => "Time left",
            Self::Wanted(Measure::Pieces) | Self::PiecesAllowed => "Pieces left",
            Self::Wanted(Measure::Score) => "Points left",
            Self::Wanted(Measure::Attack) => "Attack left",
            Self::Wanted(Measure::Clears(ClearKind::Quad)) if rule_set != RuleSet::Modern => "Tetrises left",
            Self::Wanted(Measure::Clears(kind)) => clears_left(kind),
            Self::Wanted(_) => "Combo to go",
            Self::Combo => "Combo",
            Self::BestCombo => "Best combo",
            Self::PerfectClears => "Perfect clears",
            Self::Spins => "Spins",
            Self::TSpins => "T-spins",
            Self::Lines => "Lines",
            Self::Dug => "Rows dug",
            Self::Time => "Time",
            Self::Score => "Score",
            Self::Level => "Level",
            Self::Grade => "Grade",
            Self::Pieces => "Pieces",
            Self::Speed => "Pieces / s",
            Self::Keys => "Keys / piece",
            Self::Finesse => "Finesse",
            Self::TetrisRate => "Tetris rate",
            Self::Drought => "Drought",
            Self::Burn => "Burn",
            Self::Pace => "Pace",
            Self::Transition => "Transition",
            Self::TapRate => "Tap rate",
            Self::Lead => "Vs best",
            Self::Attack => "Attack",
            Self::AttackPerMinute => "Attack / min",
            Self::AttackPerPiece => "Attack / piece",
        }
    }
}

fn clears_left(kind: ClearKind) -> &'static str {
    const SPINS: [&str; PieceKind::ALL.len()] = [
        "I-spins left",
        "J-spins left",
        "L-spins left",
        "O-spins left",
        "S-spins left",
        "T-spins left",
        "Z-spins left",
    ];
    match kind {
        ClearKind::Single => "Singles left",
        ClearKind::Double => "Doubles left",
        ClearKind::Triple => "Triples left",
        ClearKind::Quad => "Quads left",
        ClearKind::Perfect => "PCs left",
        ClearKind::SpinOf(kind) => SPINS[kind as usize],
        ClearKind::TSpinSingle => "TSS left",
        ClearKind::TSpinDouble => "TSD left",
        ClearKind::TSpinTriple => "TST left",
        _ => "Spins left",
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
            (Figure::TapRate, _) if let Some(rate) = statistics.classic.tap_rate => {
                write!(out, "{rate:.1} Hz")
            }
            (Figure::Pace | Figure::Transition | Figure::TapRate, _) => out.write_str("–"),
            (Figure::Lead, _) => match self.pace().and_then(Pace::lead) {
                Some(lead) => lead.fmt(out),
                None => out.write_str("–"),
            },
        })
    }
}
