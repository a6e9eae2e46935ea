//! Turns the command line's mode, rules and level into a game.

use std::borrow::Cow;
use std::path::Path;

use downstack_core::{Progression, RuleSet};
use downstack_theme::ron_file::{self, FileError};

use super::plan::Plan;
use super::{Choice, Mode, Picks, check, library};
use crate::Settings;

/// Why the command line names no game.
#[derive(Debug, thiserror::Error)]
pub enum ChoiceError {
    /// The mode's file could not be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// The call is wrong.
    #[error("{0}")]
    Usage(String),
}

/// The default game of the mode called `name`, with other `rules` or another `level` if they are given.
///
/// `folder` holds the player's own modes.
pub fn find_choice(
    modes: &[Mode],
    folder: Option<&Path>,
    settings: &Settings,
    (name, rules, level): (&str, Option<RuleSet>, Option<u32>),
) -> Result<Choice, ChoiceError> {
    let name = match rules {
        // Each classic rule set has its own marathon, and the same table as on the menu.
        Some(classic) if classic != RuleSet::Modern && name.eq_ignore_ascii_case("marathon") => {
            classic.name()
        }
        _ => name,
    };
    let mode = find_mode(modes, folder, name)?;
    let mut plan = Plan::new(&mode.root, &Picks::new());

    if let Some(rules) = rules.filter(|&rules| rules != plan.rule_set) {
        if plan.rule_set != RuleSet::Modern {
            let own = plan.rule_set.title();
            return Err(ChoiceError::Usage(format!(
                "{name} is played by the {own} rules; leave out --rules"
            )));
        }
        // A level means something else under other rules.
        (plan.rule_set, plan.level) = (rules, None);
    }
    if let Some(level) = level {
        let has_levels = plan.rule_set != RuleSet::Modern
            || plan.level.is_some()
            || plan.progression() != Progression::Fixed;
        if !has_levels && level != *plan.levels().start() {
            return Err(ChoiceError::Usage(format!("{name} has no levels; leave out --level")));
        }
        plan.level = Some(level);
    }
    check::game(&plan, settings).map_err(|fault| ChoiceError::Usage(fault.advice))?;
    Ok(plan.choice(settings))
}

fn find_mode<'a>(modes: &'a [Mode], folder: Option<&Path>, name: &str) -> Result<Cow<'a, Mode>, ChoiceError> {
    if let Some(mode) = modes.iter().find(|mode| mode.id.to_lowercase() == name.to_lowercase()) {
        return Ok(Cow::Borrowed(mode));
    }
    let path = Path::new(name);
    if path.is_file() || path.extension().is_some() || path.components().count() > 1 {
        return Ok(Cow::Owned(library::read(path)?));
    }
    // A mode of the player's that was left out: reading it again tells why.
    if let Some(path) = folder.map(|folder| folder.join(format!("{name}.ron"))).filter(|path| path.is_file())
    {
        return Ok(Cow::Owned(library::read(&path)?));
    }
    // The caller starts these two itself, since they have no file.
    let ids: Vec<_> = modes.iter().map(|mode| mode.id.as_str()).chain(["versus", "practice"]).collect();
    Err(ChoiceError::Usage(format!("there is no mode `{name:.40}`; {}", ron_file::suggest(name, &ids))))
}
