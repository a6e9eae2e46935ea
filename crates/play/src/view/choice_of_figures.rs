//! Which figures a game shows, and where.

use arrayvec::ArrayVec;
use downstack_core::{Goal, Measure, RuleSet};
use downstack_kit::wording::seconds;
use downstack_profile::{FigureLevel, Ranking};
use downstack_theme::{Figure as Named, Places, Theme};

use super::GameView;
use super::figures::Figure;
use crate::pace::Pace;

/// More than any place has room for.
const MOST_IN_A_PLACE: usize = 16;

pub(super) type Figures = ArrayVec<Figure, MOST_IN_A_PLACE>;

/// The figures of each place, in the order of [`Places`]. None is there twice.
#[derive(Default)]
pub(super) struct Placed {
    pub status: Figures,
    pub margin: Figures,
    pub aside: Figures,
}

impl Placed {
    fn has(&self, figure: Figure) -> bool {
        [&self.status, &self.margin, &self.aside].iter().any(|list| list.contains(&figure))
    }
}

impl GameView<'_> {
    /// The largest figure, and how much of the goal is done. In a game for score with no time to beat, it is the score.
    pub(super) fn headline(&self) -> (Figure, f32) {
        let (goal, progress) = self.goal();
        let is_for_score = match self.game.rules().rule_set() {
            RuleSet::Modern => {
                self.is_for_points()
                    && goal != Figure::TimeLeft
                    && self.ranking().is_none_or(|ranking| ranking == Ranking::Score)
            }
            RuleSet::Arcade => false,
            _ => self.ranking().is_none_or(|ranking| !ranking.is_race() && ranking != Ranking::Lines),
        };
        (if is_for_score { Figure::Score } else { goal }, progress)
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

    pub(super) fn wanted(&self) -> u32 {
        let (done, goal) = self.game.progress().unwrap_or_default();
        // A combo has to be made in one run, so its best so far is no progress.
        let is_combo = matches!(self.game.goal(), Goal::Reach(Measure::Combo, _));
        goal.saturating_sub(if is_combo { self.combo() } else { done })
    }

    /// Players count a combo from its second clear.
    pub(super) fn combo(&self) -> u32 {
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

    fn is_for_points(&self) -> bool {
        let is_endless_score = self.game.goal() == Goal::Endless && self.ranking() == Some(Ranking::Score);
        self.has_levels || matches!(self.game.goal(), Goal::Time(_)) || is_endless_score
    }

    /// Those of a solo game, apart from its headline.
    pub(super) fn figures(&self, Theme { figures, .. }: &Theme) -> Placed {
        let places = match self.game.rules().rule_set() {
            RuleSet::Nes => &figures.nes,
            RuleSet::GameBoy => &figures.gameboy,
            RuleSet::Arcade => &figures.arcade,
            _ if self.is_for_points() => &figures.score,
            _ => &figures.race,
        };
        self.place(places, Some(self.headline().0))
    }

    /// What is at stake comes first, whatever the theme says.
    pub(super) fn place(&self, places: &Places, headline: Option<Figure>) -> Placed {
        let is_wanted = |named: &&Named| {
            self.aids.figures != FigureLevel::Minimal || matches!(named, Named::Goal | Named::Time)
        };
        let shown = |names: &[Named]| {
            names
                .iter()
                .filter(is_wanted)
                .filter_map(|&named| self.meaning_of(named))
                .take(MOST_IN_A_PLACE)
                .collect::<Figures>()
        };
        let mut placed = Placed::default();
        let is_new = |placed: &Placed, figure: Figure| Some(figure) != headline && !placed.has(figure);
        for figure in self.stakes().chain(shown(&places.status)) {
            if is_new(&placed, figure) {
                _ = placed.status.try_push(figure);
            }
        }
        for figure in shown(&places.margin) {
            if is_new(&placed, figure) {
                placed.margin.push(figure);
            }
        }
        for figure in shown(&places.aside) {
            if is_new(&placed, figure) {
                placed.aside.push(figure);
            }
        }
        if !self.task.is_empty() {
            // A task takes the room of all but the first.
            placed.margin.truncate(1);
        }
        placed
    }

    /// `None` for one that means nothing in this game.
    fn meaning_of(&self, named: Named) -> Option<Figure> {
        let (goal, rule_set) = (self.goal().0, self.game.rules().rule_set());
        let (figure, applies) = match named {
            Named::Goal => (goal, true),
            Named::Time if goal == Figure::TimeLeft => (Figure::Lines, true),
            Named::Time if self.game.limits().time.is_some() => (Figure::TimeLeft, true),
            Named::Time => (Figure::Time, true),
            Named::Score => (Figure::Score, true),
            Named::Lines => (Figure::Lines, true),
            Named::Level => (Figure::Level, self.has_levels || rule_set != RuleSet::Modern),
            Named::Grade => (Figure::Grade, self.game.grade().is_some()),
            Named::Pieces => (Figure::Pieces, true),
            Named::Speed => (Figure::Speed, true),
            Named::Keys => (Figure::Keys, self.keys.is_some()),
            Named::Finesse => (Figure::Finesse, rule_set == RuleSet::Modern),
            Named::Lead => (Figure::Lead, self.pace().is_some_and(Pace::has_rival)),
            Named::Attack => (Figure::Attack, true),
            Named::AttackPerMinute => (Figure::AttackPerMinute, true),
            Named::AttackPerPiece => (Figure::AttackPerPiece, true),
            Named::Combo => (Figure::Combo, true),
            Named::BestCombo => (Figure::BestCombo, true),
            Named::PerfectClears => (Figure::PerfectClears, true),
            Named::Spins => (Figure::Spins, true),
            Named::TSpins => (Figure::TSpins, true),
            Named::TetrisRate => (Figure::TetrisRate, true),
            Named::Burn => (Figure::Burn, true),
            Named::Drought => (Figure::Drought, true),
            Named::Pace => (Figure::Pace, self.has_levels && rule_set == RuleSet::Nes),
            Named::Transition => (Figure::Transition, self.has_levels),
            Named::TapRate => (Figure::TapRate, true),
        };
        applies.then_some(figure)
    }
}
