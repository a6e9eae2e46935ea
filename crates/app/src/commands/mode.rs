//! `downstack mode …`

use std::borrow::Cow;
use std::sync::LazyLock;

use downstack_profile::{BUILT_IN_KICKS, Mode};
use downstack_store::{ChoiceError, Folders, find_mode, load_modes};

use super::{built_in, found, print};
use crate::cli::ModeCommand;
use crate::error::Cause;

const REFERENCE: &str = include_str!("../../../../assets/modes/reference.txt");

/// The built-in modes and the player's, and a sentence for each that was left out. `sim` asks once for every case.
static INSTALLED: LazyLock<(Vec<Mode>, Vec<String>)> = LazyLock::new(|| {
    let mut problems = Vec::new();
    (load_modes(&Folders::find().modes(), &mut problems), problems)
});

pub(super) fn run(command: ModeCommand) -> Result<(), Cause> {
    match command {
        ModeCommand::List => {
            let (modes, problems) = &*INSTALLED;
            problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
            modes.iter().try_for_each(|mode| print(&mode.id))
        }
        ModeCommand::Show { id } => print(show(&*found("mode", find(&id))?)),
        ModeCommand::Kicks { name } => print(built_in(&BUILT_IN_KICKS, &name)),
        ModeCommand::Check { file } => {
            found("mode", find(&file))?;
            print(format_args!("{file} is a valid mode"))
        }
    }
}

/// The mode with this id, or that in this file.
pub(super) fn find(name: &str) -> Result<Cow<'static, Mode>, ChoiceError> {
    find_mode(&INSTALLED.0, Some(&Folders::find().modes()), name, &[])
}

/// A mode's file, and after it every field as a comment.
fn show(mode: &Mode) -> String {
    let reference = REFERENCE.trim_end();
    let source = mode.source().trim_end();
    // A mode that began as this command's output has the comment already.
    format!("{}\n\n{reference}", source.strip_suffix(reference).unwrap_or(source).trim_end())
}
