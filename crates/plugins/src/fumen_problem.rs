//! A fumen's faults in the player's language.

use downstack_core::{Fumen, FumenError};
use downstack_words::tr;

/// What is wrong with a fumen, with no capital or full stop, so that it can also follow a colon.
pub(crate) fn fumen_problem(error: &FumenError) -> String {
    match *error {
        FumenError::NotFumen => tr("practice-fumen-none").into(),
        FumenError::Version { version } => {
            tr!("practice-fumen-version", version = format!("v{version:03}")).to_string()
        }
        FumenError::Character { character } => {
            tr!("practice-fumen-character", character = format!("{character:?}")).to_string()
        }
        FumenError::CutShort { page } => tr!("practice-fumen-cut-short", page).to_string(),
        FumenError::Damaged { page } => tr!("practice-fumen-damaged", page).to_string(),
        FumenError::Followed { page } => tr!("practice-fumen-followed", page).to_string(),
        FumenError::NoPages => tr("practice-fumen-no-pages").into(),
        FumenError::TooManyPages => tr!("practice-fumen-many-pages", most = Fumen::MAX_PAGES).to_string(),
        FumenError::TooTall { page } => tr!("practice-fumen-too-tall", page).to_string(),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_an_error_reads_as_the_core_has_it() {
        let errors = [
            FumenError::NotFumen,
            FumenError::Version { version: 95 },
            FumenError::Character { character: '%' },
            FumenError::CutShort { page: 2 },
            FumenError::Damaged { page: 2 },
            FumenError::Followed { page: 2 },
            FumenError::NoPages,
            FumenError::TooManyPages,
            FumenError::TooTall { page: 2 },
        ];
        for error in errors {
            assert_eq!(fumen_problem(&error), error.to_string());
        }
    }
}
