//! `downstack theme …`

use downstack_canvas::{Painter, Viewport};
use downstack_store::{Folders, translations_in};
use downstack_theme::{BUILT_IN_SHADERS, Library, Loaded, contrast_warnings, program_of};

use super::screenshot::tried_target;
use super::{built_in, print};
use crate::cli::{Size, ThemeCommand};
use crate::error::Cause;

pub(super) fn run(command: ThemeCommand) -> Result<(), Cause> {
    let library = library();
    match command {
        ThemeCommand::List => print(library.names().join("\n")),
        ThemeCommand::Show { name } => print(library.source(&name)?.trim_end()),
        ThemeCommand::Check { file } => {
            check(&library, &file)?.iter().for_each(|warning| eprintln!("warning: {file}: {warning}"));
            print(format_args!("{file} is a valid theme"))
        }
        ThemeCommand::Shader { name } => print(built_in(BUILT_IN_SHADERS, &name)),
        ThemeCommand::Install { source } => {
            print(format_args!("{} is installed; choose it under Themes", library.install(&source)?))
        }
    }
}

pub(super) fn library() -> Library {
    Library::new(Some(Folders::find().themes()))
}

/// What is unwise in a theme that loads.
fn check(library: &Library, file: &str) -> Result<Vec<String>, Cause> {
    let Loaded { theme, mut warnings, .. } = library.load(file);
    let theme = theme?;
    let words = translations_in(&library.file(file).unwrap_or(file.into()));
    warnings.extend(words.into_iter().filter_map(Result::err).map(|fault| fault.to_string()));
    if program_of(&theme.backdrop).is_some_and(|(shader, _)| shader.fingerprint().is_some()) {
        let mut painter = Painter::new(Viewport::new(Size::DEFAULT.width, Size::DEFAULT.height));
        match tried_target(painter.paint(&theme, |_| ())) {
            Err(Cause::BadFile(fault)) => return Err(Cause::BadFile(format!("{file}: {fault}"))),
            Err(_) => warnings.push("its shader was not timed, since no GPU can be used".into()),
            Ok(_) => {}
        }
    }
    Ok([warnings, contrast_warnings(&theme)].concat())
}
