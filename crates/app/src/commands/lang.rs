//! `downstack lang …` and `--lang`.

use std::path::Path;

use downstack_kit::Registry;
use downstack_store::{Folders, load_translations};
use downstack_words::{ENGLISH, ENGLISH_TEXT, Languages, code_of_file, negotiate, read_as};

use super::print;
use crate::cli::{LangCommand, wrong_call};
use crate::error::Cause;

pub(super) fn run(command: LangCommand, registry: &Registry) -> Result<(), Cause> {
    match command {
        LangCommand::List => print(with_players(registry).codes().join("\n")),
        LangCommand::Show { code } => {
            let code = find(registry.languages(), &code).unwrap_or_else(|why| wrong_call("lang", why));
            let own = (code == ENGLISH).then_some(ENGLISH_TEXT);
            let texts: Vec<_> = own.into_iter().chain(registry.languages().built_in(&code)).collect();
            print(texts.join("\n").trim_end())
        }
        LangCommand::Check { file } => print(check(registry.languages(), &file)?),
    }
}

/// The built-in languages and the player's.
pub(super) fn with_players(registry: &Registry) -> Languages {
    let (mut languages, mut problems) = (registry.languages().clone(), Vec::new());
    languages.players = load_translations(&Folders::find(), &mut problems);
    problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
    languages
}

/// The code of the language that suits `wanted`.
pub(super) fn find(languages: &Languages, wanted: &str) -> Result<String, String> {
    let codes = languages.codes();
    let unknown = || format!("there is no language `{wanted:.40}`; use one of: {}", codes.join(", "));
    negotiate(&[wanted], &codes).map(String::from).ok_or_else(unknown)
}

/// What the system prefers, best first.
pub(super) fn of_system() -> Vec<String> {
    // `LC_ALL=C` asks for no translation, whatever `LANG` says.
    sys_locale::get_locales().take_while(|code| code != "C" && code != "POSIX").collect()
}

fn check(languages: &Languages, file: &Path) -> Result<String, Cause> {
    let bad = |error: &dyn ToString| Cause::BadFile(error.to_string());
    let code = code_of_file(file);
    let translation = read_as(code.as_deref().unwrap_or(ENGLISH), file).map_err(|error| bad(&error))?;
    // `tower.de.ftl` translates `tower.en.ftl`, if there is one.
    let stem = Path::new(file.file_stem().unwrap_or_default());
    let original = file.with_file_name(stem.with_extension("en.ftl"));
    let english = if stem.extension().is_some() && original.is_file() {
        vec![read_as(ENGLISH, &original).map_err(|error| bad(&error))?]
    } else {
        languages.files_of(ENGLISH, &mut Vec::new())
    };
    let coverage =
        translation.check_against(&english.iter().collect::<Vec<_>>()).map_err(|error| {
            match stem.extension().filter(|_| !original.is_file()) {
                Some(_) => {
                    bad(&format!("{error}\nThe English of your own messages goes in {}.", original.display()))
                }
                None => bad(&error),
            }
        })?;
    if let Err(error) = code {
        eprintln!("warning: {error}");
    }
    let (file, translated) = (file.display(), coverage.translated);
    let total = translated + coverage.missing.len();
    let mut report = format!("{file} is a valid translation, with {translated} of {total} messages");
    if !coverage.missing.is_empty() {
        report += &format!(". It lacks these:\n{}", coverage.missing.join("\n"));
    }
    Ok(report)
}
