//! Lays a mode's picked options over it, and builds the game that results.

use std::ops::RangeInclusive;

use downstack_core::{
    Goal, Gravity, Kicks, Limits, LockReset, ModernRules, Progression, Randomizer, RuleSet, Rules, Setup,
    Start,
};

use super::format::{self, Layer, PickerLayers};
use super::{Choice, detail};
use crate::{Picks, Ranking, Settings};

/// A mode and the options picked in it. Where two set the same field, the later wins.
pub struct PickedMode<'a> {
    root: &'a Layer,
    /// The pickers that show, each with the index of its chosen option.
    pub pickers: Vec<(&'a PickerLayers, usize)>,
    pub rule_set: RuleSet,
    /// The start level, if anything sets it.
    pub level: Option<u32>,
}

impl<'a> PickedMode<'a> {
    pub fn new(root: &'a Layer, picks: &Picks) -> Self {
        let mut picked = Self { root, pickers: Vec::new(), rule_set: RuleSet::Modern, level: None };
        picked.pick_in(root, picks);
        picked.rule_set = picked.last(|layer| layer.rules).map_or(RuleSet::Modern, |word| word.0);
        picked.level = picked.last(|layer| layer.level).map(|level| level.0);
        picked
    }

    fn pick_in(&mut self, layer: &'a Layer, picks: &Picks) {
        for picker in &layer.pickers {
            let wanted = picks.get(&picker.name);
            let found = picker.options.iter().position(|option| Some(&option.name.0) == wanted);
            let chosen = found.unwrap_or(picker.default);
            self.pickers.push((picker, chosen));
            self.pick_in(&picker.options[chosen], picks);
        }
    }

    pub fn choice(&self, settings: &Settings) -> Choice {
        let setup = self.setup(settings);
        let title = self.root.name.0.clone();
        let ranking = self.ranking();
        let own_words = self.last(|layer| layer.detail.as_ref()).map(|text| text.0.as_str());
        let puzzle = self.layers().last().filter(|_| self.root.is_pack).map(|puzzle| puzzle.name.0.as_str());
        let same_pieces = self.last(|layer| layer.nes.as_ref()?.same_pieces);
        Choice {
            detail: detail::describe(&title, own_words.or(puzzle), &setup, ranking, puzzle.is_some()),
            task: self
                .last(|layer| layer.task.as_ref())
                .map(|text| text.0.clone())
                .or(puzzle.map(|_| detail::task(&setup))),
            resumes: self.resumes(),
            is_dealt_by_seed: same_pieces != Some(false),
            id: title.clone(),
            title,
            setup,
            ranking,
            seed: None,
            is_retry: false,
        }
    }

    /// What the rule set has no use for is left out, lest it split a table.
    pub fn setup(&self, settings: &Settings) -> Setup {
        let levels = self.levels();
        let mut setup = settings.setup(self.rule_set);
        self.apply_options(&mut setup.rules);
        setup.level = self.level.unwrap_or(0).clamp(*levels.start(), *levels.end());
        setup.goal = self.goal();
        setup.limits = self.limits();
        setup.progression = self.progression();
        setup.start = self.start();
        // The modern rules run out of pieces by themselves.
        if self.root.is_pack && self.rule_set != RuleSet::Modern && !setup.start.queue.is_empty() {
            setup.limits.pieces.get_or_insert(setup.start.queue.len() as u32);
        }
        if !setup.rules.has_hold() {
            setup.start.held = None;
        }
        if !has_rubble(self.rule_set) {
            setup.start.height = 0;
        }
        setup
    }

    fn apply_options(&self, rules: &mut Rules) {
        match rules {
            Rules::Modern(rules) => {
                if self.root.is_pack {
                    // A puzzle is the same for everyone, and is no race.
                    (rules.kicks, rules.randomizer, rules.gravity) =
                        (Kicks::SrsPlus, Randomizer::Nothing, Gravity::Off);
                    (rules.lock_delay, rules.lock_reset) = (ModernRules::MAX_DELAY, LockReset::Infinite);
                }
                self.layers().flat_map(|layer| &layer.modern).for_each(|options| options.apply(rules));
            }
            Rules::Nes(rules) => {
                self.layers().flat_map(|layer| &layer.nes).for_each(|options| options.apply(rules))
            }
            Rules::GameBoy(rules) => {
                self.layers().flat_map(|layer| &layer.gameboy).for_each(|options| options.apply(rules));
            }
            _ => {}
        }
    }

    pub fn start(&self) -> Start {
        let mut start = Start::default();
        self.layers().flat_map(|layer| &layer.start).for_each(|options| options.apply(&mut start));
        start
    }

    pub fn is_puzzle(&self) -> bool {
        self.root.is_pack
    }

    pub fn resumes(&self) -> bool {
        self.last(|layer| layer.resume) == Some(true)
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        self.layers().flat_map(|layer| &layer.limits).for_each(|options| options.apply(&mut limits));
        limits
    }

    fn goal(&self) -> Goal {
        self.last(|layer| layer.goal).map_or(Goal::Endless, Goal::from)
    }

    pub fn ranking(&self) -> Ranking {
        self.last(|layer| layer.ranking).map_or(Ranking::usual_for(self.goal()), |word| word.0)
    }

    pub fn progression(&self) -> Progression {
        match self.last(|layer| layer.progression) {
            None => usual_progression(self.rule_set, self.goal()),
            Some(format::Progression::Fixed) => Progression::Fixed,
            Some(format::Progression::Rising) => rising(self.rule_set),
            Some(format::Progression::UpTo(cap)) => Progression::UpTo(cap.0),
        }
    }

    /// The levels that this game can start at.
    pub fn levels(&self) -> RangeInclusive<u32> {
        let (first, last) = self.rule_set.levels().into_inner();
        match self.progression() {
            Progression::UpTo(cap) => first..=cap.clamp(first, last),
            _ => first..=last,
        }
    }

    fn layers(&self) -> impl Iterator<Item = &'a Layer> {
        [self.root].into_iter().chain(self.pickers.iter().map(|&(picker, chosen)| &picker.options[chosen]))
    }

    fn last<T>(&self, field: impl Fn(&'a Layer) -> Option<T>) -> Option<T> {
        self.layers().filter_map(field).last()
    }
}

/// Whether a rule set has B-type heights.
pub fn has_rubble(rule_set: RuleSet) -> bool {
    matches!(rule_set, RuleSet::Nes | RuleSet::GameBoy)
}

/// With no goal, only rising speed can end a game.
pub fn usual_progression(rule_set: RuleSet, goal: Goal) -> Progression {
    if goal == Goal::Endless { rising(rule_set) } else { Progression::Fixed }
}

pub fn rising(rule_set: RuleSet) -> Progression {
    Setup::endless(rule_set.default_rules(), 0).progression
}
