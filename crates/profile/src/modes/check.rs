//! Finds the faults in a mode that lie between its fields, where the parser cannot see them.
//!
//! Combinations of picks run to billions, so each option is tried once, with the other pickers at their defaults.
//! Any other combination is made playable by [`PickedMode`], which clamps the level and drops what the rules lack.

use downstack_core::{Board, Goal, Limits, RuleSet, Setup};

use super::format::Layer;
use super::picked::{PickedMode, has_rubble};
use super::{contradictions, pack};
use crate::fields::{Named, first_repeat};
use crate::{Picks, Ranking, Settings};

/// As many as the menu has room for.
const MOST_PICKERS: usize = 5;
/// Of all a mode's pickers together. Each is checked at start-up.
const MOST_OPTIONS: usize = 1000;

/// What is wrong with a mode.
pub struct Fault {
    /// Pieces of the file's text that lead to the place.
    pub landmarks: Vec<String>,
    pub advice: String,
}

impl Fault {
    pub fn new(field: &str, advice: impl Into<String>) -> Self {
        Self { landmarks: vec![format!("{field}:")], advice: advice.into() }
    }

    /// The same fault, looked for after `place`.
    pub fn within(mut self, place: [String; 2]) -> Self {
        self.landmarks.splice(0..0, place);
        self
    }
}

pub fn mode(root: &Layer) -> Result<(), Fault> {
    let count = most_pickers(root);
    if count > MOST_PICKERS {
        return Err(Fault::new(
            "pickers",
            format!("{count} pickers can show at once; keep at most {MOST_PICKERS}"),
        ));
    }
    let count = all_options(root);
    if count > MOST_OPTIONS {
        return Err(Fault::new(
            "pickers",
            format!("there are {count} options in all; keep at most {MOST_OPTIONS}"),
        ));
    }
    puzzle_fields(root, false)?;
    with_options(root, root, &Picks::new(), &Settings::default())
}

fn most_pickers(layer: &Layer) -> usize {
    layer.pickers.iter().map(|picker| 1 + picker.options.iter().map(most_pickers).max().unwrap_or(0)).sum()
}

fn all_options(layer: &Layer) -> usize {
    layer.pickers.iter().flat_map(|picker| &picker.options).map(|option| 1 + all_options(option)).sum()
}

/// Checks `layer`, which `picks` lead to, and every option within it.
fn with_options(root: &Layer, layer: &Layer, picks: &Picks, settings: &Settings) -> Result<(), Fault> {
    let picked = PickedMode::new(root, picks);
    picker_names(&picked)?;
    sections(root, layer)?;
    // A pack is no game until a puzzle is laid over it.
    if !layer.is_pack {
        game(&picked, settings)?;
    }
    if let Some(solution) = &layer.solution {
        pack::check_solution(&picked.setup(settings), solution)?;
    }
    for picker in &layer.pickers {
        for option in &picker.options {
            let mut picks = picks.clone();
            picks.insert(picker.name.clone(), option.name.0.clone());
            let list = if layer.is_pack { "puzzles:".into() } else { format!("{:?}", picker.name) };
            let place = [list, format!("{:?}", option.written_as.as_ref().unwrap_or(&option.name.0))];
            option_fields(option)
                .and_then(|()| puzzle_fields(option, layer.is_pack))
                .and_then(|()| with_options(root, option, &picks, settings))
                .map_err(|fault| match option.written_as {
                    Some(_) => Fault { advice: format!("in `{}`, {}", option.name.0, fault.advice), ..fault },
                    None => fault,
                })
                .map_err(|fault| fault.within(place))?;
        }
    }
    Ok(())
}

fn picker_names(picked: &PickedMode) -> Result<(), Fault> {
    let names: Vec<_> = picked.pickers.iter().map(|(picker, _)| picker.name.as_str()).collect();
    match first_repeat(&names) {
        Some(name) => Err(Fault::new("pickers", format!("two pickers are named `{name}`; rename one"))),
        None => Ok(()),
    }
}

fn option_fields(option: &Layer) -> Result<(), Fault> {
    let fields = [
        ("version", option.version.is_some()),
        ("about", option.about.is_some()),
        ("group", option.group.is_some()),
        ("picture", option.picture.is_some()),
        ("puzzles", !option.puzzles.is_empty()),
    ];
    match fields.into_iter().find(|&(_, is_set)| is_set) {
        Some((field, _)) => {
            Err(Fault::new(field, format!("only a whole mode has `{field}`; move it up there")))
        }
        None => Ok(()),
    }
}

