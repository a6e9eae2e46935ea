//! `downstack theme …`

use downstack_canvas::{Painter, Viewport};
use downstack_store::translations_in;
use downstack_theme::{Library, Loaded, ThemeError, contrast_warnings, program_of};

use super::screenshot::tried_target;
use crate::cli::Size;
use crate::error::Cause;

/// The names of all themes, one a line.
pub(super) fn list(library: &Library) -> String {
    library.names().join("\n")
}

/// A theme as a commented file to start from.
pub(super) fn show(library: &Library, name: &str) -> Result<String, ThemeError> {
    library.source(name).map(|source| source.trim_end().to_owned())
}

/// What is unwise in a theme that loads.
pub(super) fn check(library: &Library, file: &str) -> Result<Vec<String>, Cause> {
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
