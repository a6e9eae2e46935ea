//! Every source of words, and the choice among their languages.

use std::sync::Arc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use text_file::FileError;
use unic_langid::LanguageIdentifier;

use crate::catalogue::OWN_ENGLISH;
use crate::syntax::Part;
use crate::{Catalogue, ENGLISH, Translation};

/// A language that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Language {
    /// Such as `pt-BR`.
    pub code: String,
    /// What it calls itself, or else its code.
    pub name: String,
}

/// The translations in a player's folders.
#[derive(Clone, Debug, Default)]
pub struct PlayersFiles {
    /// Those that came with modes, themes and openers. They give way to the game's words.
    pub of_content: Vec<Translation>,
    /// Those that add or mend a language. They go before all others.
    pub own: Vec<Translation>,
}

/// The game's English, the files that are built into the program, and the player's.
#[derive(Clone, Default)]
pub struct Languages {
    /// Code and text. Only those of the chosen language are parsed at the start.
    built_in: Vec<(String, &'static str)>,
    /// What was last read from disk.
    pub players: PlayersFiles,
}

impl Languages {
    /// Adds the text of a Fluent file for the language `code`.
    pub fn add(&mut self, code: &str, text: &'static str) {
        let usual = code.parse::<LanguageIdentifier>().map_or(code.into(), |code| code.to_string());
        self.built_in.push((usual, text));
    }

    /// English, then the others in order.
    pub fn codes(&self) -> Vec<&str> {
        let built_in = self.built_in.iter().map(|(code, _)| code.as_str());
        let mut codes: Vec<_> = built_in.chain(self.players.own.iter().map(Translation::code)).collect();
        codes.push(ENGLISH);
        codes.sort_by_key(|&code| (code != ENGLISH, code));
        codes.dedup();
        codes
    }

    /// Each with its name. This parses every file.
    pub fn list(&self) -> Vec<Language> {
        let language = |code: &str| {
            let files = self.files_of(code, &mut Vec::new());
            let named =
                files.iter().flat_map(Translation::messages).filter(|(id, _)| *id == "language-name").last();
            let name = match named.and_then(|(_, name)| Part::of(name.elements.first()?)) {
                Some(Part::Text(name)) => name,
                _ => code,
            };
            Language { code: code.into(), name: name.into() }
        };
        self.codes().into_iter().map(language).collect()
    }

    /// The texts that are built in for `code`, but for the game's own English.
    pub fn built_in(&self, code: &str) -> impl Iterator<Item = &'static str> {
        self.built_in.iter().filter(move |file| file.0 == code).map(|file| file.1)
    }

    /// The files of `code`. Later ones go before earlier ones. Any that is faulty is left out, and added to `faults`.
    pub fn files_of(&self, code: &str, faults: &mut Vec<FileError>) -> Vec<Translation> {
        let of = |files: &[Translation]| {
            files.iter().filter(|file| file.code() == code).cloned().collect::<Vec<_>>()
        };
        let mut files = of(&self.players.of_content);
        files.extend((code == ENGLISH).then(|| OWN_ENGLISH.clone()));
        let name = format!("a plugin's {code}.ftl");
        let parse = |text| Translation::parse(code, &name, text).map_err(|fault| faults.push(fault)).ok();
        files.extend(self.built_in(code).filter_map(parse));
        files.extend(of(&self.players.own));
        files
    }

    /// The words of `code`, and the faults in its files. What `de-AT` lacks comes from `de`, and then from English.
    pub fn catalogue(&self, code: &str) -> (Arc<Catalogue>, Vec<FileError>) {
        let mut faults = Vec::new();
        let mut files = self.files_of(ENGLISH, &mut faults);
        if code == ENGLISH && files.len() == 1 {
            return (Catalogue::english(), faults);
        }
        let kin = kin_of(code, &self.codes());
        let own_english = self.players.own.iter().filter(|file| file.code() == ENGLISH);
        // The code gives a message its variables, so the game's English has the last word on them, then a plugin's.
        let shipped = files[..files.len() - own_english.clone().count()].to_vec();
        let originals: Vec<_> = own_english.clone().chain(&shipped).chain([&*OWN_ENGLISH]).collect();
        let players = self.players.own.iter().chain(&self.players.of_content);
        let checked = own_english.chain(players.filter(|file| kin.contains(&file.code())));
        faults.extend(checked.filter_map(|file| file.check_against(&originals).err()));
        for other in kin.into_iter().rev() {
            files.extend(self.files_of(other, &mut faults));
        }
        (Catalogue::new(code, &files, &originals).into(), faults)
    }
}

/// The one of `available` that best suits the first of `wanted` that any suits, as `pt-BR` suits `pt-PT`.
pub fn negotiate<'a>(wanted: &[impl AsRef<str>], available: &[&'a str]) -> Option<&'a str> {
    matches(wanted, available, NegotiationStrategy::Matching).first().copied()
}

/// Those of `available` that `code` takes words from before English, nearest first. English itself has none.
pub fn kin_of<'a>(code: &str, available: &[&'a str]) -> Vec<&'a str> {
    let suited = matches(&[code], available, NegotiationStrategy::Filtering);
    suited.into_iter().take_while(|&other| other != ENGLISH).collect()
}

fn matches<'a>(
    wanted: &[impl AsRef<str>],
    available: &[&'a str],
    strategy: NegotiationStrategy,
) -> Vec<&'a str> {
    let parse = |code: &str| code.parse::<LanguageIdentifier>().ok();
    let wanted: Vec<_> = wanted.iter().filter_map(|code| parse(code.as_ref())).collect();
    let (codes, offered): (Vec<&str>, Vec<_>) =
        available.iter().filter_map(|&code| Some((code, parse(code)?))).unzip();
    let found = negotiate_languages(&wanted, &offered, None, strategy);
    found
        .into_iter()
        .filter_map(|found| Some(codes[offered.iter().position(|other| other == found)?]))
        .collect()
}