fn puzzle_fields(layer: &Layer, is_puzzle: bool) -> Result<(), Fault> {
    let fields = [
        ("fumen", layer.fumen.is_some()),
        ("page", layer.page.is_some()),
        ("solution", layer.solution.is_some()),
    ];
    match fields.into_iter().find(|&(_, is_set)| is_set && !is_puzzle) {
        Some((field, _)) => {
            Err(Fault::new(field, format!("only a puzzle has `{field}`; move it into one of `puzzles`")))
        }
        None => Ok(()),
    }
}

/// Options for a rule set that the mode never uses would silently do nothing.
fn sections(root: &Layer, layer: &Layer) -> Result<(), Fault> {
    for (rule_set, is_set) in [
        (RuleSet::Modern, layer.modern.is_some()),
        (RuleSet::Nes, layer.nes.is_some()),
        (RuleSet::GameBoy, layer.gameboy.is_some()),
    ] {
        let is_default = rule_set == RuleSet::Modern && root.rules.is_none();
        if is_set && !is_default && !names_rules(root, rule_set) {
            let (field, word) = (rule_set.name(), rule_set.word());
            return Err(Fault::new(
                field,
                format!("`{field}` has no effect here; remove it, or set `rules: {word}`"),
            ));
        }
    }
    Ok(())
}

fn names_rules(layer: &Layer, rule_set: RuleSet) -> bool {
    layer.rules.is_some_and(|word| word.0 == rule_set)
        || layer.pickers.iter().flat_map(|picker| &picker.options).any(|option| names_rules(option, rule_set))
}

/// Checks that the goal, ranking, level and start suit the rules and each other.
pub fn game(picked: &PickedMode, settings: &Settings) -> Result<(), Fault> {
    let fault = |field, advice: &str| Err(Fault::new(field, advice));
    let setup = picked.setup(settings);
    // The start as written: the setup's has lost what the rules lack.
    let (rules, goal, start, levels) = (&setup.rules, setup.goal, picked.start(), picked.levels());
    let is_dig = matches!(goal, Goal::Dig(_) | Goal::DigEndless);
    let rows = if picked.rule_set == RuleSet::Modern { Board::HEIGHT } else { rules.visible_rows() };

    if let Some(level) = picked.level.filter(|level| !levels.contains(level)) {
        let (first, last) = levels.into_inner();
        fault("level", &format!("this game cannot start at level {level}; use {first} to {last}"))
    } else if picked.ranking().is_race() && !matches!(goal, Goal::Lines(_) | Goal::Dig(_) | Goal::Reach(..)) {
        let word = picked.ranking().word();
        let remedy = "use the goal `Lines` or `Dig`, or rank by `Score`";
        fault("ranking", &format!("ranking by `{word}` needs a finish line to race to; {remedy}"))
    } else if picked.ranking() == Ranking::Rows && !is_dig {
        fault("ranking", "`Rows` counts garbage dug; use the goal `Dig` or `DigEndless`, or rank by `Score`")
    } else if matches!(goal, Goal::Lines(lines) if start.lines >= lines) {
        fault("lines", "the start's `lines` already meet the goal; use fewer")
    } else if start.height > 0 && !has_rubble(picked.rule_set) {
        fault("height", "only the NES and Game Boy rules have a `height`; use those, or give a `board`")
    } else if start.held.is_some() && !rules.has_hold() {
        fault("held", "these rules have no hold; remove `held`")
    } else if start.board.stack_height() > rows {
        fault("board", &format!("the `board` is too tall for these rules; use at most {rows} rows"))
    } else if picked.is_puzzle() && matches!(goal, Goal::Endless | Goal::DigEndless) {
        fault("goal", "a puzzle needs a goal that can be met; add one such as `goal: Lines(2)`")
    } else if picked.resumes() && !can_resume(&setup, picked.ranking()) {
        let remedy = "remove `resume`, or use the modern rules, the goal `Endless` and no `limits`";
        fault("resume", &format!("only an endless game for score or lines can be resumed; {remedy}"))
    } else {
        contradictions::check(&setup, picked.ranking())
    }
}

/// A game is resumed with its board, pieces, lines and score, and nothing else.
fn can_resume(setup: &Setup, ranking: Ranking) -> bool {
    setup.rules.rule_set() == RuleSet::Modern
        && (setup.goal, setup.limits) == (Goal::Endless, Limits::default())
        && matches!(ranking, Ranking::Score | Ranking::Lines)
}
