//! Which language is in use.

use std::sync::Arc;

use downstack_words::{Catalogue, ENGLISH, Language, Languages, PlayersFiles, negotiate};

use crate::Context;

pub(crate) struct LanguageChoice {
    languages: Languages,
    /// What the system prefers, best first.
    system: Vec<String>,
    /// From the command line, until the player picks another.
    pub pinned: Option<String>,
    /// Those that no font can show.
    unreadable: Vec<String>,
    in_use: String,
    /// What had been chosen when that was decided. It is forgotten when anything else could change the outcome.
    decided_for: Option<Option<String>>,
    /// The last words that were built from the present files, with the faults of those.
    built: Option<(Arc<Catalogue>, Vec<String>)>,
}

impl LanguageChoice {
    pub fn new(mut languages: Languages, files: PlayersFiles) -> Self {
        languages.players = files;
        Self {
            languages,
            system: Vec::new(),
            pinned: None,
            unreadable: Vec::new(),
            in_use: ENGLISH.into(),
            decided_for: None,
            built: None,
        }
    }

    pub fn set_system(&mut self, system: Vec<String>) {
        self.system = system;
        self.decided_for = None;
    }

    pub fn set_files(&mut self, files: PlayersFiles) {
        self.languages.players = files;
        self.decided_for = None;
        self.built = None;
    }

    pub fn note_lack_of_font(&mut self) {
        self.unreadable.push(self.in_use.clone());
        self.decided_for = None;
    }

    fn best_for<'a>(&'a self, chosen: Option<&'a str>) -> &'a str {
        let wanted: Vec<_> = chosen.into_iter().chain(self.system.iter().map(String::as_str)).collect();
        negotiate(&wanted, &self.languages.codes()).unwrap_or(ENGLISH)
    }

    /// Puts the words of `code` in use on this thread, and returns the faults in their files.
    fn install(&mut self, code: String) -> Vec<String> {
        // Building takes milliseconds, and the same language is often decided on again, as at every start.
        self.built.take_if(|(catalogue, _)| catalogue.code() != code);
        let (catalogue, faults) = self.built.get_or_insert_with(|| {
            let (catalogue, faults) = self.languages.catalogue(&code);
            (catalogue, faults.iter().map(ToString::to_string).collect())
        });
        Arc::clone(catalogue).install();
        self.in_use = code;
        faults.clone()
    }
}

impl Context {
    /// The code of the language in use, such as `en` or `pt-BR`.
    pub fn language(&self) -> &str {
        &self.language.in_use
    }

    /// The one that the player has chosen. With none, it is the [system's](Self::system_language).
    pub fn chosen_language(&self) -> Option<&str> {
        negotiate(&[self.named_language()?], &self.language.languages.codes())
    }

    /// As it was typed, which may be no language's code.
    fn named_language(&self) -> Option<&str> {
        self.language.pinned.as_deref().or(self.settings().language.as_deref())
    }

    /// The one that best suits the system.
    pub fn system_language(&self) -> &str {
        self.language.best_for(None)
    }

    /// Every language, with its name. It takes some milliseconds.
    pub fn languages(&self) -> Vec<Language> {
        self.language.languages.list()
    }

    /// Puts the language that is wanted in use on this thread. Says whether any words may have changed.
    pub(crate) fn follow_language(&mut self) -> bool {
        let chosen = self.named_language();
        if self.language.decided_for.as_ref().is_some_and(|decided| decided.as_deref() == chosen) {
            return false;
        }
        let best = self.language.best_for(chosen);
        let code = if self.language.unreadable.iter().any(|code| code == best) { ENGLISH } else { best };
        let code = code.to_owned();
        self.language.decided_for = Some(chosen.map(String::from));
        for fault in self.language.install(code) {
            self.notify(fault);
        }
        true
    }
}
