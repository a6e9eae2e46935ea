//! `downstack mode …`

use std::borrow::Cow;
use std::sync::LazyLock;

use downstack_profile::Mode;
use downstack_store::{ChoiceError, Folders, find_mode, load_modes};

const REFERENCE: &str = include_str!("../../../../assets/modes/reference.txt");

/// The built-in modes and the player's, and a sentence for each that was left out. `sim` asks once for every case.
static INSTALLED: LazyLock<(Vec<Mode>, Vec<String>)> = LazyLock::new(|| {
    let mut problems = Vec::new();
    (load_modes(&Folders::find().modes(), &mut problems), problems)
});

/// The mode with this id, or that in this file.
pub(super) fn find(name: &str) -> Result<Cow<'static, Mode>, ChoiceError> {
    find_mode(&INSTALLED.0, Some(&Folders::find().modes()), name, &[])
}

/// The ids of all modes, one a line.
pub(super) fn list() -> String {
    let (modes, problems) = &*INSTALLED;
    problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
    modes.iter().map(|mode| mode.id.as_str()).collect::<Vec<_>>().join("\n")
}

/// A mode's file, and after it every field as a comment.
pub(super) fn show(mode: &Mode) -> String {
    let reference = REFERENCE.trim_end();
    let source = mode.source().trim_end();
    // A mode that began as this command's output has the comment already.
    format!("{}\n\n{reference}", source.strip_suffix(reference).unwrap_or(source).trim_end())
}
