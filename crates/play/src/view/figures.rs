//! The figures of a game in progress, and which of them each kind of game shows.

use std::fmt::{self, Display};

use arrayvec::ArrayVec;
use downstack_core::{ClearKind, Goal, Measure, PieceKind, RuleSet};
use downstack_kit::wording::{clock, grouped, percent, ratio, seconds};

use downstack_profile::Ranking;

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

pub(super) type Figures = ArrayVec<Figure, 12>;

impl Figure {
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
            Self::AttackPerMinute => "Per min",
            Self::AttackPerPiece => "Per piece",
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
    /// The largest figure, and how much of the goal is done. On the consoles it is the score, but for a race.
    pub(super) fn headline(&self) -> (Figure, f32) {
        let (goal, progress) = self.goal();
        let is_console = matches!(self.game.rules().rule_set(), RuleSet::Nes | RuleSet::GameBoy);
        let is_for_score = self.ranking().is_none_or(|ranking| !ranking.is_race());
        (if is_console && is_for_score { Figure::Score } else { goal }, progress)
    }

    /// The figure that measures the goal, and how much of the goal is done.
    fn goal(&self) -> (Figure, f32) {
        let game = self.game;
        let tenths = |count: u32| (count % 10) as f32 / 10.0;
        match game.goal() {
            Goal::Lines(goal) => (Figure::LinesLeft, game.lines() as f32 / goal as f32),
            Goal::Dig(goal) => (Figure::RowsLeft, game.dug() as f32 / goal as f32),
            Goal::Time(limit) => (Figure::TimeLeft, seconds(self.shown_time()) / seconds(limit)),
            Goal::DigEndless => (Figure::Dug, tenths(game.dug())),
            Goal::Reach(measure, goal) => (Figure::Wanted(measure), 1.0 - self.wanted() as f32 / goal as f32),
            _ if self.ranking() == Some(Ranking::Combo) => (Figure::Combo, tenths(self.combo())),
            _ if game.level_stop().is_some() => (Figure::Level, (game.level() % 100) as f32 / 100.0),
            _ => (Figure::Lines, tenths(game.lines())),
        }
    }

    fn wanted(&self) -> u32 {
        let (done, goal) = self.game.progress().unwrap_or_default();
        // A combo has to be made in one run, so its best so far is no progress.
        let is_combo = matches!(self.game.goal(), Goal::Reach(Measure::Combo, _));
        goal.saturating_sub(if is_combo { self.combo() } else { done })
    }

    /// Players count a combo from its second clear.
    fn combo(&self) -> u32 {
        self.game.streaks().combo.saturating_sub(1)
    }

    fn ranking(&self) -> Option<Ranking> {
        self.pace().map(|pace| pace.ranking)
    }

    /// What the limits leave, and what the game is ranked by where no usual figure shows that.
    fn stakes(&self) -> impl Iterator<Item = Figure> {
        let limits = self.game.limits();
        let ranked = match self.ranking() {
            Some(Ranking::Combo) => Some(Figure::BestCombo),
            Some(Ranking::Attack) => Some(Figure::Attack),
            Some(Ranking::PerfectClears) => Some(Figure::PerfectClears),
            Some(Ranking::Spins) => Some(Figure::Spins),
            Some(Ranking::TSpins) => Some(Figure::TSpins),
            Some(Ranking::Lines) => Some(Figure::Lines),
            Some(Ranking::Pieces | Ranking::FewestPieces) => Some(Figure::Pieces),
            Some(Ranking::Score) if matches!(self.game.goal(), Goal::Reach(..)) => Some(Figure::Score),
            _ => None,
        };
        [limits.pieces.map(|_| Figure::PiecesAllowed), ranked].into_iter().flatten()
    }

    /// The figures under the goal from the top down, and those left of the well from the bottom up.
    pub(super) fn figures(&self) -> (Figures, Figures) {
        use Figure::{
            Burn, Drought, Finesse, Grade, Keys, Lead, Level, Lines, Pieces, Score, Speed, TapRate,
            TetrisRate, Time, TimeLeft, Transition,
        };
        let goal = self.goal().0;
        let clock = match self.game.limits().time {
            _ if goal == TimeLeft => Lines,
            Some(_) => TimeLeft,
            None => Time,
        };
        let is_endless_score = self.game.goal() == Goal::Endless && self.ranking() == Some(Ranking::Score);
        let is_for_points = self.has_levels || goal == TimeLeft || is_endless_score;
        let has_rival = self.pace().is_some_and(Pace::has_rival);
        let (status, margin): (&[Figure], &[Figure]) = match self.game.rules().rule_set() {
            RuleSet::Nes => (
                &[goal, Score, Level, TetrisRate, Burn, Drought, Figure::Pace, Transition, TapRate],
                &[clock, Lead],
            ),
            RuleSet::GameBoy => (&[goal, Score, Level, TetrisRate, Lead], &[clock, Speed, Keys]),
            RuleSet::Arcade => (&[Grade, Score, Level, Lead], &[clock, Speed, Keys]),
            // The margin has room for five.
            _ if self.has_levels && has_rival => (&[Score], &[clock, Speed, Level, Finesse, Lead]),
            _ if is_for_points => (&[Score], &[clock, Speed, Level, Keys, Finesse, Lead]),
            _ => (&[Lead, Pieces], &[clock, Speed, Keys, Finesse]),
        };
        let is_shown = |figure: &Figure| match figure {
            Lead => has_rival,
            _ if *figure == self.headline().0 => false,
            Keys => self.keys.is_some(),
            Transition | Figure::Pace => self.has_levels,
            Level => goal != Level && (self.has_levels || self.game.rules().rule_set() != RuleSet::Modern),
            _ => true,
        };
        let stakes = self.stakes().filter(|figure| *figure != goal && !status.contains(figure));
        (
            stakes.chain(status.iter().copied().filter(is_shown)).collect(),
            // A task takes the room of all but the clock.
            margin
                .iter()
                .copied()
                .filter(is_shown)
                .take(if self.task.is_empty() { usize::MAX } else { 1 })
                .collect(),
        )
    }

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
            (Figure::TetrisRate, _) => {
                percent(4 * statistics.tallies.clears[3], statistics.tallies.lines()).fmt(out)
            }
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
