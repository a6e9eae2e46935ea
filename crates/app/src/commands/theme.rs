//! `downstack theme …`

use downstack_theme::{BUILT_IN_SHADERS, Library, Loaded, ThemeError, contrast_warnings};

/// The names of all themes, one a line.
pub(super) fn list(library: &Library) -> String {
    library.names().join("\n")
}

/// A theme as a commented file to start from.
pub(super) fn show(library: &Library, name: &str) -> Result<String, ThemeError> {
    library.source(name).map(|source| source.trim_end().to_owned())
}

/// The text of a built-in shader.
pub(super) fn shader(wanted: &str) -> &'static str {
    let found = BUILT_IN_SHADERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.expect("the command line allows no other").1.trim_end()
}

/// What is unwise in a theme that loads.
pub(super) fn check(library: &Library, file: &str) -> Result<Vec<String>, ThemeError> {
    let Loaded { theme, warnings, .. } = library.load(file);
    Ok([warnings, contrast_warnings(&theme?)].concat())
}
