//! The figures of a game in progress, and which of them each kind of game shows.

use std::fmt::{self, Display};

use arrayvec::ArrayVec;
use downstack_core::{Goal, RuleSet};
use downstack_kit::wording::{clock, grouped, percent, ratio, seconds};

use super::GameView;
use crate::pace::Pace;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    LinesLeft,
    RowsLeft,
    TimeLeft,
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
    Lead,
    Attack,
    AttackPerMinute,
    AttackPerPiece,
}

pub(super) type Figures = ArrayVec<Figure, 8>;

impl Figure {
    pub fn label(self) -> &'static str {
        match self {
            Self::LinesLeft => "Lines left",
            Self::RowsLeft => "Rows left",
            Self::TimeLeft => "Time left",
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
            Self::Lead => "Vs best",
            Self::Attack => "Attack",
            Self::AttackPerMinute => "Per min",
            Self::AttackPerPiece => "Per piece",
        }
    }
}

impl GameView<'_> {
    /// The figure that measures the goal, and how much of the goal is done.
    pub(super) fn goal(&self) -> (Figure, f32) {
        let game = self.game;
        let tenths = |count: u32| (count % 10) as f32 / 10.0;
        match game.goal() {
            Goal::Lines(goal) => (Figure::LinesLeft, game.lines() as f32 / goal as f32),
            Goal::Dig(goal) => (Figure::RowsLeft, game.dug() as f32 / goal as f32),
            Goal::Time(limit) => (Figure::TimeLeft, seconds(self.shown_time()) / seconds(limit)),
            Goal::DigEndless => (Figure::Dug, tenths(game.dug())),
            _ if game.level_stop().is_some() => (Figure::Level, (game.level() % 100) as f32 / 100.0),
            _ => (Figure::Lines, tenths(game.lines())),
        }
    }

    /// The figures under the goal from the top down, and those left of the well from the bottom up.
    pub(super) fn figures(&self) -> (Figures, Figures) {
        use Figure::{
            Drought, Finesse, Grade, Keys, Lead, Level, Lines, Pieces, Score, Speed, TetrisRate, Time,
            TimeLeft,
        };
        let goal = self.goal().0;
        let clock = if goal == TimeLeft { Lines } else { Time };
        let is_for_points = self.has_levels || goal == TimeLeft;
        let has_rival = self.pace().is_some_and(Pace::has_rival);
        let (status, margin): (&[Figure], &[Figure]) = match self.game.rules().rule_set() {
            RuleSet::Nes => (&[Score, Level, TetrisRate, Drought, Lead], &[clock, Speed]),
            RuleSet::GameBoy => (&[Score, Level, TetrisRate, Lead], &[clock, Speed, Keys]),
            RuleSet::Arcade => (&[Grade, Score, Level, Lead], &[clock, Speed, Keys]),
            // The margin has room for five.
            _ if self.has_levels && has_rival => (&[Score], &[clock, Speed, Level, Finesse, Lead]),
            _ if is_for_points => (&[Score], &[clock, Speed, Level, Keys, Finesse, Lead]),
            _ => (&[Lead, Pieces], &[clock, Speed, Keys, Finesse]),
        };
        let is_shown = |figure: &Figure| match figure {
            Lead => has_rival,
            Keys => self.keys.is_some(),
            Level => goal != Level && (self.has_levels || self.game.rules().rule_set() != RuleSet::Modern),
            _ => true,
        };
        (status.iter().copied().filter(is_shown).collect(), margin.iter().copied().filter(is_shown).collect())
    }

    pub(super) fn value(&self, figure: Figure) -> impl Display {
        let (game, statistics) = (self.game, &self.observer.statistics);
        fmt::from_fn(move |out| match (figure, game.goal()) {
            (Figure::LinesLeft, Goal::Lines(goal)) => grouped(goal.saturating_sub(game.lines())).fmt(out),
            (Figure::RowsLeft, Goal::Dig(goal)) => grouped(goal.saturating_sub(game.dug())).fmt(out),
            (Figure::TimeLeft, Goal::Time(limit)) => clock(limit - self.shown_time(), 1).fmt(out),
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
            (Figure::TetrisRate, _) => percent(4 * statistics.tallies.clears[3], game.lines()).fmt(out),
            (Figure::Attack, _) => grouped(statistics.attack).fmt(out),
            (Figure::AttackPerMinute, _) => {
                ratio(statistics.attack, seconds(self.shown_time()) / 60.0, 1).fmt(out)
            }
            (Figure::AttackPerPiece, _) => ratio(statistics.attack, game.pieces() as f32, 2).fmt(out),
            (Figure::Drought, _) => statistics.drought.fmt(out),
            (Figure::Lead, _) => match self.pace().and_then(Pace::lead) {
                Some(lead) => lead.fmt(out),
                None => out.write_str("–"),
            },
        })
    }
}
