//! Turns the command line's mode, rules and level into a game.

use std::borrow::Cow;
use std::path::Path;

use downstack_core::RuleSet;
use downstack_profile::{Choice, Mode, Settings};
use text_file::FileError;

use super::library;
use crate::ron_files::is_same_id;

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
    name: &str,
    rules: Option<RuleSet>,
    level: Option<u32>,
) -> Result<Choice, ChoiceError> {
    let name = match rules {
        // Each classic rule set has its own marathon, and the same table as on the menu.
        Some(classic) if classic != RuleSet::Modern && name.eq_ignore_ascii_case("marathon") => {
            classic.name()
        }
        _ => name,
    };
    // The caller starts these two itself, since they have no file.
    find_mode(modes, folder, name, &["versus", "practice"])?
        .choice_under(rules, level, settings)
        .map_err(ChoiceError::Usage)
}

/// The mode with this id, in any case, or that in this file. `others` are further names to suggest.
///
/// # Errors
/// If there is no such mode, or its file is faulty.
pub fn find_mode<'a>(
    modes: &'a [Mode],
    folder: Option<&Path>,
    name: &str,
    others: &[&str],
) -> Result<Cow<'a, Mode>, ChoiceError> {
    if let Some(mode) = modes.iter().find(|mode| is_same_id(&mode.id, name)) {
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
    let ids: Vec<_> = modes.iter().map(|mode| mode.id.as_str()).chain(others.iter().copied()).collect();
    Err(ChoiceError::Usage(format!("there is no mode `{name:.40}`; {}", text_file::suggest(name, &ids))))
}
